import { cached } from "../../clips/key-reader.js";

/** Notes that something of one layer is not imported as the file has it. */
export type Report = (what: string) => void;

const MAX_KINDS = 100;
const MAX_NAMED = 10;
const MAX_NAME_LENGTH = 60;

/** Collects what a clip leaves out, and sums it up in one sentence for each kind. */
export class Omissions {
  readonly #layers = new Map<string, { named: string[]; count: number; latest: string }>();

  /** Gives the function that notes an omission for this layer. */
  of(nodeId: string, name: string): Report {
    return (what) => {
      const kind = this.#layers.size < MAX_KINDS || this.#layers.has(what) ? what : "More is left out";
      const layers = cached(this.#layers, kind, () => ({ named: [] as string[], count: 0, latest: "" }));
      if (layers.latest === nodeId) return;
      layers.latest = nodeId;
      if (++layers.count <= MAX_NAMED) layers.named.push(`${quote(name)} (${nodeId})`);
    };
  }

  get warnings(): string[] {
    return Array.from(this.#layers, ([what, { named, count }]) => {
      const rest = count > named.length ? ` and ${count - named.length} more` : "";
      return `${what}: ${count === 1 ? "layer" : "layers"} ${named.join(", ")}${rest}.`;
    });
  }
}

/** Text of the file, made fit for a message. */
export function quote(text: string): string {
  return JSON.stringify(text.length > MAX_NAME_LENGTH ? `${text.slice(0, MAX_NAME_LENGTH)}…` : text);
}
