import { Fault } from './fault.ts';

/** Bounds the calls that one port works on at once, so that overload is refused at once instead of queued. */
export class Admission {
  readonly #limit: number;
  readonly #what: string;
  #inFlight = 0;

  constructor(limit: number, what = 'requests') {
    this.#limit = limit;
    this.#what = what;
  }

  async admit<Result>(work: () => Result | Promise<Result>): Promise<Result> {
    if (this.#inFlight >= this.#limit) {
      throw new Fault(
        'OVERLOADED',
        `The service is working on its limit of ${this.#limit} ${this.#what}. Try again shortly.`,
      );
    }
    this.#inFlight++;
    try {
      return await work();
    } finally {
      this.#inFlight--;
    }
  }
}
