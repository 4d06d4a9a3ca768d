import { QuestionIntent, type ItemMention, type QuestionReading } from '@answergraph/contracts/nlu/v1/reading';
import type { Part } from '../questions/question.ts';
import { wordingOf, type Wording } from '../sameness/wording.ts';

export interface ReadPart extends Pick<Part, 'text' | 'aboutFit' | 'namesItem'> {
  /** nlu is not sure whether it asks about an item's fit, so neither a verdict nor a passage may be the reply. */
  readonly isDoubtful: boolean;
}

interface Span {
  readonly start: number;
  readonly end: number;
  readonly aboutFit: boolean;
  readonly isSure: boolean;
}

const minIntentConfidence = 0.7;

/** nlu's parts, made safe to reply to: a part too few closes a question half answered, and one too many answers a fragment. */
export function partsOf(text: string, language: string, reading: QuestionReading): ReadPart[] {
  const items = reading.items.filter(
    ({ model, domain, brand, yearFrom }) => model ?? (domain === 'car' && (brand ?? yearFrom)),
  );
  const itemsIn = ({ start, end }: Span): ItemMention[] =>
    items.filter((item) => item.start >= start && item.start < end);
  /** What a span says besides naming items. */
  const restOf = (span: Span): Wording => {
    const blanked = itemsIn(span).reduce(
      (rest, { start, end }) => rest.slice(0, start) + ' '.repeat(end - start) + rest.slice(end),
      text,
    );
    return wordingOf(blanked.slice(span.start, span.end), language);
  };

  const whole = { intent: reading.intent, confidence: reading.intentConfidence, start: 0, end: text.length };
  const given = (reading.parts.length > 1 ? reading.parts : [whole]).map(({ intent, confidence, start, end }): Span => {
    const span = {
      start,
      end,
      aboutFit: intent === QuestionIntent.COMPATIBILITY,
      isSure: confidence >= minIntentConfidence,
    };
    const { terms, relation, isOpen } = restOf(span);
    // "Will they go on my Civic?" names an item and nothing else.
    const asksOnlyOfItem = itemsIn(span).length > 0 && terms.length === 0 && !isOpen && (relation ?? 'use') === 'use';
    return asksOnlyOfItem ? { ...span, aboutFit: true, isSure: true } : span;
  });
  const spans = joinFragments(text, given, restOf, itemsIn).flatMap((span) =>
    span.aboutFit ? withoutOtherQuestions(text, span, restOf, itemsIn) : span,
  );

  return spans.map((span) => {
    const { aboutFit, isSure } = span;
    const holdsItem = itemsIn(span).length > 0;
    // "I have a Gol 2012. Is it original? Does it fit?" names the item outside the part that asks about it.
    const elsewhere = aboutFit && !holdsItem ? items.map(({ start, end }) => text.slice(start, end)) : [];
    return {
      text: [spans.length === 1 ? text : text.slice(span.start, span.end), ...elsewhere].join(' ').trim(),
      aboutFit,
      namesItem: aboutFit && items.length > 0,
      isDoubtful: !isSure && (aboutFit || holdsItem),
    };
  });
}

type RestOf = (span: Span) => Wording;
type ItemsIn = (span: Span) => readonly ItemMention[];

/** Joins to the part before it one that cannot stand alone, as "plugs" in "does it come with screws and plugs?" */
function joinFragments(text: string, spans: readonly Span[], restOf: RestOf, itemsIn: ItemsIn): Span[] {
  return spans.reduce<Span[]>((joined, span) => {
    const last = joined.at(-1);
    if (!last) return [span];
    const { terms, relation } = restOf(span);
    const isNewSentence = /[.!?\n]/.test(text.slice(last.end - 1, span.start + 1));
    const isMidSentence =
      !last.aboutFit && !span.aboutFit && /^\p{L}\s+\p{L}$/u.test(text.slice(last.end - 1, span.start + 1));
    const isBare =
      itemsIn(span).length === 0 &&
      !relation &&
      (terms.length === 0
        ? !span.aboutFit
        : !isNewSentence && !last.aboutFit && terms.every(({ kind }) => kind !== 'property'));
    const isFitAgain = last.aboutFit && span.aboutFit;
    return isMidSentence || isBare || isFitAgain
      ? [...joined.slice(0, -1), { ...last, end: span.end }]
      : [...joined, span];
  }, []);
}

/** Where a second question may start: after a question mark, or at an "and" that a verb of asking follows. */
const nextQuestion =
  /\?+(?=[^?]*\p{L})|[ ,](?=and (?:is|are|do|does|can|will|how|what) |[ey] (?:é|es|tem|tiene|vem|viene|trae|qual|cuál) )/giu;

/** A sentence at the end of a part about fit that asks something and names no item is a part of its own. */
function withoutOtherQuestions(text: string, span: Span, restOf: RestOf, itemsIn: ItemsIn): Span[] {
  const own: Span[] = [];
  let fit = span;
  for (const { index, 0: mark } of [...text.slice(span.start, span.end).matchAll(nextQuestion)].reverse()) {
    const next = { start: span.start + index + 1, end: fit.end, aboutFit: false, isSure: true };
    if (itemsIn(next).length > 0) break;
    const { terms, relation } = restOf(next);
    // In "I have a Civic and will these pads fit?" the question about fit is itself what follows.
    const asks = mark.startsWith('?') ? text.slice(next.start, next.end + 1).includes('?') : relation !== 'use';
    if (!asks || terms.length === 0) continue;
    own.unshift(next);
    fit = { ...fit, end: next.start };
  }
  return [fit, ...own];
}
