import { FormatError } from "../../../checks/format-error.js";
import type { Input } from "../../input.js";
import type { Document } from "../document.js";
import { parseClassic } from "./classic.js";
import { recognizeX3d, refuseOtherX3dEncodings } from "./recognize.js";
import { decodeScene } from "./text.js";
import { parseXmlScene } from "./xml.js";

/** Parses a file in either encoding. */
export function parseDocument({ bytes, budget }: Input): Document {
  refuseOtherX3dEncodings(bytes);
  const text = decodeScene(bytes, budget);
  if (recognizeX3d(bytes) === "classic") return parseClassic(text, budget);
  if (/^\s*</.test(text)) return parseXmlScene(text, budget);
  if (text.trim() === "") throw new FormatError("the file is empty.");
  throw new FormatError(
    'this is not an X3D or VRML97 scene: that is UTF-8 text which begins with "#X3D", "#VRML" or "<".',
  );
}
