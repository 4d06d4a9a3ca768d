import { isContent, isIn, isPlaceholder, wordsBefore } from '../wording/words.ts';
import { isAboutFit, type QuestionClause } from './asked-items.ts';
import { hasCue, hasKind } from './clauses.ts';

function isOfFeature({ words }: QuestionClause, title: string): boolean {
  const verb = words.findIndex(({ kind }) => kind === 'fit');
  const item = words.findIndex(isPlaceholder);
  if (verb < 0) {
    // "Has anyone tried it?"
    if (hasCue({ words }, 'anyone')) return true;
    const lead = wordsBefore(words, isPlaceholder);
    return (
      words[0]?.kind === 'will' &&
      words[1]?.kind === 'this' &&
      !hasKind({ words }, 'install', 'use', 'made') &&
      lead.filter(isContent).length > 1
    );
  }
  // "Will my iPhone fit in the dock?"
  if (item >= 0 && item < verb) {
    const [to, article, noun] = words.slice(verb + 1);
    return to?.kind === 'to' && article?.kind === 'the' && noun !== undefined && isContent(noun) && !isIn(title, noun);
  }
  // "Does it work with the subwoofer in a Civic?"
  const between = words.slice(verb + 1, Math.max(0, item));
  const namesPlace = between.some((word, at) => isContent(word) && ['to', 'of'].includes(between[at + 1]?.kind ?? ''));
  if (namesPlace && !between.some((word) => word.kind === 'this' || word.cue === 'place' || isIn(title, word)))
    return true;
  // "Does Touch ID work?"
  const subject = words.slice(1, verb);
  const isNoun = subject.length > 1 && subject.every(({ kind }) => kind === '' || kind === 'the');
  return words[0]?.kind === 'will' && isNoun && !subject.some((word) => isIn(title, word));
}

/** "Does it rattle on a Civic?" is worded like a question about fit, but its verb is another. */
export function hasOtherVerb(clause: QuestionClause): boolean {
  const { words } = clause;
  const lead = wordsBefore(words, isPlaceholder);
  const isAsked = words[0]?.kind === 'will' && words[1]?.kind === 'this' && !clause.isTaught;
  const saysFit = hasKind(clause, 'fit', 'install', 'use', 'made', 'be', 'match') || hasCue(clause, 'attaching');
  return isAsked && !saysFit && lead.some(isContent) && !hasKind({ words: lead.slice(1) }, 'will');
}

/** Whether the question is about something more than the fit: "will it fast charge a Galaxy S8?". */
export function asksOfFeature(clauses: readonly QuestionClause[], title: string): boolean {
  const asking = clauses.filter(isAboutFit);
  return asking.length > 0 && asking.every((clause) => isOfFeature(clause, title));
}
