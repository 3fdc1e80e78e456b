import { beforeAll, expect, test } from "vitest";
import { typeChecker } from "../types/compiler.js";

const PRELUDE = `
import { by, type Clip, type MediaTimer, Mixer, set, spring, through, Timeline, tween } from "escapement";
import { clearStyle, mediaClient, style } from "escapement/dom";
import { pixiBinding, pixiLayers } from "escapement/pixi";
import { fromThreeClip, threeBinding } from "escapement/three";
import { Container, type Sprite } from "pixi.js";
import type { GLTF } from "three/addons/loaders/GLTFLoader.js";
declare const div: HTMLDivElement, circle: SVGCircleElement, video: HTMLVideoElement;
declare const gltf: GLTF, sprite: Sprite, clip: Clip, timer: MediaTimer;
`;

const ACCEPTED = [
  'tween(style(div), { x: "50%", y: by(4), opacity: 0, backgroundColor: "tomato", "--level": 1 }, { from: { x: 0 } })',
  'spring(style(circle), { r: 4, "@x": 1, viewBox: "0 0 1 1", scale: 2 })',
  'set(style(div), { visible: false, position: "absolute", angle: 90 })',
  "style(div).scale *= 2",
  'style(div).x = style(div).angle = style(div).opacity = style(div).visible = ""',
  'set(style(div), { scale: "", opacity: "var(--o)", visible: "" })',
  'tween(style(div), { opacity: "var(--o)", color: through("red", "blue"), x: through(1, "50%"), angle: through(1, 2) })',
  'clearStyle(div, "x", "width", "transform", "--level")',
  "new Timeline(clip, { root: { card: style(div) } })",
  "timer.addClient(mediaClient(video, { maxDrift: 0.1 }))",
  "new Mixer(threeBinding(gltf)).add(fromThreeClip(gltf.animations[0]))",
  "new Timeline(clip, { ...threeBinding(gltf.scene), repeat: 1 })",
  'new Timeline(clip, pixiBinding(pixiLayers(clip, Container, ({ name }) => (name === "a" ? sprite : undefined))))',
];

const REFUSED = [
  ["tween(style(div), { opacty: 0 })", "opacty"],
  ['spring(style(div), { x: 1, backgroundColour: "red" })', "backgroundColour"],
  ["tween(style(div), { x: 1 }, { from: { xx: 0 } })", "xx"],
  ["set(style(div), { visble: true })", "visble"],
  ['tween(style(div), { transform: "none" })', "transform"],
  ['tween(style(div), { angle: "1turn" })', "string"],
  ['tween(style(div), { angle: through("1turn") })', "text"],
  ['clearStyle(div, "colour")', "colour"],
  ["tween(style(div), { visible: false })", "visible"],
  ["mediaClient(div)", "HTMLMediaElement"],
  ["threeBinding(sprite)", "Sprite"],
];

const lines = [...ACCEPTED, ...REFUSED.map(([line]) => line)];
let errorsOf;
beforeAll(() => {
  const check = typeChecker(lines.map((line) => PRELUDE + line));
  errorsOf = (line) => check(lines.indexOf(line));
});

test.each(ACCEPTED)("%s compiles", (line) => expect(errorsOf(line)).toEqual([]));

test.each(REFUSED)("%s is a type error", (line, word) =>
  expect(errorsOf(line)).toEqual([expect.stringContaining(word)]),
);
