// The rollback loop. A peer plays ahead of the server, so its own presses show at once. It guesses that the other
// player pressed nothing, and plays again from any frame for which the server says otherwise.
import { checksum } from "escapement/state";
import { names, remember, step } from "./duel.js";

export class Peer {
  replayedFrames = 0;
  /** The frames that the server has not confirmed yet, oldest first: `{ buttons, goBack, checksum }`. */
  #guesses = [];

  constructor(duel) {
    this.duel = duel;
  }

  get framesAhead() {
    return this.#guesses.length;
  }

  /** Plays the next frame with the buttons that are known so far. */
  guess(buttons) {
    // Letting go of a snapshot is all that it takes to free it.
    const goBack = remember(this.duel);
    step(this.duel, buttons);
    this.#guesses.push({ buttons, goBack, checksum: checksum(this.duel, names) });
  }

  /** Takes the true buttons of the oldest unconfirmed frame, and gives this peer's checksum after that frame. */
  confirm(buttons) {
    if (this.framesAhead === 0) this.guess(buttons);
    const [oldest, ...later] = this.#guesses;
    if (buttons.some((button, player) => button !== oldest.buttons[player])) {
      oldest.goBack();
      this.replayedFrames += this.#guesses.length;
      this.#guesses = [];
      this.guess(buttons);
      for (const each of later) this.guess(each.buttons);
    }
    return this.#guesses.shift().checksum;
  }
}
