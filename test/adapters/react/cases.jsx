// Runs in the browser, in StrictMode. Each case gives pairs of what it saw and what it should have seen.
import { Clock, Sequence, spring, tween } from "escapement";
import { drag, flip, inView, measureLayout, reduceMotion, scrub, style } from "escapement/dom";
import { Presence, useClock, useStatus } from "escapement/react";
import * as React from "react";
import { act, Component, createRef, forwardRef, StrictMode, Suspense, useRef, useState, version } from "react";
import { createRoot, hydrateRoot } from "react-dom/client";
import { Page } from "./page.jsx";

globalThis.IS_REACT_ACT_ENVIRONMENT = true;

let clock;
let container;
let root;
let pairs;

const see = (seen, expected) => pairs.push([seen, expected]);
const render = (node) => act(() => root.render(<StrictMode>{node}</StrictMode>));
const pass = (seconds) => act(() => clock.advance(seconds));
const leftOf = (element) => Math.round(element.getBoundingClientRect().left);
/** Such as "a@0 b@50!", where the mark stands for inert. */
const row = () => [...container.children].map((each) => `${each.id}@${leftOf(each)}${each.inert ? "!" : ""}`).join(" ");

const enter = (element) => tween(style(element), { x: 0 }, { from: { x: -100 }, duration: 1 });
const exit = (element) => tween(style(element), { x: 100, opacity: 0 }, { duration: 1 });
const list = (keys, props) =>
  render(
    <Presence clock={clock} enter={enter} exit={exit} {...props}>
      {[...keys].map((key) => (
        <p key={key} id={key} />
      ))}
    </Presence>,
  );

function Slider({ to, onRender, extra }) {
  const element = useRef(null);
  const ref = useClock(
    (own) => {
      own.play(tween(style(element.current), { x: to }, { duration: 1 }));
      return extra?.(own, element.current);
    },
    [to],
    { parent: clock },
  );
  onRender?.(ref);
  return <p id="a" ref={element} />;
}

class Boundary extends Component {
  state = {};
  static getDerivedStateFromError = ({ message }) => ({ message });
  render = () => this.state.message ?? this.props.children;
}

const NEVER = new Promise(() => {});
function Waiting() {
  throw NEVER;
}

/** The ways in which React hides what stays mounted. Both end its layout effects, and run them again later. */
const HIDERS = [
  ({ isHidden, children }) => (
    <Suspense>
      {children}
      {isHidden && <Waiting />}
    </Suspense>
  ),
  ({ isHidden, children }) => <React.Activity mode={isHidden ? "hidden" : "visible"}>{children}</React.Activity>,
].slice(0, version.startsWith("18.") ? 1 : 2);

/** Runs `call`, and gives the messages of the errors that reach the window. React's own reports of them are dropped. */
function errorsOf(call) {
  const messages = new Set();
  const onError = (event) => {
    event.preventDefault();
    messages.add(event.error.message);
  };
  const { error } = console;
  console.error = () => {};
  addEventListener("error", onError);
  call();
  removeEventListener("error", onError);
  console.error = error;
  return [...messages];
}

