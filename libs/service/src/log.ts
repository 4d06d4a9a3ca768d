import { pino, type Logger } from 'pino';
import { currentRequestId } from './telemetry/observe.ts';

export type Log = Logger;

const destination = pino.destination({ fd: 2, sync: true, minLength: 8_192, maxLength: 2 ** 20 });
// A log on a full disk loses lines instead of ending the service.
destination.on('error', () => {});
let flushing: NodeJS.Immediate | undefined;

function flush(): void {
  flushing = undefined;
  destination.flush();
}
process.on('exit', flush);

/** One system call for all the lines of a turn of the event loop: one for each would be a tenth of a quick request. */
function write(line: string): void {
  destination.write(line);
  flushing ??= setImmediate(flush);
}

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
    { write },
  );
}
