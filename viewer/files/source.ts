/** A file to show, from the server or from the user. */
export interface Source {
  readonly name: string;
  readonly content: Blob;
  /** What the user should know about the choice of this file. */
  readonly notice?: string;
  /** The file that came with it under this path. Throws the reason if there is none. */
  companion(path: string): Blob;
}
