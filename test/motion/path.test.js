import { along, Clock, MotionPath, Sequence, spring, turnTo, tween } from "escapement";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { aloneAndCrowded, near } from "../playback/stage.js";

const pairs = (...numbers) => numbers.flatMap((x, at) => (at % 2 === 0 ? [[x, numbers[at + 1]]] : []));
const ROOF = pairs(0, 0, 3, 4, 6, 0);
const SQUARE = pairs(0, 0, 1, 0, 1, 1, 0, 1);
const gap = (a, b) => Math.hypot(...a.map((value, axis) => value - b[axis]));
const range = (count) => Array.from({ length: count + 1 }, (_, index) => index / count);

/** A centripetal Catmull-Rom spline between b and c, by repeated linear interpolation. */
function pyramid(points, share) {
  const knots = [0];
  for (let at = 1; at < 4; at++) knots.push(knots[at - 1] + Math.sqrt(gap(points[at], points[at - 1])));
  const t = knots[1] + share * (knots[2] - knots[1]);
  const mix = (p, q, i, j) =>
    p.map((value, axis) => value + ((q[axis] - value) * (t - knots[i])) / (knots[j] - knots[i]));
  const [a, b, c] = [0, 1, 2].map((at) => mix(points[at], points[at + 1], at, at + 1));
  return mix(mix(a, b, 0, 2), mix(b, c, 1, 3), 1, 2);
}

describe("a MotionPath", () => {
  test("of straight lines has their length, points and directions", () => {
    const path = new MotionPath(ROOF, { smooth: false });
    expect(path.length).toBe(10);
    expect([-1, 0, 2.5, 5, 10, 11].map((distance) => path.pointAt(distance))).toEqual(
      pairs(0, 0, 0, 0, 1.5, 2, 3, 4, 6, 0, 6, 0),
    );
    expect([0, 5, 10].map((distance) => path.directionAt(distance))).toEqual(
      near(pairs(0.6, 0.8, 0.6, -0.8, 0.6, -0.8)),
    );
  });

  test("that is smooth is the centripetal Catmull-Rom spline", () => {
    const points = [
      [0, 0, 1],
      [1, 7, 0],
      [2, 7.5, 3],
      [9, -2, 1],
    ];
    const path = new MotionPath(points, { closed: true });
    const line = points.flatMap((_, at) => {
      const four = [3, 0, 1, 2].map((shift) => points[(at + shift) % 4]);
      return range(3000).map((share) => pyramid(four, share));
    });
    let distance = 0;
    line.forEach((point, at) => {
      distance += gap(point, line[at - 1] ?? point);
      if (at % 100 === 0) expect(gap(path.pointAt(distance), point)).toBeLessThan(1e-6);
    });
    expect(path.length).toBeCloseTo(distance, 5);
  });

  test("that is closed goes round again beyond its ends", () => {
    const path = new MotionPath(SQUARE, { closed: true, smooth: false });
    expect([4, 4.5, -0.5].map((distance) => path.pointAt(distance))).toEqual(pairs(0, 0, 0.5, 0, 0, 0.5));
    expect(new MotionPath([...SQUARE, [0, 0]], { closed: true }).length).toBe(
      new MotionPath(SQUARE, { closed: true }).length,
    );
  });

  test("has constant speed, also with repeated points, reversals and legs of very different lengths", () => {
    const coordinate = fc.oneof(fc.integer({ min: -2, max: 2 }), fc.constantFrom(0.001, 0.01, 1.001, 300));
    const points = fc.array(fc.tuple(coordinate, coordinate), { minLength: 2, maxLength: 7 });
    const property = fc.property(points, fc.boolean(), fc.boolean(), (points, closed, smooth) => {
      const path = new MotionPath(points, { closed, smooth });
      const step = path.length * 1e-6;
      let worst = 0;
      for (const share of step > 0 ? range(499) : []) {
        const distance = share * (path.length - step);
        // A chord across a corner is shorter than the way.
        if (gap(path.directionAt(distance), path.directionAt(distance + step)) > 0.01) continue;
        worst = Math.max(worst, Math.abs(gap(path.pointAt(distance), path.pointAt(distance + step)) / step - 1));
      }
      expect(worst).toBeLessThan(1e-4);
      expect(path.pointAt(0)).toEqual(points[0]);
      expect(path.pointAt(path.length)).toEqual(closed ? points[0] : points.at(-1));
    });
    fc.assert(property, { seed: 1, numRuns: 60 });
  });

  test.each([1e-200, 1e200])("keeps its shape at a scale of %s", (scale) => {
    const [plain, scaled] = [1, scale].map((by) => new MotionPath(ROOF.map(([x, y]) => [x * by, y * by])));
    expect(scaled.length / scale).toEqual(near(plain.length));
    expect(scaled.directionAt(2 * scale)).toEqual(near(plain.directionAt(2)));
  });

  test("through one point twice has no length, and points along x", () => {
    const path = new MotionPath(pairs(2, 3, 2, 3), { closed: true });
    expect([path.length, path.pointAt(1), path.directionAt(1)]).toEqual([0, [2, 3], [1, 0]]);
  });

  test("copies its points, and writes into a given array", () => {
    const points = pairs(0, 0, 4, 0);
    const path = new MotionPath(points);
    const out = new Float32Array(2);
    points[1][0] = 8;
    expect(path.pointAt(9, out)).toBe(out);
    expect([...out]).toEqual([4, 0]);
  });
});

