/** A file is broken, foreign or past a limit. The message is one line that says where and why. */
export class FormatError extends Error {
  /** Always "FormatError". */
  override readonly name = "FormatError";
}
