import { expect, test } from "vitest";
import { describeBrowsers } from "../../support/browser.js";
import { openStage, setScene, testScenes } from "./stage.js";

const text = (html, css = "") =>
  `<div id="a" style="font: 20px/30px monospace; font-kerning: none; ${css}">${html}</div>`;

/** In the page: the texts of the parts. */
const partsBy = (by) =>
  new Function(`const { parts, revert } = splitText(a, { by: "${by}" }); cleanups.push(revert);
    return parts.map((part) => part.textContent)`);

/** In the page: for each way of splitting, the characters that it moves by a pixel or more, and any change of the markup. */
function whatMoves() {
  const places = () => {
    const found = [];
    const walker = document.createTreeWalker(a, NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) {
      for (const { 0: char, index } of walker.currentNode.data.matchAll(/\S/gu)) {
        const range = new Range();
        range.setStart(walker.currentNode, index);
        range.setEnd(walker.currentNode, index + char.length);
        const { left, top } = range.getBoundingClientRect();
        found.push({ char, left, top });
      }
    }
    return found;
  };
  const { innerHTML, textContent, offsetHeight } = a;
  const before = places();
  return ["chars", "words", "lines"].flatMap((by) => {
    const { revert } = splitText(a, { by });
    const moved = places().filter(({ left, top }, at) => Math.hypot(left - before[at].left, top - before[at].top) >= 1);
    const faults = moved.length > 0 ? [`${by}: ${moved.map(({ char }) => char).join("")}`] : [];
    if (a.textContent !== textContent || a.offsetHeight !== offsetHeight) faults.push(`${by}: text or height`);
    revert();
    return a.innerHTML === innerHTML ? faults : [...faults, `${by}: ${a.innerHTML}`];
  });
}

const PARTS = {
  "emoji, flags and accents are whole, and spaces are no parts": [
    text("👩‍👩‍👧 🇯🇵e\u0301&nbsp;👍🏽"),
    partsBy("chars"),
    ["👩‍👩‍👧", "🇯🇵", "e\u0301", "👍🏽"],
  ],
  "words keep their punctuation": [text(" One, <b>“two”</b>\n three! "), partsBy("words"), ["One,", "“two”", "three!"]],
  "a script without spaces has words too": [
    text("今日は「天気」です。"),
    partsBy("words"),
    ["今日", "は", "「天気」", "です。"],
  ],
  "styles and drawings are left alone": [
    text("a<style>b {}</style><svg><text>c</text></svg>"),
    partsBy("chars"),
    ["a"],
  ],
  "lines follow wrapping, breaks and blocks": [
    text("<p>one two <i>three four</i><br><br>five</p><p>six</p>", "width: 14ch"),
    partsBy("lines"),
    ["one two three ", "four", "five", "six"],
  ],
  "lines of turned text, with a small line height": [
    text("one two<sup>2</sup> three", "width: 9ch; line-height: 0.7; rotate: 70deg"),
    partsBy("lines"),
    ["one two2 ", "three"],
  ],
  "no text gives no parts": [text(" "), partsBy("lines"), []],
  "each part can be moved": [
    text("one two"),
    () =>
      ["chars", "words", "lines"].map((by) => {
        const { parts, revert } = splitText(a, { by });
        cleanups.push(revert);
        const top = boxOf(parts[0])[1];
        clock.play(tween(style(parts[0]), { y: 7 })).finish();
        return [parts.length, boxOf(parts[0])[1] - top];
      }),
    [
      [6, 7],
      [2, 7],
      [1, 7],
    ],
  ],
  "a link keeps its listeners and its underline on every line, and revert gives the same nodes": [
    text('one <a id="b" href="#">two three</a>', "width: 8ch"),
    () => {
      const nodes = [...a.childNodes, b.firstChild];
      let clicks = 0;
      b.onclick = () => !++clicks;
      const lines = splitText(a, { by: "lines" });
      for (const link of a.querySelectorAll("a")) link.click();
      const { parts, revert } = splitText(a, { by: "chars" });
      lines.revert();
      const line = getComputedStyle(parts.at(-1)).textDecorationLine;
      parts.at(-1).click();
      revert();
      return [clicks, line, [...a.childNodes, ...b.childNodes].map((node, index) => node === nodes[index])];
    },
    [3, "underline", [true, true, true]],
  ],
  "revert does not bring back text that has been replaced": [
    text("one two", "width: 4ch"),
    () =>
      ["words", "lines"].map((by) => {
        const { revert } = splitText(a, { by });
        a.textContent = `new ${by}`;
        revert();
        return a.innerHTML;
      }),
    ["new words", "new lines"],
  ],
  "bad input is refused": [
    text("a"),
    () => [() => splitText("#a"), () => splitText(a, { by: "letters" })].map((call) => refusal(call).split(" must")[0]),
    ["element", "by"],
  ],
};

const still = (html, css) => [text(html, css), whatMoves, []];

