import { Clock, tween } from "escapement";
import { drag, flip, inView, measureLayout, scrub, splitText, style } from "escapement/dom";
import { Window } from "happy-dom";
import { JSDOM } from "jsdom";
import { describe, expect, test } from "vitest";

describe.each([
  ["jsdom", () => new JSDOM().window],
  ["happy-dom", () => new Window()],
])("in %s, with no global document", (name, makeWindow) => {
  function setUp() {
    const window = makeWindow();
    window.document.body.innerHTML = "<p>One <b>two</b></p>";
    const root = new Clock();
    return { window, element: window.document.body.firstChild, root, clock: root.child({ revertible: true }) };
  }

  test("scrub and inView show first values, and inView plays if nothing can observe", () => {
    const { element, root, clock } = setUp();
    scrub(clock, tween(style(element), { x: 0 }, { from: { x: 5 } }), { target: element });
    inView(clock, element, tween(style(element), { y: 0 }, { from: { y: 5 } }));
    root.advance(1);
    expect(element.style.transform).toBe(name === "jsdom" ? "translate(5px, 0px)" : "translate(5px, 5px)");
    clock.revert();
    expect(element.style.length).toBe(0);
  });

  test("flip takes its time", () => {
    const { element, root, clock } = setUp();
    const playable = clock.play(flip(measureLayout(element), { duration: 1 }));
    root.advance(0.5);
    expect([playable.status, element.style.length]).toEqual(["playing", 0]);
  });

  test("drag follows events", () => {
    const { window, element, clock } = setUp();
    let x;
    drag(clock, element, { onRelease: (release) => (x = release.x) });
    for (const [type, clientX] of Object.entries({ pointerdown: 10, pointermove: 30, pointerup: 40 })) {
      element.dispatchEvent(new window.PointerEvent(type, { clientX, bubbles: true }));
    }
    expect([x, element.style.transform]).toEqual([30, "translate(30px, 0px)"]);
  });

  test("splitText splits and reverts", () => {
    const { element } = setUp();
    const counts = ["chars", "words", "lines"].map((by) => splitText(element, { by }).parts.length);
    splitText(element).revert();
    expect([counts, element.innerHTML]).toEqual([[6, 2, 1], "One <b>two</b>"]);
  });
});
