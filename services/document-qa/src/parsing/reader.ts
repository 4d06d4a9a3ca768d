import { Fault } from '@answergraph/service/fault';
import type { ParsedDocument } from './parsed-document.ts';

export interface ManualFile {
  readonly name: string;
  readonly bytes: Uint8Array;
}

/** What the parsing process sends back: progress from 0 to 1, and at last the document. */
export type Report = { readonly progress: number } | { readonly document: ParsedDocument };

export function unreadable(file: ManualFile, cause: string): Fault {
  return new Fault('FILE_UNREADABLE', `${file.name} ${cause}`);
}

export function tooLarge(file: ManualFile, cause: string): Fault {
  return new Fault('FILE_TOO_LARGE', `${file.name} ${cause}`);
}
