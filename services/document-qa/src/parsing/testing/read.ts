import type { ParsedDocument } from '../parsed-document.ts';
import { readDocument } from '../read-document.ts';

/** Reads a file in this process. */
export async function read(name: string, content: string | Uint8Array): Promise<ParsedDocument> {
  const reports = await Array.fromAsync(readDocument({ name, bytes: Buffer.from(content) }));
  const last = reports.at(-1);
  if (!last || !('document' in last)) throw new Error(`The reader of ${name} gave no document.`);
  return last.document;
}

/** A line for each block: "## Filter", "step 1. Lift the lid.". */
export async function outline(name: string, content: string | Uint8Array): Promise<string[]> {
  const { blocks } = await read(name, content);
  return blocks.map((block) => `${block.kind === 'heading' ? '#'.repeat(block.level) : block.kind} ${block.text}`);
}
