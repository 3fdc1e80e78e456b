const COLOURS = ["#ffb347", "#6cc6ff"];
const SHIP = new Path2D("M0 -34 28 26 0 14 -28 26z");
const ROCK = new Path2D("M-62 4-44-22-6-30 40-24 62 0 42 26-2 30-42 24z");
const SHOT = new Path2D("M-4 -16h8v32h-8z");

/** Player 1 is at the bottom. The canvas is 960 by 540. */
export function draw(canvas, { rock, ships, shots }) {
  const context = canvas.getContext("2d");
  /** `distance` goes from 0 at that player's ship to 1 at the other's. */
  function fill(shape, colour, x, player, distance) {
    const side = player === 0 ? 1 : -1;
    context.setTransform(1, 0, 0, side, 480 + x * 150, 270 + side * (190 - 380 * distance));
    context.fillStyle = colour;
    context.fill(shape);
  }
  context.reset();
  fill(ROCK, "#7c8096", rock.x, 0, 0.5);
  for (const { x, player, distance } of shots) fill(SHOT, COLOURS[player], x, player, distance);
  for (const [player, { x, health }] of ships.entries()) {
    fill(SHIP, COLOURS[player], x, player, 0);
    for (let pip = 0; pip < health; pip++) context.fillRect(pip * 10 - 48, 40, 6, 10);
  }
}
