import { expect } from "vitest";
import { describeBrowsers } from "../../support/browser.js";
import { testCases } from "./page.js";

const BOX = '<div id="box" style="width: 100px; height: 40px"></div>';

describeBrowsers("motion on style(element)", () => {
  testCases({
    offsets: {
      "add to a tween": [
        BOX,
        () => {
          go(box, { x: 100 }, { duration: 2 });
          go(box, { x: 10 }, { additive: true });
          return [1, 2, 3, 4].map(() => clock.advance(0.5) ?? matrix(box).e);
        },
        [30, 60, 85, 110],
      ],
      "add pixels to a tween between percentages": [
        BOX,
        () => {
          go(box, { x: "100%" }, { from: { x: "50%" }, duration: 2 });
          go(box, { x: 10 }, { additive: true });
          return [1, 2, 3, 4].map(() => clock.advance(0.5) ?? matrix(box).e);
        },
        [67.5, 85, 97.5, 110],
      ],
      "add to a length from a style sheet, and are taken back": [
        '<style>p { width: 10em }</style><p id="box"></p>',
        () => {
          const grow = go(box, { width: 20 }, { additive: true });
          clock.advance(1);
          const grown = box.offsetWidth;
          grow.reset();
          return [grown, box.offsetWidth];
        },
        [120, 100],
      ],
      "let the base be moved between advances": [
        BOX,
        () => {
          go(box, { angle: 10 }, { additive: true });
          clock.advance(0.5);
          style(box).angle += 30;
          clock.advance(0.5);
          return style(box).angle;
        },
        40,
      ],
      "on a spring end on their value": [
        BOX,
        () => {
          play(spring(style(box), { scale: 0.5, opacity: -0.25 }, { additive: true }));
          clock.advance(5);
          return [matrix(box).a, css(box, "opacity")];
        },
        [1.5, "0.75"],
      ],
      "are refused as text": [
        BOX,
        () => tween(style(box), { x: "50%" }, { additive: true }),
        expect.stringMatching(/props.x.*offset/),
      ],
      "are refused on a colour": [BOX, () => void shake(style(box), { color: 1 }), expect.stringMatching(/color/)],
    },
    shakes: {
      "leave no transform behind": [
        BOX,
        () => {
          play(shake(style(box), { x: 5, angle: 2 }));
          clock.advance(0.11);
          const moved = matrix(box).e !== 0;
          clock.advance(1);
          return [moved, box.style.transform];
        },
        [true, ""],
      ],
      "keep a dialog centred by percentages": [
        '<style>p { width: 100px; transform: translateX(-50%) }</style><p id="box"></p>',
        () => {
          play(shake(style(box), { x: 5 }));
          clock.advance(0.11);
          const offset = Math.abs(matrix(box).e + 50);
          clock.advance(1);
          box.style.width = "200px";
          return [offset > 0 && offset <= 5, matrix(box).e];
        },
        [true, -100],
      ],
      "are reverted": [
        BOX,
        () => {
          const tremor = play(shake(style(box), { width: 5, opacity: 0.5 }));
          clock.advance(0.11);
          tremor.revert();
          return [box.style.width, box.style.opacity];
        },
        ["100px", ""],
      ],
    },
    "other motions": {
      "a glide rests on a snap point": [
        BOX,
        () => {
          play(glide(style(box), { x: { velocity: 1000, snap: 100 }, width: { velocity: 1000, max: 150 } }));
          clock.advance(4);
          return [matrix(box).e, box.offsetWidth];
        },
        [300, 150],
      ],
      "a glide inherits a tween's velocity": [
        BOX,
        () => {
          go(box, { x: "200%" }, { duration: 2 });
          clock.advance(1);
          play(glide(style(box), { x: { snap: 1 } }, { timeConstant: 0.5 }));
          clock.advance(6);
          return matrix(box).e;
        },
        150,
      ],
      "a path has a heading, and a turn goes the short way": [
        BOX,
        () => {
          const points = [0, 50].map((y) => [0, y]);
          go(box, along(new MotionPath(points), { heading: "angle" }));
          clock.advance(1);
          go(box, { angle: turnTo(350) });
          clock.advance(0.5);
          return [style(box).y, style(box).angle];
        },
        [50, 40],
      ],
      "some keys of an element are aborted": [
        BOX,
        () => {
          go(box, { x: 100, opacity: 0 });
          clock.advance(0.5);
          clock.abort(box, ["x"]);
          clock.advance(0.5);
          return [matrix(box).e, css(box, "opacity")];
        },
        [50, "0"],
      ],
    },
  });
});