describe("along", () => {
  const roof = new MotionPath(ROOF, { smooth: false });
  const headings = (path, count) => {
    const ship = { x: 0, y: 0, z: 0, angle: 0 };
    const flight = tween(ship, along(path, { heading: "angle" }), { duration: 1 });
    return range(count).map((time) => flight.seek(time) && ship.angle);
  };

  aloneAndCrowded("begins at the first point, and covers `speed` a second", ({ clock, trace }) => {
    const ship = { x: 50, y: 50, turn: 9 };
    const flight = clock.play(tween(ship, along(roof, { heading: "turn", fullTurn: 2 * Math.PI }), { speed: 5 }));
    const slope = Math.atan2(4, 3);
    expect(flight.duration).toBe(2);
    expect(trace([0, 0.5, 1, 1], () => Object.values(ship))).toEqual(
      near([
        [0, 0, slope],
        [1.5, 2, slope],
        [4.5, 2, -slope],
        [6, 0, -slope],
      ]),
    );
    flight.reset();
    expect(ship).toEqual({ x: 50, y: 50, turn: 9 });
  });

  test("moves an array or an inner object, and leaves z alone on a flat path", () => {
    const ship = { position: { x: 0, y: 0, z: 7 }, list: new Float64Array(3) };
    const climb = new MotionPath([
      [0, 0, 0],
      [0, 6, 8],
    ]);
    new Sequence().add(tween(ship, { position: along(roof), list: along(climb) }, { speed: 10 })).seek(0.5);
    expect([ship.position, [...ship.list]]).toEqual([{ x: 3, y: 4, z: 7 }, [0, 3, 4]]);
  });

  test("unwraps the heading over several turns, either way round", () => {
    for (const way of [1, -1]) {
      const coil = range(36).map((share) => [Math.cos(6 * Math.PI * share), way * Math.sin(6 * Math.PI * share)]);
      const angles = headings(new MotionPath(coil, { closed: false }), 300);
      expect(angles.at(-1) - angles[0]).toBeCloseTo(way * (1080 - 30), 6);
      expect(Math.max(...angles.slice(1).map((angle, at) => Math.abs(angle - angles[at])))).toBeLessThan(10);
    }
  });

  test("turns the short way at corners, and the positive way where the path doubles back", () => {
    expect(headings(new MotionPath(SQUARE, { closed: true, smooth: false }), 4)).toEqual([0, 90, 180, 270, 270]);
    for (const smooth of [false, true]) {
      expect(headings(new MotionPath(pairs(0, 0, 1, 0, 0, 0, 1, 0), { smooth }), 2)).toEqual(near([0, 180, 360]));
    }
  });

  test("holds the heading while the path goes straight up", () => {
    const lift = [
      [0, 0, 0],
      [0, 0, 1],
      [0, 1, 1],
      [0, 1, 2],
    ];
    expect(headings(new MotionPath(lift, { smooth: false }), 2)).toEqual([90, 90, 90]);
  });

  test("overshoots round a closed path, and waits at the end of an open one", () => {
    const ship = { x: 0, y: 0, angle: 0 };
    const options = { duration: 1, ease: () => 1.125 };
    const loop = new MotionPath(SQUARE, { closed: true, smooth: false });
    tween(ship, along(loop, { heading: "angle" }), options).seek(0.5);
    expect(ship).toEqual({ x: 0.5, y: 0, angle: 360 });
    tween(ship, along(roof), options).seek(0.5);
    expect([ship.x, ship.y]).toEqual([6, 0]);
  });

  test("works on a spring, and hands its velocity to one", () => {
    const clock = new Clock();
    const ship = { x: 0, y: 0 };
    spring(ship, along(roof)).finish();
    expect(ship).toEqual({ x: 6, y: 0 });
    clock.play(tween(ship, along(roof), { speed: 5 }));
    clock.advance(0.5);
    clock.play(spring(ship, { y: 2 }));
    clock.advance(1e-5);
    expect((ship.y - 2) / 1e-5).toBeCloseTo(4, 2);
  });

  const ship = { x: 0, y: 0, other: { x: 0, y: 0 } };
  test.each([
    [() => new MotionPath([[0, 0]]), "the number of points must be 2 or more, but is 1"],
    [() => new MotionPath([ROOF[0], [1, 2, 3]]), "points[1] must be 2 numbers, as points[0] is"],
    [() => new MotionPath([[0], [1]]), "points[0] must be [x, y] or [x, y, z]"],
    [() => new MotionPath([ROOF[0], { x: 1, y: 2 }]), "points[1] must be [x, y] or [x, y, z]"],
    [() => new MotionPath([ROOF[0], [1, Number.NaN]]), "points[1][1] must be a finite number"],
    [() => new MotionPath(pairs(-1e308, 0, 1e308, 0, 0, 1)), "the path's length must be a finite number"],
    [() => new MotionPath(ROOF, { close: true }), '"close"'],
    [() => new MotionPath(ROOF, { smooth: 1 }), "smooth must be a boolean"],
    [() => roof.pointAt(Number.NaN), "distance must be a finite number"],
    [() => roof.directionAt(0, new Float32Array(1)), "out must be 2 numbers long"],
    [() => along(ROOF), "path must be a MotionPath"],
    [() => along(roof, { fullTurn: 0 }), "fullTurn must be above 0"],
    [() => tween(ship, along(roof, { heading: "angle" })), "target.angle must be a finite number"],
    [() => tween(ship, along(roof, { heading: "x" })), "heading must be a property that the path does not move"],
    [() => tween(ship, along(roof), { from: { x: 1 } }), "from must be left out for along()"],
    [() => tween(ship, along(roof), { speed: 0 }), "speed must be above 0"],
    [() => tween(ship, along(roof), { speed: 1, duration: 1 }), "duration must be left out when speed is given"],
    [() => tween(ship, { x: 1 }, { speed: 1 }), "speed must be left out without along()"],
    [() => tween({ ship, b: [0, 0] }, { ship: along(roof), b: along(new MotionPath(ROOF)) }, { speed: 1 }), "lengths"],
    [() => turnTo("10"), "angle must be a finite number"],
    [() => turnTo(10, -1), "fullTurn must be above 0"],
  ])("bad input is refused: %s", (call, message) => expect(call).toThrow(message));
});

test.each([
  [350, [10], 370],
  [10, [350], -10],
  [725, [0], 720],
  [0, [180], 180],
  [0, [-180], 180],
  [270, [90], 450],
  [3, [-3, 2 * Math.PI], 2 * Math.PI - 3],
])("from %s, turnTo(%s) ends at %s", (angle, to, end) => {
  const turret = { angle };
  tween(turret, { angle: turnTo(...to) }).finish();
  expect(turret.angle).toBe(end);
});
