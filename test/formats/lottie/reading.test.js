import { describe, expect, test } from "vitest";
import { animation, frameCounter, keyed, layer, precomp, read, readLayer } from "./model.js";

const near = (...values) => values.map((value) => expect.closeTo(value, 6));

describe("markers", () => {
  test("count from the animation's first frame, in file order", async () => {
    const markers = [{ tm: 500, dr: 5, cm: "late" }, { tm: 0 }];
    const { clip } = await read(animation([], { ip: 20, markers }));
    expect(clip).toMatchObject({ name: "", duration: 8 });
    expect(clip.markers).toEqual([
      { name: "late", start: 48, duration: 0.5 },
      { name: "", start: -2, duration: 0 },
    ]);
  });

  test.each([
    ['{"name":"in"}', "in"],
    ['{"name":3}', '{"name":3}'],
    ["{broken", "{broken"],
    ["name: in ", "in"],
    ["loop:true\r\nname: act 1: in\r\n", "act 1: in"],
    ["scene:2", "scene:2"],
    ["null", "null"],
    ["in\r", "in\r"],
    [7, "7"],
  ])("with the comment %j are called %j", async (cm, name) => {
    const { clip } = await read(animation([], { markers: [{ tm: 0, dr: 0, cm }] }));
    expect(clip.markers[0].name).toBe(name);
  });
});

describe("layers", () => {
  const poseOf = (clip) => Object.fromEntries(clip.tracks.map((track) => [track.property, track.sample(1)]));
  const neutral = { position: [0, 0, 0], pivot: [0, 0, 0], scale: [1, 1, 1], opacity: [1], angle: [0], visible: [1] };

  test("without a transform, such as audio, have the neutral pose", async () => {
    expect(poseOf((await read(animation([{ ty: 6 }]))).clip)).toEqual(neutral);
  });

  test("are posed in the clip's units, with three components", async () => {
    const { clip } = await readLayer({ p: { k: [1, 2] }, s: { k: [50, 200] }, o: { k: [25] }, r: { k: 720 } });
    expect(poseOf(clip)).toEqual({
      ...neutral,
      position: [1, 2, 0],
      scale: [0.5, 2, 1],
      opacity: [0.25],
      angle: [720],
    });
  });

  test("in 3D, such as cameras, have three angles", async () => {
    const { clip } = await readLayer({ r: { k: 9 }, rx: { k: 1 }, ry: { k: 2 }, rz: { k: 3 } }, { ty: 13 });
    expect(poseOf(clip)).toEqual({ ...neutral, angleX: [1], angleY: [2], angle: [3] });
  });

  test.each([
    [{ ip: 10, op: 20 }, [0, 1, 1, 0]],
    [{ ip: 20, op: 10 }, [0, 0, 0, 0]],
    [{ ip: 10, op: 1e300 }, [0, 1, 1, 1]],
  ])("with %j are on from the in point until just before the out point", async (range, expected) => {
    expect((await readLayer({}, range)).valuesAt("visible", [0.999, 1, 1.999, 2])).toEqual(expected);
  });

  test("find their parent by ind in their own list, and are otherwise relative to their precomp", async () => {
    const assets = [{ id: "a", layers: [layer({}, { ind: 1, parent: 7 }), layer({}, { ind: 7, parent: 5 })] }];
    const { clip } = await read(animation([precomp("a", { ind: 5, parent: 7 })], { assets }));
    expect(clip.nodes).toEqual([
      { id: "layers/0", name: "layer" },
      { id: "layers/0/layers/0", name: "layer", parentId: "layers/0/layers/1", groupId: "layers/0" },
      { id: "layers/0/layers/1", name: "layer", parentId: "layers/0", groupId: "layers/0" },
    ]);
  });

  test("find a parent whose ind is a number by its text, and the reverse", async () => {
    const links = [{ ind: 1 }, { ind: "2", parent: "1" }, { parent: 2 }];
    const { clip } = await read(animation(links.map((link) => layer({}, link))));
    expect(clip.nodes.map((node) => node.parentId)).toEqual([undefined, "layers/0", "layers/1"]);
  });

  test("whose parents form a loop still make a tree", async () => {
    const { clip, warnings } = await read(animation([1, 2, 1, 3].map((parent, ind) => layer({}, { ind, parent }))));
    expect(clip.nodes.map((node) => node.parentId)).toEqual(["layers/1", "layers/2", undefined, undefined]);
    expect(warnings).toEqual([expect.stringMatching(/parent.*layers\/2.*layers\/3/)]);
  });

  test("take a property from its slot, or keep their own where the slot is missing", async () => {
    const ks = { r: { sid: "spin", k: 1 }, o: { sid: "constructor", k: 50 } };
    const { at } = await read(animation([layer(ks)], { slots: { spin: { p: frameCounter } } }));
    expect([...at("angle", 2), ...at("opacity", 2)]).toEqual(near(20, 0.5));
  });
});

