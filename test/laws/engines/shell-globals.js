// JavaScriptCore's shell has the language and little more.

// fast-check takes note of this as it loads. Playing a program never calls it.
globalThis.clearTimeout ??= undefined;

// The readers and saves need UTF-8, which the URI functions can provide.
globalThis.TextEncoder ??= class {
  encode(text) {
    return Uint8Array.from(unescape(encodeURIComponent(text)), (byte) => byte.charCodeAt(0));
  }

  encodeInto(text, destination) {
    destination.set(this.encode(text));
  }
};

globalThis.TextDecoder ??= class {
  decode(bytes) {
    return decodeURIComponent(Array.from(bytes, (byte) => `%${byte.toString(16).padStart(2, "0")}`).join(""));
  }
};
