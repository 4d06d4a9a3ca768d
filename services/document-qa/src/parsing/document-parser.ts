import { Isolate, type IsolateOptions } from '@answergraph/files';
import type { ParsedDocument } from './parsed-document.ts';
import type { ManualFile, Report } from './reader.ts';

export interface ParseOptions {
  readonly signal?: AbortSignal | undefined;
  /** From 0 to 1. */
  readonly onProgress?: ((progress: number) => void) | undefined;
}

/** A step is one page, or a whole file without pages. The total leaves room for a scan of several hundred pages. */
const defaultLimits: IsolateOptions = { memoryMegabytes: 1024, stepMillis: 120_000, totalMillis: 3_600_000 };

/** Reads manuals one at a time, in a process that is ended when it passes a limit. */
export class DocumentParser {
  readonly #isolate: Isolate<ManualFile, Report>;

  constructor(limits: Partial<IsolateOptions> = {}) {
    this.#isolate = new Isolate(new URL('./parsing-process.ts', import.meta.url), { ...defaultLimits, ...limits });
  }

  /** Throws a Fault that names the cause if the file cannot be read. */
  async parse({ name, bytes }: ManualFile, { signal, onProgress }: ParseOptions = {}): Promise<ParsedDocument> {
    let document: ParsedDocument | undefined;
    for await (const report of this.#isolate.run({ name, bytes }, { name, signal })) {
      if ('document' in report) document = report.document;
      else onProgress?.(report.progress);
    }
    if (!document) throw new Error(`The reader of ${name} gave no document.`);
    return document;
  }

  close(): Promise<void> {
    return this.#isolate.close();
  }
}