describe("keys", () => {
  const angles = async (times, ...keys) => (await readLayer({ r: keyed(...keys) })).valuesAt("angle", times);

  test("a single key is a constant", async () => {
    expect(await angles([0, 9], { t: 50, s: [7] })).toEqual([7, 7]);
  });

  test("bare numbers, and keys without handles, are linear", async () => {
    expect(await angles([0.5], { t: 0, s: 0 }, { t: 10, s: 8 })).toEqual([4]);
  });

  test("an old export's end value counts only where the next key has no value", async () => {
    expect(await angles([0.5, 1.5, 3], { t: 0, s: [0], e: [99] }, { t: 10, s: [2], e: [4] }, { t: 20 })).toEqual([
      1, 3, 4,
    ]);
  });

  test("a hold jumps at the next key, and stays if that has no value", async () => {
    expect(await angles([0.999, 1, 3], { t: 0, s: [1], h: 1 }, { t: 10, s: [2], h: 1 }, { t: 20 })).toEqual([1, 2, 2]);
  });

  test("a key out of order waits for the one before it, with a warning", async () => {
    const r = keyed({ t: 0, s: [0] }, { t: 20, s: [2] }, { t: 10, s: [5] }, { t: 30, s: [7] });
    const { valuesAt, warnings } = await readLayer({ r });
    expect(valuesAt("angle", [1, 2, 2.5])).toEqual([1, 5, 6]);
    expect(warnings).toEqual([expect.stringContaining("Keys of angle are out of order")]);
  });

  test("each dimension has its own ease, where 0 counts, and a short list falls back to its first", async () => {
    const handle = { x: [0.5], y: [1, 0] };
    const { at } = await readLayer({ p: keyed({ t: 0, s: [0, 0, 0], o: handle, i: handle }, { t: 20, s: [8, 8, 8] }) });
    expect(at("position", 1)).toEqual(near(7, 1, 7));
  });

  test("a split position has keys for each axis, and z is optional", async () => {
    const { at } = await readLayer({ p: { s: true, x: frameCounter, y: { k: 3 } } });
    expect(at("position", 1)).toEqual(near(10, 3, 0));
  });

  // Half way through, this ease is at 1.625.
  const overshoot = { t: 0, s: [0, 0], o: { x: 0.5, y: 2 }, i: { x: 0.5, y: 2 } };

  test.each([
    ["stops at the end of a curved path", { to: [0, 40], ti: [0, 40] }, { s: [80, 0] }, 80],
    ["goes on along a straight one", { to: [200, 0], ti: [-9, 0] }, { s: [80, 0] }, 130],
    ["stops where an old export's last key has no value", { to: [9, 0], ti: [-9, 0], e: [80, 0] }, {}, 80],
  ])("overshoot %s", async (_, first, last, x) => {
    const { at } = await readLayer({ p: keyed({ ...overshoot, ...first }, { t: 20, ...last }) });
    expect(at("position", 1)).toEqual(near(x, 0, 0));
  });

  test("a path that returns to its start is followed", async () => {
    const { at } = await readLayer({
      p: keyed({ t: 0, s: [0, 0], to: [20, 40], ti: [-20, 40] }, { t: 20, s: [0, 0] }),
    });
    expect(at("position", 1)).toEqual(near(0, 30, 0));
  });
});

describe("precomps", () => {
  const counter = { id: "counter", layers: [layer({ r: frameCounter }, { st: 7, sr: 3 })] };
  const INNER = "layers/0/layers/0";

  test.each([
    ["an offset and a stretch", { st: 10, sr: 2 }, 15],
    ["a negative stretch", { st: 100, sr: -1 }, 60],
    ["a stretch of 0", { sr: 0 }, 40],
    ["a constant remap", { st: 10, sr: 2, tm: { k: 1.5 } }, 15],
    ["a backward remap", { tm: keyed({ t: 0, s: [10] }, { t: 100, s: [0] }) }, 60],
  ])("with %s set their layers' frame", async (_, timing, frame) => {
    const { at } = await read(animation([precomp("counter", timing)], { ip: 20, assets: [counter] }));
    expect(at("angle", 2, INNER)).toEqual(near(frame));
  });

  test("nest, and hide what is in them while they are off", async () => {
    const assets = [{ id: "outer", layers: [precomp("counter", { st: 4, sr: 0.5 })] }, counter];
    const { at, valuesAt } = await read(animation([precomp("outer", { st: 10, op: 30 })], { assets }));
    expect(at("angle", 2, `${INNER}/layers/0`)).toEqual(near(12));
    expect(valuesAt("visible", [1.3, 1.4, 2.9, 3], `${INNER}/layers/0`)).toEqual([0, 1, 1, 0]);
  });

  test("of one asset share its keys, each with its own timing", async () => {
    const { clip } = await read(animation([precomp("counter"), precomp("counter", { st: 5 })], { assets: [counter] }));
    const [first, second] = clip.tracks.filter((track) => track.property === "angle" && track.nodeId.length > 8);
    expect([...first.sample(1), ...second.sample(1)]).toEqual(near(10, 5));
    expect(first.curve.curve).toBe(second.curve.curve);
  });
});

