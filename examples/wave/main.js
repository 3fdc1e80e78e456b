import {
  along,
  by,
  Clock,
  drive,
  MotionPath,
  run,
  SceneNode,
  Sequence,
  set,
  shake,
  spring,
  stagger,
  TimerComponent,
  tween,
} from "escapement";
import { style } from "escapement/dom";
import { Actor, app, HEIGHT, Pool, WIDTH } from "./actors.js";

const $ = (selector) => document.querySelector(selector);
const TINTS = [0xff6b9a, 0xffc857, 0xa78bff, 0x6bf0a8];

// With exactReads a handler sees every sprite where it is at that instant, so no shot passes through on a slow frame.
const clock = new Clock({ exactReads: true });
const game = new SceneNode("root", { clock }).add(new SceneNode("game"));
const [enemies, shots] = [game.add(new SceneNode("enemies")), game.add(new SceneNode("shots"))];
const [shotPool, sparkPool] = [new Pool("shot", 0.7), new Pool("spark", 0.6)];
let score = 0;

for (let count = 0; count < 50; count++) {
  const near = Math.random();
  const star = new Actor("spark", { x: Math.random() * WIDTH, scale: 0.12 + near * 0.2, alpha: 0.2 + near * 0.5 });
  const fall = tween(star.sprite, { y: HEIGHT }, { duration: 12 - near * 9, repeat: Infinity });
  game.add(star).clock.play(fall).progress = Math.random();
}

// The ship sways by itself until the first spring takes its x over.
const ship = game.add(new Actor("ship", { x: 236, y: HEIGHT - 56 }));
ship.clock.play(tween(ship.sprite, { x: 596 }, { duration: 1.9, ease: "sineInOut", yoyo: true, repeat: Infinity }));
app.canvas.onpointermove = ({ offsetX }) => {
  ship.clock.play(spring(ship.sprite, { x: (offsetX / app.canvas.clientWidth) * WIDTH }));
};

ship.addComponent(new TimerComponent(0.2)).on("timeout", () => {
  const shot = shots.add(shotPool.take({ x: ship.sprite.x, y: ship.sprite.y - 36 }));
  shot.clock.play(tween(shot.sprite, { y: -30 }, { duration: shotPool.lifetime }));
  $("#pool").value = `${shotPool.taken} shots from ${shotPool.made} sprites`;
});

shots.addComponent(new TimerComponent(1 / 60)).on("timeout", () => {
  for (const enemy of enemies.children) {
    const { x, y } = enemy.sprite;
    const shot = shots.children.find(({ sprite }) => Math.hypot(sprite.x - x, sprite.y - y) < 22);
    if (!shot) continue;
    shots.remove(shot);
    hit(enemy);
  }
});

// A knock-back and a shake are offsets: they add to the flight along the path, and to each other, and stop nothing.
function hit(enemy) {
  $("#score").textContent = score += 100;
  if (--enemy.armour > 0) {
    enemy.clock.play(spring(enemy.sprite, { y: 0 }, { additive: true, velocity: -900, bounce: 0.4 }));
    enemy.clock.play(tween(enemy.sprite, { alpha: 0.6 }));
  } else {
    explode(enemies.remove(enemy).sprite);
    game.clock.play(shake(app.stage, { x: 6, y: 6 }, { duration: 0.35, seed: score }));
  }
}

function explode({ x, y, tint }) {
  for (let count = 0; count < 14; count++) {
    const spark = game.add(sparkPool.take({ x, y, tint, scale: 1.3 }));
    const [angle, reach] = [Math.random() * 2 * Math.PI, 20 + Math.random() * 60];
    const away = { x: by(Math.cos(angle) * reach), y: by(Math.sin(angle) * reach) };
    spark.clock.play(tween(spark.sprite, away, { duration: sparkPool.lifetime, ease: "quartOut" }));
    spark.clock.play(tween(spark.sprite.scale, { x: 0, y: 0 }, { duration: sparkPool.lifetime }));
  }
}

// A loop through the middle. A mirror image of it comes in from the other side.
// biome-ignore format: one line of points
const LOOP = [[70, -40], [150, 170], [416, 300], [660, 230], [640, 80], [400, 60], [190, 170], [260, 340], [520, 510]];
const [left, right] = [LOOP, LOOP.map(([x, y]) => [WIDTH - x, y])].map((points) => new MotionPath(points));

function spawn(path, tint) {
  const enemy = enemies.add(Object.assign(new Actor("enemy", { y: -40, tint }), { armour: 2 }));
  const flight = tween(enemy.sprite, along(path, { heading: "angle" }), { speed: 240 });
  enemy.clock.play(flight).on("completed", () => enemy.queueFree());
}

run(game.clock, function* () {
  for (let wave = 1; ; wave++) {
    $("#wave").textContent = `WAVE ${wave}`;
    for (let count = 0; count < 12; count++) {
      spawn(left, TINTS[wave % TINTS.length]);
      spawn(right, TINTS[(wave + 1) % TINTS.length]);
      yield 0.26;
    }
    yield 2;
  }
});

// The menu and the change of speed are on the root clock, which the game's pause does not reach.
const rise = (item) => tween(style(item), { y: 0 }, { from: { y: 28 }, duration: 0.35, ease: "backOut" });
const menu = new Sequence()
  .add(set(style($("#menu")), { visible: true }))
  .join(tween(style($("#menu")), { opacity: 1 }, { from: { opacity: 0 }, duration: 0.25 }))
  .join(stagger($("#menu").children, 0.06, rise));
clock.add(menu);

function setPaused(paused) {
  if (paused) game.clock.pause();
  else game.clock.resume();
  menu.resume(paused ? "forward" : "reverse");
  $("#pause").textContent = paused ? "Play" : "Pause";
}

$("#pause").onclick = () => setPaused(!game.clock.paused);
$("#resume").onclick = () => setPaused(false);
$("#slow").onchange = ({ target }) => {
  clock.play(tween(game.clock, { rate: target.checked ? 0.2 : 1 }, { duration: 0.5, ease: "quadOut" }));
};

if (matchMedia("(prefers-reduced-motion: reduce)").matches) {
  setPaused(true);
  menu.finish();
}
drive(clock, { render: () => app.render() });
