import { findDenial } from './notes.ts';
import type { Remark } from './remarks.ts';

export const hasYear = (text: string): boolean => /\b(?:19|20)\d\d\b/.test(text);

function spelledOut(cell: string): string {
  return cell
    .replace(/\bw\/o\b/gi, 'without')
    .replace(/\bw\/ ?/gi, 'with ')
    .replace(/[✗✘❌]/g, ' not ');
}

/** A spaced slash or dash ends a clause only after a name with its years, so "Gol / Voyage 2010" stays whole. */
export function clausesOf(cell: string): string[] {
  const outsideBrackets = String.raw`(?![^()]{0,200}\))`;
  const sentences = spelledOut(cell).split(
    new RegExp(String.raw`(?:[;|\r\n•]|(?<=\d|\p{L}{5}|\))\.\s+(?=\p{L}))${outsideBrackets}`, 'u'),
  );
  return sentences.flatMap((sentence) => {
    const clauses = [''];
    for (const piece of sentence.split(new RegExp(String.raw`(?= [/–-] \p{L}{2})${outsideBrackets}`, 'u'))) {
      const last = clauses.pop() ?? '';
      const end = last.slice(-100);
      clauses.push(
        ...(/\p{L}.* '?(?:19|20)?\d\d\b/u.test(end) && (hasYear(piece) || findDenial(end) || /\d\d\b/.test(piece))
          ? [last, piece.slice(3)]
          : [last + piece]),
      );
    }
    return clauses.filter((clause) => clause.trim());
  });
}

/** Blanks out what stands in brackets or after "except", so that it is not taken for something that fits. */
export function partAsides(clause: string): { names: string; asides: Remark[] } {
  const asides: Remark[] = [];
  const unbracketed = clause.replace(/\(([^()]*)\)/g, (aside, text: string, start: number) => {
    const isYears = /^[\d\s/>+–-]+(?:(?:a|to|al|at[eé]) [\d/]+)?$/.test(text);
    if (!isYears) asides.push({ start, text });
    return isYears ? ` ${text} ` : ' '.repeat(aside.length);
  });
  const denial = findDenial(unbracketed);
  if (!denial) return { names: unbracketed, asides };
  const before = asides.filter(({ start }) => start < denial.start);
  return {
    names: unbracketed.slice(0, denial.start),
    asides: [...before, { start: denial.start, text: clause.slice(denial.start) }],
  };
}