describe("warnings", () => {
  test.each([
    ["expression on opacity", { o: { k: 50, x: "wiggle(1, 1)" } }, {}],
    ["expression on position z", { p: { s: true, x: { k: 0 }, y: { k: 0 }, z: { k: 0, x: "time" } } }, {}],
    ["expression on time remap", {}, { ty: 0, refId: "empty", tm: { k: 0, x: "time" } }],
    ["slot for angle", { r: { sid: "gone" } }, {}],
    ["value of opacity is not in the file", { o: { a: 0, k: null } }, {}],
    ["value of position is not in the file", { p: { a: 1, k: [] } }, {}],
    ["Skew", { sk: { k: 10 }, sa: frameCounter }, {}],
    ["3D orientation", { or: keyed({ t: 0, s: [0, 0, 0] }, { t: 9, s: [0, 90, 0] }) }, {}],
    ["Auto-orient", {}, { ao: 1 }],
    ["hidden switch", {}, { hd: true }],
    ["asset is not in the file", {}, { ty: 0, refId: "gone" }],
    ["shapes", {}, { shapes: [{ it: [{ ty: "tm", e: frameCounter }] }] }],
    ["shapes", {}, { shapes: [{ ty: "fl", o: { sid: "moving" } }] }],
    ["masks", {}, { masksProperties: [{ x: frameCounter }] }],
    ["effects", {}, { ef: [{ ef: [{ v: { k: 0, x: "time" } }] }] }],
    [
      "text",
      {},
      {
        t: {
          d: {
            k: [
              { t: 0, s: { t: "a" } },
              { t: 5, s: { t: "b" } },
            ],
          },
        },
      },
    ],
    ["camera zoom", {}, { ty: 13, pe: frameCounter }],
    ['"future"', {}, { future: frameCounter }],
  ])("name %s, with its layer", async (what, ks, fields) => {
    const rest = { assets: [{ id: "empty", layers: [] }], slots: { moving: { p: frameCounter } } };
    const { warnings } = await read(animation([layer(ks, { nm: "a\u001b[2J", ...fields })], rest));
    expect(warnings).toEqual([expect.stringContaining(what)]);
    expect(warnings[0]).toContain(String.raw`layer "a\u001b[2J" (layers/0)`);
  });

  test("name an ease with null in it, which is read as 0, unless its axis stands still", async () => {
    const scale = (y, end) => ({
      s: keyed({ t: 0, s: [0, 0], o: { x: 0.5, y }, i: { x: 0.5, y: 1 } }, { t: 10, s: end }),
    });
    const broken = await readLayer(scale([0.9, null], [100, 100]));
    expect(broken.at("scale", 0.3)).toEqual((await readLayer(scale([0.9, 0], [100, 100]))).at("scale", 0.3));
    expect(broken.warnings).toEqual([expect.stringContaining("An ease of scale lacks a number")]);
    expect((await readLayer(scale([0.9, null], [100, 0]))).warnings).toEqual([]);
  });

  test("are silent about what does not move", async () => {
    const still = { ao: 0, hd: false, shapes: [{ c: { k: [1, 0, 0] } }], t: { d: { k: [{ t: 0, s: {} }] } } };
    expect((await readLayer({ sk: { k: 0 }, sa: { k: 5 }, or: { k: [0, 0, 0] } }, still)).warnings).toEqual([]);
  });

  test("sum up many layers in one sentence", async () => {
    const { warnings } = await read(animation(Array(500).fill(layer({}, { ao: 1 }))));
    expect(warnings).toEqual([expect.stringMatching(/\(layers\/9\) and 490 more\.$/)]);
  });
});

test("a marker with a negative duration is an instant, with a warning", async () => {
  const markers = [
    { cm: "whole", tm: 0, dr: 10 },
    { cm: "back", tm: 20, dr: -5 },
    { cm: "further", tm: 30, dr: -1e300 },
  ];
  const { clip, warnings } = await read(animation([], { markers }));
  expect(clip.markers.map(({ start, duration }) => [start, duration])).toEqual([
    [0, 1],
    [2, 0],
    [3, 0],
  ]);
  expect(warnings).toEqual(['A negative duration is read as an instant: marker "back" and 1 more.']);
});

test("a track matte's own layer is named in a warning, and the layer that it cuts is not", async () => {
  const { warnings } = await read(animation([layer({}, { nm: "matte", td: 1 }), layer({}, { tt: 1, td: 0 })]));
  expect(warnings).toEqual([
    expect.stringMatching(/^Players do not draw a track matte.*: layer "matte" \(layers\/0\)\.$/),
  ]);
});
