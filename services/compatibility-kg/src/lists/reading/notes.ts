import { maskPersonalDetails } from '@answergraph/privacy';
import * as phrases from './phrases.ts';

/**
 * What one remark of a seller means for the row beside it.
 * denial: the row does not fit. exception: something else, which `subject` names, does not.
 */
export type Note =
  | { readonly kind: 'harmless' | 'condition' | 'denial' | 'doubt'; readonly text: string }
  | { readonly kind: 'exception'; readonly text: string; readonly subject: string; readonly mayNameOthers: boolean };

/** Where a text turns to what does not fit. */
export function findDenial(text: string): { start: number; end: number; isExcept: boolean } | undefined {
  const folded = phrases.fold(text);
  const [denial, except] = [phrases.doesNotFit.exec(folded), phrases.except.exec(folded)];
  const first = denial && (!except || denial.index <= except.index) ? denial : except;
  return first ? { start: first.index, end: first.index + first[0].length, isExcept: first === except } : undefined;
}

export function readNotes(cell: string): Note[] {
  return maskPersonalDetails(cell)
    .split(/[;|\r\n]|(?<=[\p{L}\d]{4}|\))(?<![Ee]xcl)\.\s+(?=\p{Lu})/u)
    .map((text) => text.replace(/\s+/g, ' ').trim())
    .filter(Boolean)
    .map(readNote);
}

/** A remark that is not understood is a condition: quoting it needlessly costs less than a wrong "it fits". */
function readNote(text: string): Note {
  const folded = phrases.fold(text);
  if (phrases.saysNothing.test(folded) && !folded.includes('?')) return { kind: 'harmless', text };
  if (phrases.saysNotApplicable.test(folded)) return { kind: 'doubt', text };
  const denial = findDenial(text);
  if (denial) {
    const leads =
      /^\W*(?:(?:obs|atencao|atencion|note|nota|this|este|esta|part|item|produto|producto|peca|pieza)\W+)*$/.test(
        folded.slice(0, denial.start),
      );
    if (!denial.isExcept && leads && phrases.meansThisRow.test(folded.slice(denial.end)))
      return { kind: 'denial', text };
    if (!leads)
      return {
        kind:
          !denial.isExcept && phrases.meansThisRow.test(folded.slice(denial.end)) && !phrases.equipment.test(folded)
            ? 'doubt'
            : 'condition',
        text,
      };
    return { kind: 'exception', text, subject: text.slice(denial.end), mayNameOthers: !denial.isExcept };
  }
  if (phrases.saysNo.test(folded) || (phrases.doubt.test(folded) && !phrases.sale.test(folded)))
    return { kind: 'doubt', text };
  return { kind: isHarmless(folded) ? 'harmless' : 'condition', text };
}

function isHarmless(folded: string): boolean {
  if (phrases.saysAll.test(folded) || phrases.saysYes.test(folded)) return true;
  // Each part must be harmless by itself: "Promoção, 4 furos" is not.
  return folded.split(/, | - |[()]/).every((part) => {
    if (!part.trim() || phrases.quantity.test(part)) return true;
    const restricts = phrases.restriction.test(part);
    if (phrases.contents.test(part))
      return !phrases.restriction.test(part.replace(/\b(?:not|nao) (?=inclu|acompanha)/, ''));
    // "Carbon version" is a version of the part.
    if (phrases.equipment.test(phrases.description.test(part) ? part.replace(/\bvers\w+/, '') : part)) return false;
    if (phrases.needsWork.test(part)) return false;
    if (phrases.sale.test(part)) return isOnlyAboutSale(part, restricts);
    return (
      phrases.description.test(part) &&
      !restricts &&
      !/\b(?:com|con|with|w\/|c\/|para|for)(?![a-z]) ?(?!\d)\S/.test(part.replace('replacement for', ''))
    );
  });
}

/** "Sold in pairs only" is; "Available for the Sport only" and "Check fitment before shipping" are not. */
function isOnlyAboutSale(part: string, restricts: boolean): boolean {
  if (phrases.aboutFit.test(part) || /\b(?:antes|before)\b/.test(part)) return false;
  if (restricts && /\b(?:19|20)\d\d\b/.test(part)) return false;
  return !phrases.onlyIf.test(part) || phrases.termsOfSale.test(part);
}
