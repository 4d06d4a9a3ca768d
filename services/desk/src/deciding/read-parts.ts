import type { Caller } from '@answergraph/service';
import type { Desk } from '../desk.ts';
import { wholeText, type Question } from '../questions/question.ts';
import { languageOf } from '../sameness/language.ts';
import { partsOf, type ReadPart } from './parts.ts';

export interface Reading {
  readonly language: string;
  readonly parts: readonly ReadPart[];
}

/** What a question asks. A follow-up to a question about fit adds to that part, unless it asks something new. */
export async function readParts(
  desk: Desk,
  caller: Caller,
  question: Pick<Question, 'text' | 'followUps'>,
): Promise<Reading> {
  const read = async (text: string): Promise<Reading> => {
    const { reading } = await desk.reading.readQuestion(caller, { text }, { timeoutMillis: 3_000 });
    const language = languageOf(text, reading?.language);
    return { language, parts: reading ? partsOf(text, language, reading) : [] };
  };
  const first = await read(question.text);
  if (question.followUps.length === 0) return first;
  const fit = first.parts.find(({ aboutFit }) => aboutFit);
  if (!fit) return read(wholeText(question));

  const added = (await Promise.all(question.followUps.map(read))).flatMap(({ parts }) => parts);
  const asksAnew = (part: ReadPart): boolean => !part.aboutFit && !part.isDoubtful && part.text.includes('?');
  const details = added.filter((part) => !asksAnew(part));
  const text = [fit, ...details].map((part) => part.text).join(' ');
  const detailed = { ...fit, text, namesItem: fit.namesItem || details.some(({ namesItem }) => namesItem) };
  return {
    ...first,
    parts: [...first.parts.map((part) => (part === fit ? detailed : part)), ...added.filter(asksAnew)],
  };
}
