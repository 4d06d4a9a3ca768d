import { Pool } from 'undici';
import { cpuMillisOf } from '../process-usage.ts';
import type { Fit } from './parts-catalogue.ts';

export interface Target {
  readonly url: string;
  readonly key: string;
  /** The processes that serve it. */
  readonly pids: readonly number[];
}

export interface Speed {
  readonly perSecond: number;
  /** The serving processes' processor time for one request, which a busy machine changes far less. */
  readonly cpuMicros: number;
}

const connections = 32;
const query =
  'query ($input: CompatibilityInput!) { compatibility(input: $input) { verdict reply conditions evidence { id type source } } }';

/** Three of four are about a year that a fact names, and the others about the year after. */
export function requestsAbout(fits: readonly Fit[], form: 'item' | 'words'): string[] {
  return fits.map((_, index) => {
    const { sku, brand, model, year: stated } = fits[(index * 7_919) % fits.length] as Fit;
    const year = stated + Number(index % 4 === 0);
    const questions = [
      `Hi, does this fit my ${year} ${brand} ${model}?`,
      `Bom dia, serve no ${brand} ${model} ano ${year}?`,
      `¿Le queda al ${brand} ${model} ${year}?`,
    ];
    const asked = form === 'item' ? { item: { brand, model, year } } : { question: questions[index % 3] };
    return JSON.stringify({ query, variables: { input: { sku, ...asked } } });
  });
}

let sent = 0;

/** Keeps every connection busy for so long and for at least `least` requests. Throws unless each reply is a verdict, and most say that it fits. */
export async function measure(
  { url, key, pids }: Target,
  requests: readonly string[],
  seconds: number,
  least = 0,
): Promise<Speed> {
  const pool = new Pool(new URL(url).origin, { connections });
  const headers = { 'content-type': 'application/json', authorization: `Bearer ${key}` };
  const [start, cpuBefore] = [performance.now(), cpuMillisOf(pids)];
  let [answered, fitting] = [0, 0];
  const keepAsking = async (): Promise<void> => {
    while (answered < least || performance.now() - start < seconds * 1000) {
      const { body } = await pool.request({
        path: '/graphql',
        method: 'POST',
        headers,
        body: requests[sent++ % requests.length],
      });
      const reply = await body.text();
      if (!reply.includes('"verdict"') || reply.includes('"errors"')) throw new Error(`Not a verdict: ${reply}`);
      answered++;
      if (reply.includes('"FITS"')) fitting++;
    }
  };
  await Promise.all(Array.from({ length: connections }, keepAsking));
  const speed = {
    perSecond: (answered * 1000) / (performance.now() - start),
    cpuMicros: ((cpuMillisOf(pids) - cpuBefore) * 1000) / answered,
  };
  await pool.close();
  // Throws if one has ended, whose time would be missing.
  for (const pid of pids) process.kill(pid, 0);
  if (fitting < answered * 0.7) throw new Error(`Only ${fitting} of ${answered} verdicts were FITS.`);
  return speed;
}
