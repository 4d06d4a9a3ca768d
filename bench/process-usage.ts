// What Linux says of a running process.
import { globSync, readFileSync } from 'node:fs';

/** A process may end between being listed and being read. */
function read(path: string): string {
  try {
    return readFileSync(path, 'utf8');
  } catch {
    return '';
  }
}

export function withChildren(pid: number): number[] {
  const children = globSync(`/proc/${pid}/task/*/children`).flatMap((path) => read(path).match(/\d+/g) ?? []);
  return [pid, ...children.map(Number).flatMap(withChildren)];
}

/** With that of the children that have ended. */
export function cpuMillisOf(pids: readonly number[]): number {
  const ticks = pids.flatMap((pid) => read(`/proc/${pid}/stat`).split(') ')[1]?.split(' ').slice(11, 15) ?? []);
  return ticks.reduce((total, field) => total + 10 * Number(field), 0);
}

/** VmRSS is what is resident and VmHWM its peak; both count shared pages in each process, and Pss counts them once. */
export function bytesOf(pids: readonly number[], measure: 'VmRSS' | 'VmHWM' | 'Pss'): number {
  const file = measure === 'Pss' ? 'smaps_rollup' : 'status';
  const pattern = new RegExp(`^${measure}:\\s+(\\d+)`, 'm');
  return pids.reduce((total, pid) => total + 1_024 * Number(pattern.exec(read(`/proc/${pid}/${file}`))?.[1] ?? 0), 0);
}
