/** Stands in for a long way over the internet: what is put on it happens `lag` frames later, and in order. */
export class SlowLine {
  lag = 6;
  #frame = 0;
  #underWay = [];

  put(deliver) {
    this.#underWay.push({ due: this.#frame + this.lag, deliver });
  }

  /** Lets one frame pass. */
  tick() {
    while (this.#underWay[0]?.due <= this.#frame) this.#underWay.shift().deliver();
    this.#frame++;
  }
}
