import { median } from '@answergraph/cli';
import { bytesOf, withChildren } from '../process-usage.ts';
import { millisOf } from '../timing.ts';

export interface Cost {
  readonly millis: number;
  readonly peakMegabytes: number;
  /** How far the peak is above what was resident at the start. */
  readonly addedMegabytes: number;
}

const samplingMillis = 200;
const turnsOfQuery = 21;

/** Notes the time that work takes, and the memory of all the processes that this one has started, shared pages counted once. */
export class Meter {
  readonly costs = new Map<string, Cost>();

  async job(name: string, work: () => Promise<unknown>): Promise<void> {
    await this.#watch(name, () => millisOf(work));
  }

  /** Notes the median. */
  async query(name: string, work: (turn: number) => Promise<unknown>): Promise<void> {
    await this.#watch(name, async () => {
      const millis: number[] = [];
      for (let turn = 0; turn < turnsOfQuery; turn++) millis.push(await millisOf(() => work(turn)));
      return median(millis);
    });
  }

  async #watch(name: string, time: () => Promise<number>): Promise<void> {
    const megabytes = (): number => bytesOf(withChildren(process.pid).slice(1), 'Pss') / 1e6;
    const before = megabytes();
    let peak = before;
    using _ = setInterval(() => (peak = Math.max(peak, megabytes())), samplingMillis);
    const millis = await time();
    peak = Math.max(peak, megabytes());
    this.costs.set(name, { millis, peakMegabytes: peak, addedMegabytes: peak - before });
  }
}
