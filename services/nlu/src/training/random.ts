/** The same numbers on every machine, so that every build trains the same models. */
export class Random {
  #state = 1;

  /** From 0 up to 1, by the Park-Miller generator. */
  next(): number {
    this.#state = (this.#state * 48_271) % 2_147_483_647;
    return this.#state / 2_147_483_647;
  }

  below(count: number): number {
    return Math.floor(this.next() * count);
  }

  pick<Each>(all: readonly Each[]): Each {
    const picked = all[this.below(all.length)];
    if (picked === undefined) throw new Error('There is nothing to pick from.');
    return picked;
  }

  shuffled<Each>(all: readonly Each[]): Each[] {
    return all
      .map((each) => ({ each, place: this.next() }))
      .sort((one, other) => one.place - other.place)
      .map(({ each }) => each);
  }
}
