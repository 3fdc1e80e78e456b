import { expect, test } from "vitest";
import { openPage } from "../../support/browser.js";

export const near = (number, digits = 1) => expect.closeTo(number, digits);

/** In the page: keeps count of the listeners, observers and frame requests that are live, for `leftovers()`. */
function spyOnPlatform() {
  const live = new Map();
  const wrap = (holder, name, note) => {
    const original = holder[name];
    holder[name] = function (...values) {
      const result = original.apply(this, values);
      note(this, ...values);
      return result;
    };
  };
  const listeners = [];
  const indexOf = (...wanted) => listeners.findIndex((found) => wanted.every((value, at) => value === found[at]));
  wrap(EventTarget.prototype, "addEventListener", (target, type, handler, options) => {
    if (indexOf(target, type, handler) < 0) listeners.push([target, type, handler, options?.signal]);
  });
  wrap(EventTarget.prototype, "removeEventListener", (...values) => {
    const index = indexOf(...values.slice(0, 3));
    if (index >= 0) listeners.splice(index, 1);
  });
  for (const { name, prototype } of [ResizeObserver, IntersectionObserver, MutationObserver]) {
    wrap(prototype, "observe", (observer) => live.set(observer, name));
    wrap(prototype, "disconnect", (observer) => live.delete(observer));
  }
  const request = requestAnimationFrame;
  window.requestAnimationFrame = (callback) => {
    const id = request((time) => live.delete(id) && callback(time));
    live.set(id, "a frame request");
    return id;
  };
  wrap(window, "cancelAnimationFrame", (_, id) => live.delete(id));
  /** Enough frames for an observer to report, and for the frame that it then asks for. */
  window.settle = async () => {
    for (let frame = 0; frame < 3; frame++) await new Promise(request);
  };
  window.leftovers = () => [
    ...live.values(),
    ...listeners
      .filter(([target, , , signal]) => target.isConnected !== false && !signal?.aborted)
      .map(([, type]) => type),
    ...document.getAnimations().map(() => "an animation"),
  ];
  window.forgetLeftovers = () => {
    live.clear();
    listeners.length = 0;
  };
}

/**
 * Opens a page of 800 by 600 pixels. Its globals are the package's exports, `settle()`, `leftovers()`,
 * `boxOf(element)` for its place on the screen, and `scrollDown(y)`.
 */
export async function openStage(options = {}) {
  const opened = await openPage({ viewport: { width: 800, height: 600 }, ...options });
  await opened.page.evaluate(spyOnPlatform);
  await opened.page.evaluate(async () => {
    Object.assign(window, await importModule("escapement"), await importModule("escapement/dom"));
    window.boxOf = (element) => {
      const { left, top, width, height } = element.getBoundingClientRect();
      return [left, top, width, height].map((number) => Math.round(number) + 0);
    };
    window.scrollDown = (y) => {
      scrollTo(0, y);
      return settle();
    };
    window.refusal = (call) => {
      try {
        call();
      } catch (error) {
        return error.message;
      }
    };
  });
  return opened;
}

/** Gives the page new markup, a manual `root` clock, and a revertible `clock` below it. */
export function setScene(page, html) {
  return page.evaluate(async (html) => {
    document.body.innerHTML = `<style>body { margin: 0 } * { overflow-anchor: none }</style>${html}`;
    scrollTo(0, 0);
    window.root = new Clock();
    window.clock = root.child({ revertible: true });
    window.cleanups = [];
    window.stylesAtFirst = new Map([...document.body.querySelectorAll("*")].map((each) => [each, each.style?.cssText]));
    forgetLeftovers();
  }, html);
}

/** Reverts the scene's clock, and lists what is left of ours. A case changes styles of its own through classes. */
export function endScene(page) {
  return page.evaluate(() => {
    for (const cleanup of cleanups) cleanup();
    clock.revert();
    const styles = [...stylesAtFirst].filter(
      ([element, text]) => element.isConnected && element.style?.cssText !== text,
    );
    return [...leftovers(), ...styles.map(([element]) => element.style.cssText)];
  });
}

/**
 * One test and one page for each group of cases. A case is its markup, a function to run in the page, and the value
 * that is expected. Each case must also leave nothing behind once its clock is reverted, and log no error.
 */
export function testScenes(groups, options) {
  test.each(Object.keys(groups))("%s", async (group) => {
    const { page, errors } = await openStage(options);
    for (const [name, [html, run, expected]] of Object.entries(groups[group])) {
      await setScene(page, html);
      expect.soft(await page.evaluate(run).catch((error) => `It threw: ${error.message}`), name).toEqual(expected);
      expect.soft(await endScene(page), `left over after: ${name}`).toEqual([]);
    }
    expect(errors).toEqual([]);
  });
}
