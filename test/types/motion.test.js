import { beforeAll, expect, test } from "vitest";
import { typeChecker } from "./compiler.js";

const PRELUDE = `
import { along, by, type Clock, glide, type MotionPath, shake, spring, turnTo, tween } from "escapement";
import { style } from "escapement/dom";
import type { Mesh } from "three";
declare const ship: { x: number; y: number; angle: number; name: string; hull: { x: number; y: number } };
declare const clock: Clock, path: MotionPath, div: HTMLElement, mesh: Mesh, maybe: number | undefined;
`;

const inHero = (call) => `class Hero { x = 0; y = 0; name = ""; hull = { x: 0 }; act() { ${call}; } }`;

const ACCEPTED = [
  "tween(ship, { x: 1, hull: { y: by(1) } }, { additive: true, from: { x: 2 } })",
  "tween(ship, { angle: turnTo(10), hull: along(path) })",
  'tween(ship, along(path, { heading: "angle" }), { speed: 5 })',
  'tween(style(div), along(path, { heading: "angle" }))',
  "tween(mesh.position, along(path)); tween([0, 0], along(path)); tween(new Float32Array(3), along(path))",
  "spring(ship, { x: 0, hull: { x: 1 } }, { velocity: { x: 900, hull: { x: 1 } }, additive: true })",
  "shake(ship, { x: 5, hull: { y: 1 } }, { frequency: 20, seed: 1 }); shake(new Float32Array(2), [1, 1])",
  "shake(style(div), { x: 5, angle: 1 }); shake(mesh, { position: { x: 1 } })",
  "glide(ship, { y: { velocity: 1, min: 0, snap: [1, 2] }, hull: { x: {} } }, { timeConstant: 1 })",
  "glide(style(div), { x: { snap: 100 } })",
  'clock.abort(ship, ["x", "hull"]); clock.abort([1, 2], [0]); clock.abort(div, ["opacity"])',
  'clock.abort(style(div), ["x"])',
  inHero("shake(this, { x: 1, hull: { x: 1 } })"),
  inHero("glide(this, { x: { velocity: 1 }, hull: { x: {} } })"),
  inHero("tween(this, along(path))"),
  inHero("spring(this, { x: 1 }, { velocity: { x: 1 } })"),
  inHero('clock.abort(this, ["x"])'),
  "const nudge = <Key extends string>(item: Record<Key, number>, key: Key) => tween(item, { [key]: 1 }, { delay: 1 })",
];

const REFUSED = [
  ["shake(ship, { xx: 1 })", "'xx' does not exist"],
  ["shake(ship, { name: 1 })", "'name' does not exist"],
  ["shake(ship, { x: by(1) })", "'Motion.*number"],
  ['shake(style(div), { x: "5px" })', "'string'.*'number'"],
  ['shake(ship, { x: 1 }, { ease: "linear" })', "'ease' does not exist"],
  [inHero("shake(this, { x: 1, z: 1 })"), "'z' does not exist"],
  ["glide(ship, { xx: {} })", "'xx' does not exist"],
  ["glide(ship, { x: 100 })", "Inertia"],
  ["glide(ship, { x: { velocty: 1 } })", "'velocty' does not exist"],
  ['tween(ship, along(path, { heading: "angel" }))', '"angel"'],
  ['tween(ship, along(path, { heading: "name" }))', '"name"'],
  ["tween({ alpha: 1 }, along(path))", "PathMotion"],
  ["tween(ship, { x: along(path) })", "PathMotion"],
  ['tween(ship, { angle: turnTo("10") })', "'string'"],
  ["tween(ship, { x: 1 }, { additive: 1 })", "'boolean"],
  ["spring(ship, { x: 1 }, { velocity: { xx: 1 } })", "'xx' does not exist"],
  ['clock.abort(ship, ["xx"])', '"xx"'],
  [inHero('clock.abort(this, ["xx"])'), "KeyOf<this>"],
];

/** In each, only the options on the second line are wrong. */
const BAD_OPTIONS = [
  ['tween(style(div), { x: "50%" },\n{ ease: "quadout" })', 'Did you mean .*"quadOut"'],
  ["tween(style(div), { x: 1 },\n{ duration: maybe })", "'duration'"],
  ['spring(style(div), { color: "red" },\n{ bounce: maybe })', "'bounce'"],
  ["tween(ship, along(path),\n{ sped: 1 })", "'sped'"],
  ['tween(new Float32Array(2), [1, 2],\n{ ease: "quadout" })', '"quadout"'],
  [inHero('tween(this, { x: 1 },\n{ ease: "quadout" })'), '"quadout"'],
  ["shake(style(div), { x: 1 },\n{ seed: maybe })", "'seed'"],
  ["glide(style(div), { x: {} },\n{ timeConstant: maybe })", "'timeConstant'"],
];

const statements = [...ACCEPTED, ...[...REFUSED, ...BAD_OPTIONS].map(([statement]) => statement)];
let errorsOf;

beforeAll(() => {
  const sources = statements.map((statement) => PRELUDE + statement);
  const check = typeChecker(sources, { exactOptionalPropertyTypes: true });
  errorsOf = (statement) => check(statements.indexOf(statement));
});

test.each(ACCEPTED)("this compiles: %s", (statement) => {
  expect(errorsOf(statement)).toEqual([]);
});

test.each(REFUSED)("this does not compile: %s", (statement, reason) => {
  expect(errorsOf(statement)).toEqual([expect.stringMatching(reason)]);
});

test.each(BAD_OPTIONS)("the error is at the option, and blames nothing else: %s", (statement, reason) => {
  const line = PRELUDE.split("\n").length + 1;
  expect(errorsOf(statement)).toEqual([expect.stringMatching(`^line ${line}: .*${reason}`)]);
  expect(errorsOf(statement)[0]).not.toMatch(/Holding|TweenProps|Overload 1/);
});
