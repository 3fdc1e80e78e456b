import { FormatError } from "../../../checks/format-error.js";
import { startsWith } from "../../bytes.js";

const HEAD_BYTES = 65_536;
const CLASSIC_HEADER = /^\s*#(?:VRML|X3D)\s+V\d/;
const X3D_TAG = /<(?:!DOCTYPE\s+)?X3D[\s/>]/;
// The JSON encoding is an object with the one field "X3D", before which editors may put "$schema".
const JSON_ROOT = /^\s*\{\s*(?:"\$schema"\s*:\s*"[^"]*"\s*,\s*)?"X3D"\s*:/;
// The binary encoding is Fast Infoset, which begins with either of these.
const BINARY_SIGNATURE = "\xe0\0\0\x01";
const BINARY_DECLARATION = /^<\?xml[^>]*encoding='finf'/;

/** Tells a scene's encoding from the first of its unpacked bytes, or gives `undefined` for any other file. */
export function recognizeX3d(bytes: Uint8Array): "classic" | "xml" | undefined {
  const head = headOf(bytes);
  if (CLASSIC_HEADER.test(head)) return "classic";
  return head.trimStart().startsWith("<") && X3D_TAG.test(head) ? "xml" : undefined;
}

/** Refuses X3D in an encoding that is not read, and names that encoding. */
export function refuseOtherX3dEncodings(bytes: Uint8Array): void {
  const head = headOf(bytes);
  const isBinary = startsWith(bytes, BINARY_SIGNATURE) || BINARY_DECLARATION.test(head);
  if (!isBinary && !JSON_ROOT.test(head)) return;
  throw new FormatError(
    `this is X3D's ${isBinary ? "binary" : "JSON"} encoding, which is not read. Save the scene as XML (.x3d) or Classic (.x3dv).`,
  );
}

function headOf(bytes: Uint8Array): string {
  return new TextDecoder().decode(bytes.subarray(0, HEAD_BYTES));
}
