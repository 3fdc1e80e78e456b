// The game: two ships dodge between lanes and shoot at each other, past a drifting rock. It knows nothing of networks.
import { Clock, spring, tween } from "escapement";
import { bound } from "escapement/state";

export const BUTTONS = ["left", "right", "fire"];

/** A save holds functions by name. Each handler below is one of these, with its arguments given by `bound`. */
export const names = { reload, passRock, land };

export function makeDuel() {
  const clock = new Clock();
  const rock = { x: -2 };
  clock.play(tween(rock, { x: 2 }, { duration: 3.1, ease: "sineInOut", repeat: Infinity, yoyo: true }));
  const ships = [0, 1].map(() => ({ x: 0, lane: 0, health: 10, loaded: true }));
  return { frame: 0, clock, rock, ships, shots: [] };
}

/** Plays one frame, given each player's button, if any. */
export function step(duel, buttons) {
  buttons.forEach((button, player) => {
    if (button === "fire") fire(duel, player);
    else if (button) steer(duel, player, button === "left" ? -1 : 1);
  });
  duel.clock.advance(1 / 60);
  duel.frame++;
}

/** Gives a function that brings the duel back to now. The snapshot covers the springs, tweens and timers. */
export function remember(duel) {
  const snapshot = duel.clock.snapshot();
  const copies = [duel, ...duel.ships, ...duel.shots].map((object) => [object, { ...object }]);
  return () => {
    for (const [object, copy] of copies) Object.assign(object, copy);
    duel.clock.restore(snapshot);
  };
}

function steer({ clock, ships }, player, lanes) {
  const ship = ships[player];
  ship.lane = Math.max(-2, Math.min(ship.lane + lanes, 2));
  clock.play(spring(ship, { x: ship.lane }, { duration: 0.5, bounce: 0.3 }));
}

function fire(duel, player) {
  const ship = duel.ships[player];
  if (!ship.loaded) return;
  ship.loaded = false;
  duel.clock.after(0.45, bound(reload, ship));
  const shot = { player, x: ship.x, distance: 0 };
  duel.shots = [...duel.shots, shot];
  fly(duel, shot, 0.5, passRock);
}

function reload(ship) {
  ship.loaded = true;
}

function fly(duel, shot, distance, arrive) {
  duel.clock.play(tween(shot, { distance }, { duration: 0.37, onComplete: bound(arrive, duel, shot) }));
}

function passRock(duel, shot) {
  if (hits(duel, shot, duel.rock)) remove(duel, shot);
  else fly(duel, shot, 1, land);
}

function land(duel, shot) {
  const enemy = duel.ships[1 - shot.player];
  if (hits(duel, shot, enemy)) enemy.health = enemy.health > 1 ? enemy.health - 1 : 10;
  remove(duel, shot);
}

function hits({ clock }, shot, target) {
  // A shot arrives between two frames. This puts the target where it is at that instant.
  clock.sync(target);
  return Math.abs(target.x - shot.x) < 0.5;
}

function remove(duel, shot) {
  duel.shots = duel.shots.filter((other) => other !== shot);
}