const GEOMETRY = {
  "wrapped text with elements": still('The <b>quick <a href="#">brown fox</a></b> jumps<br>over it', "width: 17ch"),
  "a word that spans elements": still("one two <b>thr</b>ee <i>four</i>, five", "width: 12ch"),
  "a word with a hyphen": [
    text("one well-known fact", "width: 11ch"),
    whatMoves,
    // As one part, it has to wrap whole.
    ["words: well-knownfact", "words: text or height"],
  ],
  "an indent, centred": still("one two three four", "width: 12ch; text-indent: 2ch; text-align: center"),
  justified: still("one two three four five", "width: 11ch; text-align: justify"),
  "kept spaces": still("one  two\n  three", "white-space: pre-wrap"),
  "an image": still('one <img style="width: 60px; height: 60px"> two three', "width: 10ch"),
  "a flex container": still("one two", "display: flex; gap: 30px; justify-content: space-between"),
  Hebrew: still("שלום עולם, מה נשמע?", "direction: rtl; width: 12ch"),
  "Hebrew in English": still("He said שלום <b>עולם</b> 12. And left"),
  "English and numbers in Hebrew": still("שלום big world! עולם 12 3.5 ב2024", "direction: rtl"),
  "Arabic keeps its joins": [
    text("مرحبا بالعالم سلام", "direction: rtl; font-family: sans-serif; font-size: 60px; width: fit-content"),
    () => {
      const width = a.offsetWidth;
      const { parts, revert } = splitText(a, { by: "chars" });
      cleanups.push(revert);
      const lefts = parts.map((part) => part.getBoundingClientRect().left);
      return [
        Math.abs(a.offsetWidth - width) < 3,
        lefts.every((left, at) => !(left >= lefts[at - 1])),
        parts.at(-2).textContent,
      ];
    },
    [true, true, "لا"],
  ],
};

const WRAPPING_ANEW = {
  "after a resize, what animates a line goes on": [
    `<style>main { width: 100px } .wide { width: 180px }</style><main id="b">${text('one two <a href="#">three four</a>', "float: left")}</main>`,
    async () => {
      const { parts, revert } = splitText(a, { by: "lines" });
      cleanups.push(revert);
      const link = a.querySelector("a");
      link.focus();
      clock.play(stagger(parts, 0, (part) => tween(style(part), { x: 100 }, { duration: 1 })));
      const seen = [];
      for (const name of ["wide", ""]) {
        b.className = name;
        await settle();
        root.advance(0.25);
        seen.push(parts.map((part) => [part.textContent, boxOf(part)[0], boxOf(part)[3]].join()));
      }
      return [...seen, document.activeElement === link];
    },
    [["one two three ,25,30", "four,25,30"], ["one two ,50,30", "three ,50,30", "four,50,30"], true],
  ],
  "a link in a shadow root keeps the focus": [
    '<div id="a"></div>',
    () => {
      const shadow = a.attachShadow({ mode: "open" });
      shadow.innerHTML = '<p>one <a href="#">two</a></p>';
      shadow.querySelector("a").focus();
      cleanups.push(splitText(shadow.firstChild, { by: "lines" }).revert);
      return shadow.activeElement?.localName;
    },
    "a",
  ],
  "after a font has loaded": [
    text("ill ill ill ill ill ill", "font-family: Late, monospace; width: 110px; height: 99px"),
    async () => {
      const { parts, revert } = splitText(a, { by: "lines" });
      cleanups.push(revert);
      const before = parts.length;
      const file = "/node_modules/@fontsource-variable/inter/files/inter-latin-wght-normal.woff2";
      a.insertAdjacentHTML("afterend", `<style>@font-face { font-family: Late; src: url(${file}) }</style>`);
      await document.fonts.load("20px Late");
      await document.fonts.ready;
      await settle();
      return [before, parts.map((part) => part.textContent)];
    },
    [3, ["ill ill ill ill ill ", "ill"]],
  ],
};

describeBrowsers("splitText", (browser) => {
  testScenes({ parts: PARTS, "no character moves": GEOMETRY, "lines wrap anew": WRAPPING_ANEW });

  // Only Chromium shows its accessibility tree to a test.
  test.runIf(browser === "Chromium")("a screen reader is given whole text and links", async () => {
    const { page } = await openStage();
    await setScene(page, '<h1 id="a">Read <a href="#">the docs</a> now</h1>');
    const session = await page.context().newCDPSession(page);
    const spoken = async () => {
      const { nodes } = await session.send("Accessibility.getFullAXTree");
      const named = nodes.filter(({ ignored, role }) => !ignored && /heading|link|StaticText/.test(role.value));
      return named.map(({ role, name }) => `${role.value}: ${name.value.trim()}`).sort();
    };
    const before = await spoken();
    expect(before).toContain("heading: Read the docs now");
    for (const by of ["chars", "words", "lines"]) {
      await page.evaluate((by) => void splitText(a, { by }), by);
      expect(await spoken(), by).toEqual(before);
    }
  });
});
