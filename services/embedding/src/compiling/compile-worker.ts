// A thread that compiles one model and ends, which keeps the work and its garbage away from the serving thread.
import { workerData } from 'node:worker_threads';
import { compileModel, type Compilation } from './compile-model.ts';

await compileModel(workerData as Compilation);
