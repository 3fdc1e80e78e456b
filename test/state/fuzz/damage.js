// Ways to damage a save. `random(below)` gives a whole number.
import { packFile, seal, Tokens, unpackFile } from "../../../src/state/file.ts";

const NUMBERS = [
  0,
  1,
  2,
  3,
  6,
  -1,
  0.5,
  1e-300,
  255,
  705_600_000,
  2 ** 32 - 2,
  2 ** 53,
  -(2 ** 53),
  1e300,
  NaN,
  Infinity,
  -Infinity,
];
const TEXTS = [
  "",
  "__proto__",
  "constructor",
  "prototype",
  "length",
  "toString",
  "advance",
  "id",
  "size",
  "4294967294",
];

export function fileOf(list) {
  return packFile([Object.assign(new Tokens(), { list })]);
}

/** Another token of the same type, as one of another type is refused at once. */
function changed(token, tokens, random) {
  const pick = (list) => list[random(list.length)];
  const sibling = () => pick(tokens.filter((other) => typeof other === typeof token));
  if (typeof token === "boolean") return !token;
  if (typeof token === "string") return random(2) ? pick(TEXTS) : sibling();
  if (typeof token !== "number") return pick(tokens);
  return pick([
    token + 1,
    token - 1,
    -token,
    token * 2,
    random(48),
    -random(48),
    sibling(),
    pick(NUMBERS),
    pick(NUMBERS),
  ]);
}

function changeTokens(count) {
  return (bytes, random) => {
    const tokens = [...unpackFile(bytes)];
    for (let left = count; left > 0; left--) {
      const at = random(tokens.length);
      tokens[at] = changed(tokens[at], tokens, random);
    }
    return fileOf(tokens);
  };
}

function spliceTokens(bytes, random) {
  const tokens = [...unpackFile(bytes)];
  const from = random(tokens.length);
  tokens.splice(random(tokens.length), random(4), ...tokens.slice(from, from + random(4)));
  return fileOf(tokens);
}

const cut = (bytes, random) => bytes.slice(0, random(bytes.length));

function changeByte(bytes, random) {
  const copy = bytes.slice();
  copy[random(copy.length)] ^= 1 + random(255);
  return copy;
}

/** What may happen to a file by accident. Each of these must be refused. */
export const ACCIDENTS = { cut, changeByte };

/** With a fresh hash these get as far as the reader, and some are sound saves of another game. */
export const FORGERIES = {
  cutAndSeal: (bytes, random) => seal(bytes.slice(0, 8 + random(bytes.length - 8))),
  changeByteAndSeal: (bytes, random) => seal(changeByte(bytes, random)),
  spliceTokens,
  changeOneToken: changeTokens(1),
  changeTwoTokens: changeTokens(2),
};
