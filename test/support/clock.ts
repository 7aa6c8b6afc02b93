/** A clock for tests. Time passes only by looking at it and by running what is due. */
export class FakeClock {
  time = 0;
  waiting = [];

  constructor(readonly msPerLook = 0.01) {}

  now = () => (this.time += this.msPerLook);

  after(ms, callback) {
    this.waiting.push({ due: this.time + Math.max(0, ms), callback });
  }

  /** Runs callbacks until none is left or `isDone` holds. */
  run(isDone = () => false) {
    for (let count = 0; this.waiting.length > 0 && !isDone(); count++) {
      if (count > 1e6) throw new Error('It never comes to rest.');
      const { due, callback } = this.waiting.sort((a, b) => a.due - b.due).shift();
      this.time = Math.max(this.time, due);
      callback();
    }
  }
}
