const linear = { o: { x: 0, y: 0 }, i: { x: 1, y: 1 } };

const solid = (colour, y, ip, op, position = { a: 0, k: [0, y, 0] }) => ({
  ty: 1,
  sc: colour,
  sw: 20,
  sh: 2,
  ip,
  op,
  st: 0,
  ks: { p: position, a: { a: 0, k: [0, 0, 0] }, s: { a: 0, k: [100, 100, 100] }, o: { a: 0, k: 100 } },
});

/**
 * An animation of 40 frames, 100 by 4 pixels, from which the frame can be read: the top half has a bar whose left edge
 * is at the frame's number. The bottom half has a lamp that is on during the marker "lit", from frame 14 until 30.
 */
export function slider({ fr = 20, ip = 0 } = {}) {
  const keys = [
    { t: ip, s: [0, 0, 0], ...linear },
    { t: ip + 40, s: [40, 0, 0] },
  ];
  return {
    v: "5.7.0",
    w: 100,
    h: 4,
    fr,
    ip,
    op: ip + 40,
    markers: [
      { cm: "dark", tm: ip + 4, dr: 10 },
      { cm: '{"name":"lit"}', tm: ip + 14, dr: 16 },
      { cm: "tick", tm: ip + 35, dr: 0 },
    ],
    layers: [solid("#ff0000", 0, ip, ip + 40, { a: 1, k: keys }), solid("#0000ff", 2, ip + 14, ip + 30)],
  };
}
