import { expect, test } from "vitest";
import { describeBrowsers } from "../../support/browser.js";
import { openStage } from "./page.js";

/** In the page, `make(markup)` gives a stroked shape, and `shown(shape)` paints it: a 1 or 0 for each of ten places on it. */
async function openShapes() {
  const page = await openStage("<div id='holder'></div>");
  await page.evaluate(() => {
    window.make = (markup) => {
      holder.innerHTML = `<svg width="200" height="200" fill="none" stroke="black" stroke-width="6">${markup}</svg>`;
      return holder.firstChild.lastChild;
    };
    window.paint = async () => {
      const image = new Image();
      image.src = `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(holder.firstChild))}`;
      await image.decode();
      const context = new OffscreenCanvas(200, 200).getContext("2d", { willReadFrequently: true });
      context.drawImage(image, 0, 0);
      return context;
    };
    window.shown = async (shape) => {
      const context = await paint();
      return Array.from({ length: 10 }, (_, at) => {
        const { x, y } = shape.getPointAtLength((shape.getTotalLength() * (at + 0.5)) / 10);
        return +(context.getImageData(x, y, 1, 1).data[3] > 128);
      }).join("");
    };
  });
  return page;
}

const LINE = '<path d="M10 100H190"/>';

describeBrowsers("drawn", () => {
  test("that share of any shape is painted, from its start", async () => {
    const shapes = [
      '<path d="M10 100C40 0 80 0 100 100s70 90 90 0"/>',
      '<path d="M10 100H190" pathLength="1"/>',
      '<path d="M10 100H190" stroke-dasharray="4 4" stroke-dashoffset="2"/>',
      '<line x1="5%" y1="10" x2="95%" y2="190"/>',
      '<polyline points="10,10 190,10 190,190"/>',
      '<polygon points="10,10 190,10 190,190"/>',
      '<circle cx="100" cy="100" r="80"/>',
      '<ellipse cx="100" cy="100" rx="80" ry="40"/>',
      '<rect x="20" y="20" width="160" height="120" rx="9"/>',
    ];
    const page = await openShapes();
    const seen = await page.evaluate(async (shapes) => {
      const seen = [];
      for (const markup of shapes) {
        const shape = make(markup);
        holder.hidden = true;
        const motion = go(shape, { drawn: 1 }, { from: { drawn: 0 } });
        holder.hidden = false;
        const row = [];
        for (const time of [0, 0.3, 0.8, 1]) row.push(motion.seek(time) && (await shown(shape)));
        seen.push(row.join(" "));
      }
      return seen;
    }, shapes);
    expect(seen).toEqual(shapes.map(() => "0000000000 1110000000 1111111100 1111111111"));
  });

  test("no round cap shows at 0, an overshoot stops at the ends, and a changing shape keeps its share", async () => {
    const page = await openShapes();
    const seen = await page.evaluate(async () => {
      const line = make('<path d="M10 100H190" stroke-linecap="round"/>');
      const inks = [];
      for (style(line).drawn of [0, -0.2]) inks.push((await paint()).getImageData(0, 0, 200, 200).data.some(Boolean));
      style(line).drawn = 1.2;
      const over = await shown(line);
      style(line).drawn = 0.5;
      go(line, { d: morphTo("M10 10V190H190V10") }).finish();
      return [...inks, over, await shown(line)];
    });
    expect(seen).toEqual([false, false, "1111111111", "1111100000"]);
  });

  test("a non-scaling stroke shows its share of a scaled shape", async () => {
    const page = await openShapes();
    const seen = await page.evaluate(async () => {
      const line = make('<path d="M0 10H20" transform="scale(10)" vector-effect="non-scaling-stroke"/>');
      go(line, { drawn: 1 }, { from: { drawn: 0 } }).seek(0.3);
      const context = await paint();
      return Array.from({ length: 10 }, (_, at) => +(context.getImageData(20 * at + 10, 100, 1, 1).data[3] > 128));
    });
    expect(seen.join("")).toBe("1110000000");
  });

  test("it starts from 1, from its last value, or from a style sheet that hides the line", async () => {
    const page = await openShapes();
    const seen = await page.evaluate(async (markup) => {
      let line = make(markup);
      const plain = go(line, { drawn: 0 }).seek(0.4).abort() && (await shown(line));
      const further = go(line, { drawn: by(-0.4) }).finish() && (await shown(line));
      line = make(`<style>path { stroke-dasharray: 180; stroke-dashoffset: 180 }</style>${markup}`);
      const motion = go(line, { drawn: 1 });
      return [plain, further, motion.seek(0.3) && (await shown(line)), motion.finish() && (await shown(line))];
    }, LINE);
    expect(seen).toEqual(["1111110000", "1100000000", "1110000000", "1111111111"]);
  });

  test("revert and clearStyle leave the shape as its author made it, and other elements are refused", async () => {
    const authored = [LINE, '<path d="M10 100H190" pathLength="1000" style="stroke-dasharray: 4px, 4px;"/>'];
    const page = await openShapes();
    const seen = await page.evaluate((authored) => {
      const reverted = authored.map((markup) => {
        const line = make(markup);
        const before = line.outerHTML;
        return go(line, { drawn: 0 }).seek(0.5).revert() && line.outerHTML === before;
      });
      const cleared = authored.map((markup) => {
        const line = make(markup);
        go(line, { drawn: 0.5 }).finish();
        clearStyle(line);
        return [line.getAttribute("pathLength"), line.style.length, style(line).drawn];
      });
      return Promise.try(() => go(box, { drawn: 1 })).catch((error) => [reverted, cleared, error.message]);
    }, authored);
    expect(seen).toEqual([
      [true, true],
      [
        [null, 0, 1],
        ["1000", 0, 1],
      ],
      expect.stringContaining("the element for drawn must be an SVG shape"),
    ]);
  });
});
