const bits = new DataView(new ArrayBuffer(8));

/** 16 hex digits that tell plain values apart, bit for bit: 0 is not -0. All NaNs count as one, as in the language. */
export function digest(value) {
  let [low, high] = [1, 2];
  const addWord = (word) => {
    low = Math.imul(low ^ word, 0x9e3779b1);
    low ^= low >>> 15;
    high = Math.imul(high + low + word, 0x85ebca6b);
    high ^= high >>> 13;
  };
  const addText = (text) => {
    addWord(text.length);
    for (let at = 0; at < text.length; at++) addWord(text.charCodeAt(at));
  };
  const add = (part) => {
    if (typeof part === "number" && !Number.isNaN(part)) {
      bits.setFloat64(0, part);
      addWord(bits.getInt32(0));
      addWord(bits.getInt32(4));
    } else if (typeof part === "object" && part !== null) {
      for (const [key, inner] of Object.entries(part)) {
        addText(key);
        add(inner);
      }
      addWord(-1);
    } else addText(typeof part === "function" ? "function" : `${typeof part} ${String(part)}`);
  };
  add(value);
  return [high, low].map((word) => (word >>> 0).toString(16).padStart(8, "0")).join("");
}
