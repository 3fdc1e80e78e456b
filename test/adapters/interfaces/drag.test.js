import { expect, test } from "vitest";
import { describeBrowsers } from "../../support/browser.js";
import { endScene, near, openStage, setScene, testScenes } from "./stage.js";

const card = (css = "", inner = "") =>
  `<style>#a { width: 200px; height: 200px } ${css}</style><main><div id="a">${inner}</div></main>`;

/** In the page: `send("down", x, y, milliseconds)` makes a pointer event at that time, and `released` lists the releases. */
function prepare() {
  window.released = [];
  window.onRelease = (release) => released.push(release);
  window.send = (type, clientX, clientY, timeStamp = 0, pointerId = 1) => {
    const event = new PointerEvent(`pointer${type}`, {
      clientX,
      clientY,
      pointerId,
      bubbles: true,
      pointerType: "touch",
    });
    a.dispatchEvent(Object.defineProperty(event, "timeStamp", { value: timeStamp }));
    return boxOf(a).slice(0, 2);
  };
}

const sending = (run, expected, html = card()) => [html, new Function(`(${prepare})(); return (${run})()`), expected];
const STILL = { x: 0, y: 0 };

const CASES = {
  "after a hold, a flick has its own speed, and a spring goes on at it": sending(() => {
    drag(clock, a, { onRelease });
    send("down", 10, 10, 0);
    send("move", 60, 10, 16);
    // A resting finger trembles.
    for (let time = 32; time <= 800; time += 16) send("move", 60 + (time % 32) / 16, 10, time);
    for (let step = 1; step <= 4; step++) send("move", 60 + 16 * step, 10 + 8 * step, 800 + 16 * step);
    send("up", 124, 42, 870);
    const [{ velocity }] = released;
    clock.play(spring(style(a), { x: 0, y: 0 }, { velocity, stiffness: 1, damping: 0.1 }));
    root.advance(0.01);
    return [released, boxOf(a).slice(0, 2)];
  }, [[{ x: 114, y: 32, velocity: { x: near(1000), y: near(500) } }], [124, 37]]),
  "after a pause the velocity is 0": sending(() => {
    drag(clock, a, { onRelease });
    send("down", 0, 0, 0);
    send("move", 30, 0, 16);
    send("move", 60, 0, 32);
    send("up", 60, 0, 200);
    return released;
  }, [{ x: 60, y: 0, velocity: STILL }]),
  "a second finger changes nothing": sending(() => {
    drag(clock, a, { onRelease });
    send("down", 0, 0);
    const places = [
      send("down", 90, 90, 0, 2),
      send("move", 150, 150, 0, 2),
      send("move", 20, 0),
      send("up", 150, 150, 0, 2),
    ];
    return [places.join(" "), released.length, send("move", 30, 0)];
  }, ["0,0 0,0 20,0 20,0", 0, [30, 0]]),
  "a cancelled pointer releases it where it is": sending(() => {
    drag(clock, a, { onRelease });
    send("down", 50, 50, 0);
    send("move", 80, 50, 16);
    send("cancel", 0, 0, 20);
    return [released, send("move", 99, 99, 30)];
  }, [[{ x: 30, y: 0, velocity: STILL }], [30, 0]]),
  "a press stops x and y on any clock, and nothing else": sending(() => {
    drag(clock, a);
    const outer = root.child({ revertible: true });
    cleanups.push(() => outer.revert());
    clock.play(tween(style(a), { x: 100, opacity: 0 }, { duration: 1 }));
    clock.play(tween(style(a), { y: 500 }, { delay: 0.75 }));
    outer.play(tween(style(a), { y: 40 }, { duration: 1 }));
    root.advance(0.5);
    send("down", 0, 0);
    root.advance(1);
    const seen = [send("move", 5, 5), style(a).opacity];
    clock.revert();
    return seen;
  }, [[55, 25], 0]),
  "an axis and bounds, from a percentage that lies beyond them": sending(
    () => {
      const bounds = { minY: 0, maxY: 50 };
      drag(clock, a, { axis: "y", bounds });
      const places = [
        send("down", 0, 0),
        send("move", 30, 30),
        send("move", 0, -10),
        send("move", 0, -300),
        send("up", 0, -300),
      ];
      bounds.maxY = 70;
      return [...places, send("down", 0, 0), send("move", 0, 99)].join(" ");
    },
    "0,100 0,100 0,90 0,0 0,0 0,0 0,70",
    card("#a { transform: translateY(50%) }"),
  ),
  "a percentage along the other axis stays one": sending(
    () => {
      drag(clock, a, { axis: "y" });
      send("down", 0, 0);
      const place = send("move", 30, 30);
      a.className = "wide";
      return [place, send("up", 30, 30)].join(" ");
    },
    "-100,30 -200,30",
    card("#a { transform: translateX(-50%) } #a.wide { width: 400px }"),
  ),
  "under a scaled and turned parent it stays with the pointer": sending(
    () => {
      drag(clock, a);
      const [left, top] = send("down", 0, 0);
      const [x, y] = send("move", 30, 70);
      return [x - left, y - top];
    },
    [30, 70],
    card("main { transform: rotate(90deg) scale(0.5) }"),
  ),
  "and in a foreignObject of a scaled drawing": sending(
    () => {
      drag(clock, a);
      send("down", 0, 0);
      return send("move", 30, 70);
    },
    [30, 70],
    `<svg width="400" height="400" viewBox="0 0 200 200"><foreignObject width="200" height="200">${card()}</foreignObject></svg>`,
  ),
  "it stays with the pointer while the page or a scroller scrolls, also if it is fixed": sending(
    async () => {
      const seen = [];
      for (const name of ["", "fixed"]) {
        a.className = name;
        const scope = clock.child({ revertible: true });
        drag(scope, a);
        send("down", 0, 0);
        send("move", 30, 70);
        a.parentElement.scrollTop = 40;
        await scrollDown(100);
        seen.push(boxOf(a).slice(0, 2), send("move", 30, 80));
        scope.revert();
        a.parentElement.scrollTop = 0;
        await scrollDown(0);
      }
      return seen.join(" ");
    },
    "30,70 30,80 30,70 30,80",
    card(
      "main { height: 900px; overflow: auto } main::after { content: ''; display: block; height: 2000px } .fixed { position: fixed; top: 0 }",
    ),
  ),
  "inside another draggable, it leaves that only the axis that it does not use": sending(
    () =>
      [undefined, "x"].map((axis) => {
        const scope = clock.child({ revertible: true });
        drag(scope, a.parentElement);
        drag(scope, a, { axis });
        send("down", 0, 0);
        const places = [send("move", 30, 70), boxOf(a.parentElement).slice(0, 2)];
        scope.revert();
        return places.join(" ");
      }),
    ["30,70 0,0", "30,70 0,70"],
  ),
  "a glide goes on at the finger's speed, and can be caught": sending(() => {
    const onRelease = ({ velocity }) => clock.play(glide(style(a), { x: { velocity: velocity.x } }));
    drag(clock, a, { axis: "x", onRelease });
    send("down", 0, 0, 0);
    send("move", 20, 0, 20);
    send("up", 20, 0, 25);
    root.advance(0.01);
    const places = [send("down", 0, 0, 35)];
    root.advance(1);
    return [...places, send("move", 5, 0, 1035)].join(" ");
  }, "30,0 35,0"),
  "under reduced motion it follows the finger, from where it is seen": sending(() => {
    reduceMotion(clock, true);
    drag(clock, a);
    clock.play(tween(style(a), { x: 100 }, { duration: 1 }));
    root.advance(0.25);
    const places = [send("down", 0, 0), send("move", 10, 10)];
    root.advance(1);
    return [...places, send("up", 10, 10)].join(" ");
  }, "100,0 110,10 110,10"),
  "no press begins while input is blocked": sending(() => {
    drag(clock, a);
    clock.play(tween({ x: 0 }, { x: 1 }, { disablesInput: true }));
    send("down", 0, 0);
    return send("move", 30, 0);
  }, [0, 0]),
  "ending it in mid-drag releases nothing": sending(() => {
    const stop = drag(clock, a, { onRelease });
    send("down", 0, 0);
    send("move", 30, 0);
    stop();
    return [send("up", 60, 0), released, leftovers()];
  }, [[30, 0], [], []]),
  "touches scroll along the other axis, unless the page says otherwise": sending(
    () =>
      ["x", "y", undefined, "own"].map((axis) => {
        a.className = axis;
        const stop = drag(clock, a, { axis: axis === "own" ? "x" : axis });
        const { touchAction } = getComputedStyle(a);
        stop();
        return touchAction;
      }),
    ["pan-y", "pan-x", "none", "manipulation"],
    card(".own { touch-action: manipulation }"),
  ),
  "bad input is refused": sending(
    () =>
      [
        { axis: "z" },
        { bounds: { minX: 5, maxX: 1 } },
        { bounds: { minY: "0" } },
        { bounds: { left: 0 } },
        { onRelease: 1 },
      ]
        .map((options) => refusal(() => drag(clock, a, options)).split(" must")[0])
        .concat(leftovers()),
    ["axis", "bounds.maxX", "bounds.minY", "an option's name", "onRelease"],
  ),
};

