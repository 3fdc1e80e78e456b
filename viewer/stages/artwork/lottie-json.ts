/** A number that may have keys. */
export interface Animated {
  k?: number | number[] | { s?: number | number[]; e?: number | number[] }[];
}

export interface ShapeJson {
  ty?: string;
  /** A group's shapes. */
  it?: ShapeJson[];
  /** A repeater's number of copies, a star's of points, and a zigzag's of ridges. */
  c?: Animated;
  pt?: Animated;
  r?: Animated;
}

export interface LayerJson {
  ty?: number;
  refId?: string;
  shapes?: ShapeJson[];
}

/** A precomp, which has `layers`, or else a file: its folder `u`, its name or data `p`, and perhaps its slot. */
export interface AssetJson {
  id?: string;
  layers?: LayerJson[];
  w?: number;
  h?: number;
  u?: string;
  p?: string;
  sid?: string;
}

export interface FontJson {
  fFamily?: string;
  fPath?: string;
  /** The elements with which lottie-web measures a font. It adds them to the page. */
  monoCase?: { parent: Element };
  sansCase?: { parent: Element };
}

/** The parts of a Lottie animation that the viewer looks at before lottie-web does. */
export interface LottieJson {
  w: number;
  h: number;
  layers: LayerJson[];
  assets?: AssetJson[];
  fonts?: { list?: FontJson[] };
  /** The outlines of the letters, with which text needs no font. */
  chars?: unknown[];
  /** Further files of the same animation. */
  segments?: unknown;
  slots?: Record<string, { p?: AssetJson } | undefined>;
}

export const LAYER_TYPES = { precomp: 0, solid: 1, image: 2, null: 3, shape: 4, text: 5, camera: 13 };
const { precomp, solid, image, shape, text } = LAYER_TYPES;

export const isDrawn = ({ ty = LAYER_TYPES.null }: LayerJson): boolean =>
  [precomp, solid, image, shape, text].includes(ty);

/** Every layer of the file, each once however often its precomp is used. */
export const allLayers = ({ layers, assets }: LottieJson): LayerJson[] => [
  ...layers,
  ...(assets ?? []).flatMap((asset) => asset.layers ?? []),
];
