import { FormatError } from "../../checks/format-error.js";
import type { View } from "./buffer-view.js";
import type { Accessor } from "./schema.js";

interface ComponentType {
  readonly size: number;
  /** The stored number that stands for 1 in a normalized accessor. */
  readonly one?: number;
  read(data: DataView, at: number): number;
}

const FLOAT = 5126;

const COMPONENT_TYPES: Record<Accessor["componentType"], ComponentType> = {
  5120: { size: 1, one: 127, read: (data, at) => data.getInt8(at) },
  5121: { size: 1, one: 255, read: (data, at) => data.getUint8(at) },
  5122: { size: 2, one: 32767, read: (data, at) => data.getInt16(at, true) },
  5123: { size: 2, one: 65535, read: (data, at) => data.getUint16(at, true) },
  5125: { size: 4, read: (data, at) => data.getUint32(at, true) },
  [FLOAT]: { size: 4, read: (data, at) => data.getFloat32(at, true) },
};

const SHAPES: Record<Accessor["type"], readonly [rows: number, columns: number]> = {
  SCALAR: [1, 1],
  VEC2: [2, 1],
  VEC3: [3, 1],
  VEC4: [4, 1],
  MAT2: [2, 2],
  MAT3: [3, 3],
  MAT4: [4, 4],
};

export type Numbers = Float32Array | Float64Array;

/** Gives the buffer view at an index, which is at the path `referrer`. */
export type FindView = (index: number, referrer: string) => View;

type Layout = Pick<Accessor, "componentType" | "type" | "count" | "byteOffset">;

/** Elements that are stored at even steps in a buffer view. */
class Elements {
  readonly #view: View;
  readonly #layout: Layout;
  readonly #stride: number;
  /** Where each component lies within an element. */
  readonly #offsets: number[];

  constructor(view: View, layout: Layout, stride: number, where: string) {
    const { size } = COMPONENT_TYPES[layout.componentType];
    const [rows, columns] = SHAPES[layout.type];
    // The columns of a matrix are padded to 4 bytes.
    const columnSize = columns === 1 ? rows * size : Math.ceil((rows * size) / 4) * 4;
    const elementSize = columns * columnSize;
    this.#view = view;
    this.#layout = layout;
    this.#stride = stride || elementSize;
    this.#offsets = [];
    for (let column = 0; column < columns; column++) {
      for (let row = 0; row < rows; row++) this.#offsets.push(column * columnSize + row * size);
    }
    if (this.#stride < elementSize) {
      throw new FormatError(`${where}: its elements of ${elementSize} bytes do not fit a byteStride of ${stride}.`);
    }
    const end = layout.byteOffset + (layout.count - 1) * this.#stride + elementSize;
    if (end > view.byteLength) {
      throw new FormatError(`${where}: it ends at byte ${end}, past the ${view.byteLength} bytes of ${view.name}.`);
    }
  }

  read(): Numbers {
    const { componentType, count, byteOffset } = this.#layout;
    const { read } = COMPONENT_TYPES[componentType];
    const { data } = this.#view;
    const numbers = allocate(componentType, count * this.#offsets.length);
    for (let element = 0, next = 0; element < count; element++) {
      const start = byteOffset + element * this.#stride;
      for (const offset of this.#offsets) numbers[next++] = read(data, start + offset);
    }
    return numbers;
  }
}

/** An accessor whose layout has been checked. It can be read once its views are loaded. */
export class AccessorReader {
  readonly name: string;
  readonly type: Accessor["type"];
  /** How many elements it has. */
  readonly count: number;
  /** How many of them the file stores. The others are zero. */
  readonly storedCount: number;
  /** How many numbers it has in all. */
  readonly length: number;
  readonly #accessor: Accessor;
  readonly #base: Elements | undefined;
  readonly #patch: { indices: Elements; values: Elements } | undefined;

  constructor(accessor: Accessor, name: string, findView: FindView) {
    const { bufferView, sparse, type, count } = accessor;
    this.name = name;
    this.type = type;
    this.count = count;
    this.length = count * SHAPES[type][0] * SHAPES[type][1];
    this.#accessor = accessor;
    if (typeof bufferView === "number") {
      const view = findView(bufferView, `${name}.bufferView`);
      this.#base = new Elements(view, accessor, view.byteStride, name);
    }
    this.storedCount = this.#base ? count : (sparse?.count ?? 0);
    if (!sparse?.count) return;
    if (sparse.count > count) throw new FormatError(`${name}.sparse: it has ${sparse.count} of ${count} elements.`);
    const packed = (part: "indices" | "values", partType: Accessor["type"]) => {
      const where = `${name}.sparse.${part}`;
      const layout = { ...accessor, ...sparse[part], type: partType, count: sparse.count };
      return new Elements(findView(layout.bufferView, `${where}.bufferView`), layout, 0, where);
    };
    this.#patch = { indices: packed("indices", "SCALAR"), values: packed("values", type) };
  }

  /** All components of all elements, one after another. */
  read(): Numbers {
    const { componentType, normalized } = this.#accessor;
    const numbers = this.#base?.read() ?? allocate(componentType, this.length);
    if (this.#patch) this.#overwrite(numbers, this.#patch.indices.read(), this.#patch.values.read());
    const { one } = COMPONENT_TYPES[componentType];
    if (normalized && one) for (let at = 0; at < numbers.length; at++) numbers[at] = Math.max(numbers[at] / one, -1);
    return numbers;
  }

  #overwrite(numbers: Numbers, indices: Numbers, values: Numbers): void {
    const width = this.length / this.count;
    indices.forEach((element, at) => {
      if (element >= this.count) {
        throw new FormatError(`${this.name}.sparse.indices: ${element} is past the ${this.count} elements.`);
      }
      numbers.set(values.subarray(at * width, (at + 1) * width), element * width);
    });
  }
}

function allocate(componentType: Accessor["componentType"], length: number): Numbers {
  return componentType === FLOAT ? new Float32Array(length) : new Float64Array(length);
}
