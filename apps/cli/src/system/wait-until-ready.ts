import { setTimeout } from 'node:timers/promises';
import { Fault } from '@answergraph/service/fault';

const reportMillis = 2_000;

/** Polls /readyz. While it takes long, as a first download of the models does, `report` hears each new reason. */
export async function waitUntilReady(url: string, report: (reason: string) => void = () => {}): Promise<void> {
  let reported = { at: Date.now(), reason: '' };
  for (;;) {
    const response = await fetch(`${url}/readyz`);
    const { code, reason = '' } = (await response.json()) as { code?: string; reason?: string };
    if (response.ok) return;
    if (code === 'MODEL_UNAVAILABLE') throw new Fault(code, reason);
    if (reason !== reported.reason && Date.now() - reported.at > reportMillis) {
      reported = { at: Date.now(), reason };
      report(reason);
    }
    await setTimeout(50);
  }
}
