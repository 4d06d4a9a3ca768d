// A thread of its own, since a busy task never lets the main one run. Resident memory counts Buffers and WebAssembly,
// which V8's heap limit does not. It is JavaScript so that the thread need not load the type stripper.
import { writeSync } from 'node:fs';
import { workerData } from 'node:worker_threads';

const { maxBytes, parentId, outOfMemory } = workerData;

setInterval(() => {
  const isOverLimit = process.memoryUsage.rss() > maxBytes;
  if (isOverLimit) writeSync(2, outOfMemory);
  if (isOverLimit || process.ppid !== parentId) process.kill(process.pid, 'SIGKILL');
}, 25);
