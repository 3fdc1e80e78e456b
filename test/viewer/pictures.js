import { PNG } from "pngjs";

/** A screenshot of an element's box, as `{ width, height, data }` with four bytes a pixel. It works in either browser. */
export async function pictureOf(page, selector) {
  const clip = await page.$eval(selector, (element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return { x, y, width, height };
  });
  return PNG.sync.read(Buffer.from(await page.screenshot({ clip, timeout: 0 })));
}

/** How many pixels have much more of the channel "red", "green" or "blue" than of the other two, and their mean x. */
export function findPatch({ width, data }, colour) {
  const channel = ["red", "green", "blue"].indexOf(colour);
  let [pixels, sum] = [0, 0];
  for (let at = 0; at < data.length; at += 4) {
    if (data[at + channel] - Math.max(data[at + ((channel + 1) % 3)], data[at + ((channel + 2) % 3)]) < 110) continue;
    pixels++;
    sum += ((at / 4) % width) + 0.5;
  }
  return { pixels, x: sum / pixels };
}

/** How many pixels of two pictures of one size differ by more than `levels` of 255 in some channel. */
export function countDifferences(first, second, levels) {
  let count = 0;
  for (let at = 0; at < first.data.length; at += 4) {
    if ([0, 1, 2].some((channel) => Math.abs(first.data[at + channel] - second.data[at + channel]) > levels)) count++;
  }
  return count;
}

/** The x of a patch's middle in the coordinates of an artboard that is 200 wide, or "gone". */
export function placeOnArtboard(picture, colour) {
  const { pixels, x } = findPatch(picture, colour);
  return pixels === 0 ? "gone" : Math.round((x / picture.width) * 200);
}
