import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { decodeText } from '@answergraph/files';
import { Fault } from '@answergraph/service';
import { z } from 'zod';
import { filesIn } from '../files.ts';
import type { ManualFile } from '../ingest-manuals.ts';

const labelledQuestion = z
  .object({
    question: z.string().trim().min(1),
    document: z.string().normalize().nullish(),
    answers: z.array(z.string()),
  })
  .refine(({ document, answers }) => document || answers.length === 0, {
    path: ['document'],
    error: 'needed when there are answers',
  });

const goldFact = z.object({
  verdict: z.enum(['FULL', 'NONE', 'CONDITIONAL']),
  item: z.object({ brand: z.string().nullish(), model: z.string(), years: z.array(z.int()).default([]) }),
  secondary: z.boolean().default(false),
});

const labelledPair = z.object({
  language: z.string().optional(),
  product: z.object({ sku: z.string(), title: z.string().nullish() }),
  question: z.string(),
  answer: z.string(),
  facts: z.array(goldFact),
  tags: z.array(z.string()).default([]),
});

export type LabelledQuestion = z.infer<typeof labelledQuestion>;
export type GoldFact = z.infer<typeof goldFact>;
export type LabelledPair = z.infer<typeof labelledPair>;

export interface ManualsSet {
  /** Each is keyed by its path within documents/, with accents composed, which macOS may have left apart. */
  readonly documents: readonly ManualFile[];
  readonly questions: readonly LabelledQuestion[];
}

export function readManualsSet(dir: string): ManualsSet {
  const folder = join(dir, 'documents');
  const documents = filesIn(folder).map(({ key, path }) => ({ key: key.normalize(), path }));
  const questions = readJsonLines(join(dir, 'questions.jsonl'), labelledQuestion);
  const stray = questions.find(
    ({ document, answers }) => answers.length > 0 && !documents.some(({ key }) => key === document),
  );
  if (stray)
    throw new Fault(
      'INVALID_INPUT',
      `questions.jsonl names the document "${stray.document}", which is not in ${folder}.`,
    );
  return { documents, questions };
}

export function readFitmentSet(file: string): LabelledPair[] {
  return readJsonLines(file, labelledPair);
}

function readJsonLines<Line>(path: string, schema: z.ZodType<Line>): Line[] {
  const lines = decodeText(readFileSync(path))
    .split(/\r\n?|\n/)
    .flatMap((text, index) => {
      try {
        return text.trim() ? [schema.parse(JSON.parse(text))] : [];
      } catch (error) {
        const [issue] = error instanceof z.ZodError ? error.issues : [];
        const cause = issue
          ? `${issue.path.join('.')}: ${issue.message}`
          : 'not JSON. Each line must hold one JSON object.';
        throw new Fault('INVALID_INPUT', `${path}, line ${index + 1}: ${cause}`);
      }
    });
  if (lines.length === 0) throw new Fault('FILE_EMPTY', `${path} is empty.`);
  return lines;
}
