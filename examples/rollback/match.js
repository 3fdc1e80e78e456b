// The same loop with no sockets: two peers play ten seconds of random presses, and hear of each other's 8 frames late.
import { checksum } from "escapement/state";
import { BUTTONS, makeDuel, names, step } from "./duel.js";
import { Peer } from "./peer.js";

const stateOf = (duel) => ({ ships: duel.ships, checksum: checksum(duel, names) });

/** Returns each peer's final state and count of replayed frames, and the state of a game that had no lag. */
export function playMatch(seed) {
  const randomButton = () => {
    seed = (seed * 48271) % 2147483647;
    return [...BUTTONS, "fire", "fire"][seed % 60] ?? null;
  };
  const frames = Array.from({ length: 600 }, () => [randomButton(), randomButton()]);
  const withoutLag = makeDuel();
  for (const buttons of frames) step(withoutLag, buttons);

  const peers = [0, 1].map((player) => {
    const peer = new Peer(makeDuel());
    for (const buttons of frames) {
      for (const ahead of frames.slice(peer.duel.frame, peer.duel.frame + 8 - peer.framesAhead)) {
        peer.guess(ahead.map((button, seat) => (seat === player ? button : null)));
      }
      peer.confirm(buttons);
    }
    return peer;
  });
  return {
    states: peers.map(({ duel }) => stateOf(duel)),
    replayed: peers.map((peer) => peer.replayedFrames),
    withoutLag: stateOf(withoutLag),
  };
}
