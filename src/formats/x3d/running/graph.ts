/** A directed graph. */
export class Graph<Vertex> {
  readonly #targets = new Map<Vertex, Vertex[]>();

  add(from: Vertex, to: Vertex): void {
    const targets = this.#targets.get(from);
    if (targets) targets.push(to);
    else this.#targets.set(from, [to]);
  }

  targetsOf(vertex: Vertex): readonly Vertex[] {
    return this.#targets.get(vertex) ?? NONE;
  }

  /** The given vertices, and all that they lead to. The search does not go on from one that `isEnd`. */
  reach(starts: Iterable<Vertex>, isEnd?: (vertex: Vertex) => boolean): Set<Vertex> {
    const reached = new Set(starts);
    for (const vertex of reached) {
      if (!isEnd?.(vertex)) for (const target of this.targetsOf(vertex)) reached.add(target);
    }
    return reached;
  }

  /** The edges that `starts` lead to, as pairs. */
  *edgesFrom(starts: Iterable<Vertex>): Iterable<[from: Vertex, to: Vertex]> {
    for (const from of this.reach(starts)) for (const to of this.targetsOf(from)) yield [from, to];
  }
}

const NONE: readonly never[] = [];