const CASES = {
  "an effect that runs twice plays once, from the element's own values, and no frame renders"() {
    let renders = 0;
    const extra = (own, element) =>
      own.play(tween(style(element), { opacity: 0.5 }, { from: { opacity: 0 } })).finish();
    render(<Slider to={100} extra={extra} onRender={() => renders++} />);
    renders = 0;
    pass(0.25);
    pass(0.25);
    see([row(), renders], ["a@50", 0]);
    const element = container.firstChild;
    render(null);
    pass(1);
    see(element.getAttribute("style"), null);
  },

  "a new dependency cleans up, reverts and runs again, and the ref follows"() {
    const log = [];
    let ref;
    const props = { extra: (_, element) => () => log.push(leftOf(element)), onRender: (given) => (ref = given) };
    render(<Slider to={100} {...props} />);
    const first = ref.current;
    pass(0.5);
    render(<Slider to={100} {...props} />);
    see([row(), ref.current === first], ["a@50", true]);
    render(<Slider to={40} {...props} />);
    pass(0.5);
    see([row(), [...log], ref.current === first], ["a@20", [0, 50], false]);
    ref.current.play(tween(style(container), { x: 7 })).finish();
    render(null);
    see([leftOf(container), ref.current], [0, null]);
  },

  "what takes the clock ends with the component"() {
    const extra = (own, element) => {
      scrub(own, tween(style(element), { y: 9 }), { target: element });
      inView(own, element, tween(style(element), { scale: 2 }), { leave: "reverse" });
      drag(own, element);
    };
    forgetLeftovers();
    render(<Slider to={100} extra={extra} />);
    see(leftovers().filter((each) => /^(scroll|Intersection|pointerdown)/.test(each)).length, 3);
    const element = container.firstChild;
    // What has left the page cannot show that it still has listeners, so it is put back.
    render(null);
    document.body.append(element);
    see([leftovers(), element.getAttribute("style")], [[], null]);
    element.remove();
  },

  "an effect that throws leaves nothing playing"() {
    let element;
    const extra = (_, given) => {
      element = given;
      throw new Error("broken");
    };
    errorsOf(() =>
      render(
        <Boundary>
          <Slider to={100} extra={extra} />
        </Boundary>,
      ),
    );
    pass(0.5);
    see([container.textContent, element.style.cssText], ["broken", ""]);
  },

  "useStatus follows every change, and renders for nothing else"() {
    const child = tween({ x: 0 }, { x: 1 }, { duration: 1 });
    const playable = clock.add(new Sequence().add(child).add(tween({ x: 0 }, { x: 1 }, { duration: 1 })));
    let renders = 0;
    const Status = ({ of }) => ++renders && `${useStatus(of)} `;
    render([playable, child, null].map((of) => <Status key={`${of?.duration}`} of={of} />));
    const steps = [
      () => playable.start(),
      () => playable.pause(),
      () => playable.seek(1.5),
      () => playable.resume(),
      () => clock.advance(1),
      () => playable.reset(),
      () => playable.start(),
      () => playable.abort(),
      () => playable.reset(),
      () => playable.start(),
    ];
    for (const step of steps) {
      act(() => void step());
      see(container.textContent, `${playable.status} ${child.status} idle `);
    }
    renders = 0;
    pass(0.1);
    pass(0.1);
    see(renders, 0);
  },

  "children enter, and a removed one keeps its place, inert, until its exit ends"() {
    list("abc");
    see(row(), "a@-100 b@-100 c@-100");
    pass(1);
    list("cd");
    pass(0.5);
    see(row(), "a@50! b@50! c@0 d@-50");
    list("ed");
    pass(0.5);
    see(row(), "c@50! e@-50 d@0");
    pass(0.5);
    see(row(), "e@0 d@0");
  },

  "under reduced motion, entrances and exits fade in their own time, and nothing travels"() {
    reduceMotion(clock, true);
    const seen = () => [row(), getComputedStyle(container.firstChild).opacity];
    list("a");
    see(seen(), ["a@0", "1"]);
    pass(1);
    list("");
    pass(0.25);
    see(seen(), ["a@100!", "0.75"]);
    pass(0.25);
    see(seen(), ["a@100!", "0.5"]);
    list("a");
    pass(0.25);
    see(seen(), ["a@0", "0.75"]);
    list("");
    pass(0.749);
    see(row(), "a@100!");
    pass(0.001);
    see(row(), "");
  },

  "a flip takes children to a new order, also one that then leaves"() {
    const topOf = (id) => Math.round(container.querySelector(id).getBoundingClientRect().top);
    container.insertAdjacentHTML("afterend", "<style>p { height: 40px; margin: 0 }</style>");
    list("ab");
    pass(1);
    const before = measureLayout(container.children);
    list("ba");
    clock.play(flip(before, { duration: 1 }));
    see([topOf("#a"), topOf("#b")], [0, 40]);
    list("a");
    pass(0.25);
    see([topOf("#a"), topOf("#b"), row()], [10, 30, "b@25! a@0"]);
    pass(0.75);
    see([row(), document.getAnimations().length], ["a@0", 0]);
    container.nextSibling.remove();
  },

  "a new order plays nothing"() {
    list("abc");
    pass(1);
    list("cba");
    see(row(), "c@0 b@0 a@0");
  },

  "a key that comes back goes on from where it is, as the same element"() {
    list("a");
    pass(1);
    const element = container.firstChild;
    list("");
    pass(0.5);
    list("a");
    see(row(), "a@50");
    pass(0.25);
    list("");
    pass(0.5);
    see(row(), "a@75!");
    list("a");
    pass(9);
    see([row(), element.isConnected, element.style.cssText], ["a@0", true, ""]);
  },

  "an entrance that an exit cut short is finished afterwards"() {
    list("a");
    pass(0.5);
    list("");
    pass(0.2);
    list("a");
    see(row(), "a@-20");
    pass(0.45);
    see(row(), "a@-25");
    pass(0.25);
    see(row(), "a@0");
  },

  "so is another playable that the exit took over from"() {
    list("a");
    pass(1);
    clock.play(tween(style(container.firstChild), { x: 0 }, { from: { x: 40 }, duration: 1 }));
    pass(0.5);
    list("");
    pass(0.5);
    list("a");
    pass(0.75);
    see(row(), "a@10");
    pass(0.25);
    see(row(), "a@0");
  },

  "a key that comes back in the frame in which its exit ends"() {
    list("a");
    pass(1);
    list("");
    act(() => {
      clock.advance(1);
      list("a");
    });
    pass(1);
    see(row(), "a@0");
  },

  "no order of removing, adding and waiting leaves a child stuck"() {
    const exits = [
      exit,
      (element) => spring(style(element), { x: 100 }, { delay: 0.2 }),
      (element) => new Sequence().add(tween(style(element), { opacity: 0 })).add(tween(style(element), { x: 9 })),
      (element) => tween(style(element), { x: 100 }, { duration: 0 }),
      () => null,
    ];
    let seed = 1;
    const pick = (choices) => {
      seed = (seed * 48271) % 2147483647;
      return choices[seed % choices.length];
    };
    for (let round = 0; round < 40; round++) {
      let keys;
      for (let step = 0; step < 8; step++) {
        keys = pick(["", "a", "b", "ab", "ba"]);
        list(keys, { exit: exits[round % exits.length] });
        const seconds = pick([undefined, 0, 0.1, 0.3, 1]);
        if (seconds !== undefined) pass(seconds);
      }
      pass(9);
      const opacities = [...container.children].map((each) => getComputedStyle(each).opacity);
      see([row(), opacities], [[...keys].map((key) => `${key}@0`).join(" "), [...keys].map(() => "1")]);
    }
  },

  "a child goes if its exit is aborted, taken over, faulty or endless, or its clock is disposed of"() {
    const endings = [() => clock.abort(), () => clock.play(exit(container.firstChild))];
    for (const end of endings) {
      list("a");
      list("");
      act(() => void end());
      see(row(), "");
    }
    const faulty = [
      (element) => tween(style(element), { x: "far" }),
      () => tween({ x: 0 }, { x: 1 }, { repeat: Infinity }),
    ];
    for (const exit of faulty) {
      list("a");
      see([errorsOf(() => list("", { exit })).length, row()], [1, ""]);
    }
    list("ab");
    list("a");
    act(() => clock.dispose());
    list("c");
    see(row(), "c@0");
  },

  "a child keeps its own ref, needs no key, and goes at once if it drops the ref"() {
    const ref = createRef();
    const calls = [];
    const callback = (node) => void calls.push(node?.id);
    const Deaf = forwardRef((_, _ref) => <p id="c" />);
    const show = (isShown) =>
      render(
        <Presence clock={clock} exit={exit}>
          {isShown && <p id="a" ref={ref} />}
          {isShown && <p id="b" ref={callback} />}
          {isShown && <Deaf />}
        </Presence>,
      );
    show(true);
    show(false);
    see([row(), ref.current.id, calls.at(-1)], ["a@0! b@0!", "a", "b"]);
    pass(1);
    see([row(), ref.current, calls.at(-1) ?? null], ["", null, null]);
  },

  "keys and positions count within their own array, as they do to React"() {
    const items = (name, keys) => [...keys].map((key) => <p key={key} id={name + key} />);
    const show = (first, second) =>
      render(
        <Boundary>
          <Presence clock={clock} enter={enter} exit={exit}>
            {items("a", first)}
            {items("b", second)}
            <p id="last" />
          </Presence>
        </Boundary>,
      );
    show("1", "2");
    pass(1);
    show("13", "2");
    see(row(), "a1@0 a3@-100 b2@0 last@0");
    pass(1);
    errorsOf(() => show("13", "1"));
    see(row(), "a1@0 a3@0 b2@0! b1@-100 last@0");
  },

  "a child whose ref is no element comes and goes at once"() {
    const show = (isShown) =>
      render(
        <Boundary>
          <Presence clock={clock} enter={enter} exit={exit}>
            {isShown && <Boundary>child</Boundary>}
          </Presence>
          page
        </Boundary>,
      );
    see([errorsOf(() => [true, false].forEach(show)), container.textContent], [[], "page"]);
  },

  "an element that comes later than its component, as in a portal, enters then"() {
    const Late = forwardRef(({ isReady }, ref) => isReady && <p id="a" ref={ref} />);
    const show = (isReady) =>
      render(
        <Presence clock={clock} enter={enter}>
          <Late isReady={isReady} ref={() => {}} />
        </Presence>,
      );
    show(false);
    show(true);
    pass(0.25);
    show(true);
    see(row(), "a@-75");
  },

  "a child that was hidden does not enter again, and one that was leaving is gone"() {
    for (const Hider of HIDERS) {
      const show = (keys, isHidden) =>
        render(
          <Hider isHidden={isHidden}>
            <Presence clock={clock} enter={enter} exit={exit}>
              {[...keys].map((key) => (
                <p key={key} id={key} />
              ))}
            </Presence>
          </Hider>,
        );
      show("abc");
      pass(1);
      show("acd");
      pass(0.25);
      show("acd", true);
      show("ade", true);
      show("ade");
      see(row(), "a@0 d@-75 e@-100");
      pass(1);
      see(row(), "a@0 d@0 e@0");
    }
  },

  "what takes over an entrance at once starts from the entrance's first values"() {
    function Parent() {
      useClock((own) => own.play(exit(container.firstChild)), [], { parent: clock });
      return (
        <Presence clock={clock} enter={enter}>
          <p id="a" />
        </Presence>
      );
    }
    render(<Parent />);
    pass(0.25);
    see(row(), "a@-50");
  },

  "a clock from an outer useClock can be the parent, although hiding reverts it"() {
    function Inner({ parent }) {
      const element = useRef(null);
      useClock((own) => own.play(enter(element.current)), [], { parent });
      return <p id="a" ref={element} />;
    }
    function Outer() {
      const [own, setOwn] = useState(null);
      useClock(setOwn, [], { parent: clock });
      return own && <Inner parent={own} />;
    }
    for (const Hider of HIDERS) {
      const show = (isHidden) =>
        render(
          <Boundary>
            <Hider isHidden={isHidden}>
              <Outer />
            </Hider>
          </Boundary>,
        );
      const errors = errorsOf(() => [false, true, false].forEach(show));
      pass(0.25);
      see([errors, row()], [[], "a@-75"]);
    }
  },

  "text as a child is refused"() {
    errorsOf(() =>
      render(
        <Boundary>
          <Presence>Hello</Presence>
        </Boundary>,
      ),
    );
    see(container.textContent.split(",")[0], "a child of Presence must be an element that takes a ref");
  },

  "what a server rendered is hydrated without a mismatch, and then animates"(html) {
    act(() => root.unmount());
    container.innerHTML = html;
    const paragraph = container.querySelector("p");
    const playable = clock.play(tween({ x: 0 }, { x: 1 }, { duration: 9 }));
    act(() => {
      root = hydrateRoot(
        container,
        <StrictMode>
          <Page clock={clock} playable={playable} />
        </StrictMode>,
      );
    });
    pass(0.25);
    const word = container.querySelector("[aria-hidden] > span");
    see([paragraph.textContent, leftOf(paragraph), leftOf(word)], ["playing", 75, 75]);
  },
};

/** `html` is the server's markup of `Page`. */
export function runCases(html) {
  document.body.style.margin = 0;
  const results = Object.entries(CASES).map(([name, run]) => {
    clock = new Clock();
    container = document.body.appendChild(document.createElement("div"));
    root = createRoot(container);
    pairs = [];
    run(html);
    act(() => root.unmount());
    container.remove();
    return [name, pairs];
  });
  return { version, results };
}
