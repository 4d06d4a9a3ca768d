import { QuestionIntent, type QuestionReading } from '@answergraph/contracts/nlu/v1/reading';
import type { Caller } from '@answergraph/service';
import type { Desk } from '../desk.ts';
import { wholeText, type Part, type Question } from '../questions/question.ts';
import { languageOf } from '../sameness/language.ts';

export interface ReadPart extends Pick<Part, 'text' | 'aboutFit' | 'namesItem'> {
  /** nlu is not sure whether it asks about an item's fit, so neither a verdict nor a passage may be the reply. */
  readonly isDoubtful: boolean;
}

export interface Reading {
  readonly language: string;
  readonly parts: readonly ReadPart[];
}

const minIntentConfidence = 0.7;

/** What a question asks. A follow-up to a question about fit adds to that part, unless it asks something new. */
export async function readParts(
  desk: Desk,
  caller: Caller,
  question: Pick<Question, 'text' | 'followUps'>,
): Promise<Reading> {
  const read = async (text: string): Promise<Reading> => {
    const { reading } = await desk.reading.readQuestion(caller, { text }, { timeoutMillis: 3_000 });
    return { language: languageOf(text, reading?.language), parts: reading ? partsOf(text, reading) : [] };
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

function partsOf(text: string, { parts, items, intent, intentConfidence }: QuestionReading): ReadPart[] {
  const spans = parts.length > 1 ? parts : [{ intent, confidence: intentConfidence, start: 0, end: text.length }];
  const named = items.filter(({ model, domain }) => model !== undefined || domain === 'car');
  return spans.map((part) => {
    const aboutFit = part.intent === QuestionIntent.COMPATIBILITY;
    const holdsItem = named.some(({ start }) => start >= part.start && start < part.end);
    const isSure = part.confidence >= minIntentConfidence;
    // "I have a Gol 2012. Is it original? Does it fit?" names the item outside the part that asks about it.
    const elsewhere = aboutFit && !holdsItem ? named.map(({ start, end }) => text.slice(start, end)) : [];
    return {
      text: [text.slice(part.start, part.end).trim(), ...elsewhere].join(' '),
      aboutFit,
      namesItem: aboutFit && named.length > 0,
      isDoubtful: !isSure && (aboutFit || holdsItem),
    };
  });
}
