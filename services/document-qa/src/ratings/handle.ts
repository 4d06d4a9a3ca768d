import { Fault } from '@answergraph/service';
import { z } from 'zod';
import type { Answer } from '../answers/answer.ts';
import { findDocument } from '../documents/documents.ts';
import type { Manuals } from '../library/manuals.ts';
import { openManual, type OpenSentence } from '../outline/open-manual.ts';
import type { Db } from '../tables.ts';

const handleParts = z.tuple([z.string().regex(/^[^\0]+$/), z.int(), z.int()]);
const field = ['input', 'handle'];

/** Answers are not stored. A handle only points into the manual, so whoever rates cannot put words in its mouth. */
export function handleOf({ source: { document }, best }: Answer): string {
  return Buffer.from(JSON.stringify([document.key, document.editionId, best.position])).toString('base64url');
}

function decode(handle: string): z.infer<typeof handleParts> {
  try {
    return handleParts.parse(JSON.parse(Buffer.from(handle, 'base64url').toString()));
  } catch (cause) {
    throw new Fault('INVALID_INPUT', 'input.handle is not the `handle` of an answer.', { field, cause });
  }
}

export function staleHandle(): Fault {
  return new Fault('NOT_FOUND', 'The manual has been replaced or deleted since this answer was given.', { field });
}

export async function sentenceAt(db: Db, manuals: Manuals, storeId: string, handle: string): Promise<OpenSentence> {
  const [key, editionId, position] = decode(handle);
  const document = await findDocument(db, storeId, key);
  if (document?.editionId !== editionId) throw staleHandle();
  const manual = await openManual(manuals, document);
  const sentence = manual.graph.sentences[position];
  if (!sentence) throw staleHandle();
  return { ...manual, sentence };
}
