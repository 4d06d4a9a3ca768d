import { pino, type Logger } from 'pino';
import { currentRequestId } from './telemetry/observe.ts';

export type Log = Logger;

/** JSON lines on standard error, which leaves standard output to what a command prints. */
export function createLog(level: string): Log {
  return pino(
    {
      level,
      base: null,
      mixin: () => ({ requestId: currentRequestId() }),
      timestamp: pino.stdTimeFunctions.isoTime,
      formatters: { level: (label) => ({ level: label }) },
    },
    // A log on a full disk loses lines instead of ending the service.
    pino.destination({ fd: 2, sync: true, maxLength: 2 ** 20 }).on('error', () => {}),
  );
}
