import { ancestorsOf, computedStyleOf, isShown } from "./elements.js";
import { FlipLayer } from "./flip-layer.js";
import { type Move, offsetAt } from "./flip-move.js";
import { numberPlan, relativesOf } from "./flip-relatives.js";
import { type Layout, recordOf, type Sighting, sight } from "./measure-layout.js";
import { byAxis, mapped, type Pair } from "./plane.js";
import type { OwnMaps } from "./screen-map.js";

/** Measures where the elements lie now, and works out their moves. It leaves the page as it finds it. */
export function planMoves(before: Layout): [layers: FlipLayer[], moves: Move[]] {
  const { sightings, planCount } = recordOf(before);
  const measured = before.elements.filter(isShown);
  const own = measured.map(FlipLayer.of);
  const { outer, inner } = relativesOf(measured, planCount);
  const others = [...outer, ...inner].flatMap((layer) => [layer, ...layer.extras]);
  const found = [...own, ...others].map((layer) => [layer, layer.offset] as const);
  for (const layer of others) if (layer.awaited !== undefined) layer.offset = layer.awaited;

  // What another flip has put at its start already gets an extra layer, which keeps this flip from carrying it off.
  const extras = inner.filter(({ element }) => isShown(element)).map((layer) => layer.addExtra());
  const layers = [...own, ...extras];
  const starts = sightings.filter((_, index) => isShown(before.elements[index]));
  const moves = tryMoves(layers, [...starts, ...sight(extras.map(({ element }) => element))]);

  for (const [layer, offset] of found) layer.offset = offset;
  const planNumber = numberPlan();
  for (const [index, layer] of layers.entries()) layer.notePlan(planNumber, offsetAt(moves, index, 1));
  return [layers, moves];
}

/** Works out the moves, shows their starts, and corrects them by what is seen. It leaves the layers empty. */
function tryMoves(layers: readonly FlipLayer[], starts: readonly Sighting[]): Move[] {
  const elements = layers.map(({ element }) => element);
  for (const layer of layers) layer.offset = null;
  const moves = movesFrom(starts, elements);
  // The offsets can make the content overflow, and the scrollbar that then appears moves the elements again.
  for (const [index, layer] of layers.entries()) layer.offset = offsetAt(moves, index, 1);
  const corrected = sight(elements).map((seen, index) => correct(moves[index], seen, starts[index]));
  for (const layer of layers) layer.offset = null;
  return corrected;
}

function movesFrom(starts: readonly Sighting[], elements: readonly Element[]): Move[] {
  const indices = new Map(elements.map((element, index) => [element, index]));
  return sight(elements).map((end, index) => {
    const carrier = ancestorsOf(elements[index]).find((ancestor) => indices.has(ancestor));
    const still: Move = {
      centre: end.centre,
      shift: [0, 0],
      stretch: [1, 1],
      lever: leverOf(elements[index], end.own),
      turn: end.own.turn,
      toScreen: end.toScreen,
      carrier: indices.get(carrier as Element) ?? -1,
    };
    return correct(still, end, starts[index]);
  });
}

/** A move that starts at `wanted`, from one that starts at `seen`. */
function correct(move: Move, seen: Sighting, wanted: Sighting): Move {
  return {
    ...move,
    shift: byAxis((axis) => move.shift[axis] + beyondNoise(wanted.centre[axis] - seen.centre[axis])),
    stretch: byAxis((axis) => {
      const size = seen.size[axis];
      return size > 0 ? move.stretch[axis] * (1 + beyondNoise(wanted.size[axis] - size) / size) : move.stretch[axis];
    }),
  };
}

/** Browsers lay out in steps of about a sixtieth of a pixel. */
function beyondNoise(pixels: number): number {
  return Math.abs(pixels) > 0.02 ? pixels : 0;
}

function leverOf(element: Element, { shape, shift }: OwnMaps): Pair {
  if ((element as SVGElement).ownerSVGElement) return [0, 0];
  const { offsetWidth = element.clientWidth, offsetHeight = element.clientHeight } = element as HTMLElement;
  const [originX, originY] = computedStyleOf(element).transformOrigin.split(" ").map(Number.parseFloat);
  const lever = mapped(shape, [offsetWidth / 2 - originX, offsetHeight / 2 - originY]);
  return byAxis((axis) => lever[axis] + shift[axis]);
}