/** Gives a function that puts a finger down, which can then `move` and `end`. Playwright has only taps. */
async function fingersOf(page, browser) {
  if (browser === "Firefox") return (x, y) => page.touchscreen.touchStart(x, y);
  const session = await page.context().newCDPSession(page);
  let count = 0;
  return async (x, y) => {
    const finger = { id: count++, x, y };
    const send = (type, place) =>
      session.send("Input.dispatchTouchEvent", { type, touchPoints: [Object.assign(finger, place)] });
    await send("touchStart");
    return { move: (x, y) => send("touchMove", { x, y }), end: () => send("touchEnd") };
  };
}

describeBrowsers(
  "drag",
  (browser) => {
    testScenes({ "with made-up events": CASES });

    test("a real mouse drags by a link and selects nothing, and only a press that stays clicks", async () => {
      const { page, errors } = await openStage();
      await setScene(page, card("#b { display: block; height: 100px }", '<a id="b" href="#">Some</a> more words'));
      await page.evaluate(() => {
        window.clicks = [];
        document.body.onclick = (event) => !clicks.push(event.target.id);
        drag(clock, a, { axis: "x" });
      });
      for (const [x, y] of [
        [10, 10],
        [125, 108],
      ]) {
        await page.mouse.move(x, y);
        await page.mouse.down();
        await page.mouse.move(x + 100, 400, { steps: 3 });
        await page.mouse.up();
      }
      await page.mouse.click(210, 10);
      expect(await page.evaluate(() => [boxOf(a), clicks, `${getSelection()}`])).toEqual([
        [200, 0, 200, 200],
        ["b"],
        "",
      ]);
      expect(
        [...(await endScene(page)), ...errors].filter((each) => !/^(mouse|pointer|__playwright)/.test(each)),
      ).toEqual([]);
    });

    /** Opens a scene, runs `setUp` in it, and puts the mouse down at a point. */
    async function pressOn(html, setUp, x, y) {
      const { page } = await openStage();
      await setScene(page, html);
      await page.evaluate(prepare);
      await page.evaluate(setUp);
      await page.mouse.move(x, y);
      await page.mouse.down();
      return page;
    }

    test("a drag clicks on nothing, even if its release ends it", async () => {
      const setUp = () => {
        window.clicks = 0;
        document.body.onclick = () => clicks++;
        drag(clock, a, { onRelease: () => clock.dispose() });
      };
      const page = await pressOn(card(), setUp, 10, 10);
      await page.mouse.move(60, 10, { steps: 2 });
      await page.mouse.up();
      expect(await page.evaluate(() => clicks)).toBe(0);
      await page.mouse.click(70, 10);
      expect(await page.evaluate(() => clicks)).toBe(1);
      await expect.poll(() => page.evaluate(() => leftovers().filter((each) => each === "click"))).toEqual([]);
    });

    test("it ends with the main button, although another is still down", async () => {
      const setUp = () => {
        document.oncontextmenu = () => false;
        drag(clock, a, { onRelease });
      };
      const page = await pressOn(card(), setUp, 10, 10);
      await page.mouse.move(60, 10);
      await page.mouse.down({ button: "right" });
      await page.mouse.up();
      await page.mouse.move(160, 10);
      expect(await page.evaluate(() => [boxOf(a)[0], released.length])).toEqual([50, 1]);
    });

    test("a press on a scrollbar only scrolls", async () => {
      const html = card("#b { height: 200px; overflow: scroll } p { height: 600px }", '<div id="b"><p></p></div>');
      const page = await pressOn(html, () => void drag(clock, a, { onRelease }), 195, 40);
      await page.mouse.move(195, 100, { steps: 3 });
      await page.mouse.up();
      expect(await page.evaluate(() => [boxOf(a)[1], released.length])).toEqual([0, 0]);
    });

    test("in a shadow root it selects nothing either", async () => {
      const setUp = () => {
        const shadow = a.attachShadow({ mode: "open" });
        shadow.innerHTML = `<div>${"Some words. ".repeat(20)}</div>`;
        drag(clock, shadow.firstChild, { axis: "x" });
        window.selected = () => `${shadow.getSelection?.() ?? getSelection()}`;
      };
      const page = await pressOn(card(), setUp, 10, 10);
      await page.mouse.move(12, 12);
      await page.mouse.move(20, 70, { steps: 3 });
      await page.mouse.up();
      expect(await page.evaluate(() => selected())).toBe("");
    });

    test("a real second finger neither moves it nor ends the drag", async () => {
      const { page } = await openStage({ hasTouch: true });
      await setScene(page, card("#a { width: 500px; height: 500px }"));
      await page.evaluate(prepare);
      await page.evaluate(() => void drag(clock, a, { onRelease }));
      const putDown = await fingersOf(page, browser);
      const state = () => page.evaluate(() => [...boxOf(a).slice(0, 2), released.length]);
      const first = await putDown(100, 100);
      await first.move(140, 100);
      const second = await putDown(300, 300);
      await second.move(400, 400);
      await second.end();
      await first.move(160, 130);
      await expect.poll(state, { timeout: 20_000 }).toEqual([60, 30, 0]);
      await first.end();
      await expect.poll(state, { timeout: 20_000 }).toEqual([60, 30, 1]);
    });

    // Firefox's remote protocol sends touches to the page alone, and never scrolls.
    test.runIf(browser === "Chromium")("a real finger drags along the axis, and scrolls along the other", async () => {
      const { page } = await openStage({ hasTouch: true });
      await setScene(page, card("main { height: 3000px } #a { height: 500px }"));
      await page.evaluate(prepare);
      await page.evaluate(() => void drag(clock, a, { axis: "x", onRelease }));
      const putDown = await fingersOf(page, browser);
      const swipe = async (across, down) => {
        const finger = await putDown(150, 400);
        for (const step of [1, 2, 3]) await finger.move(150 + across * step, 400 + down * step);
        await finger.end();
      };
      const state = () => page.evaluate(() => [boxOf(a)[0], scrollY > 50, released.length]);
      await swipe(30, 0);
      await expect.poll(state, { timeout: 20_000 }).toEqual([90, false, 1]);
      await swipe(0, -60);
      await expect.poll(state, { timeout: 20_000 }).toEqual([90, true, 2]);
    });
  },
  { scrollbars: true },
);
