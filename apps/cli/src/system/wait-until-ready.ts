import { setTimeout } from 'node:timers/promises';

const reportMillis = 2_000;

/** Polls /readyz. While it takes long, as a first download of the models does, `report` hears each new reason. */
export async function waitUntilReady(url: string, report: (reason: string) => void = () => {}): Promise<void> {
  let reported = { at: Date.now(), reason: '' };
  for (;;) {
    const response = await fetch(`${url}/readyz`);
    const { reason = '' } = (await response.json()) as { reason?: string };
    if (response.ok) return;
    if (reason !== reported.reason && Date.now() - reported.at > reportMillis) {
      reported = { at: Date.now(), reason };
      report(reason);
    }
    await setTimeout(50, undefined);
  }
}
