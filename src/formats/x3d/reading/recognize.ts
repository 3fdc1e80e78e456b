const HEAD_BYTES = 65_536;
const CLASSIC_HEADER = /^\s*#(?:VRML|X3D)\s+V\d/;
const X3D_TAG = /<(?:!DOCTYPE\s+)?X3D[\s/>]/;

/** Tells a scene's encoding from the first of its unpacked bytes, or gives `undefined` for any other file. */
export function recognizeX3d(bytes: Uint8Array): "classic" | "xml" | undefined {
  const head = new TextDecoder().decode(bytes.subarray(0, HEAD_BYTES));
  if (CLASSIC_HEADER.test(head)) return "classic";
  return head.trimStart().startsWith("<") && X3D_TAG.test(head) ? "xml" : undefined;
}
