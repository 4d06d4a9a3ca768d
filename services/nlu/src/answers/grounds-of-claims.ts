import type { AnswerLabel } from '../classifier/labels.ts';
import { hasCue, hasKind } from '../reading/clauses.ts';
import { isContent, isIn, numberKey, wordsBefore, type Word } from '../wording/words.ts';
import { hasYears } from './relation.ts';
import type { Saying } from './sayings.ts';
import type { Placed, Setting, Stance } from './stance.ts';

const isWorking = ({ key }: Word): boolean => /^(work|funcion)/.test(key);

/** In "the buttons work" and "wireless charging | works" it is not the product that works. */
function hasOtherSubject({ saying, index, scope }: Placed, { sayings, question }: Setting): boolean {
  const { words, link } = saying;
  const before = sayings[index - 1];
  const verb = words.findLastIndex(({ kind }) => kind === 'fit');
  const isCutOff = link === 'none' && words[0]?.gap === 'space' && before?.link === 'sentence';
  const lead = [...(isCutOff ? before.words : []), ...words.slice(0, Math.max(0, verb))];
  const subject = lead.filter(({ kind }) => !['will', 'not', 'be', 'also'].includes(kind));
  const isNoun =
    subject.length > 1 && subject.every(({ kind, key }) => (kind === '' && key !== numberKey) || kind === 'the');
  // Asked about the fit, one who names the item is answering that, whatever they call the product.
  const hasArticle = subject[0]?.kind === 'the';
  const isSure =
    scope === 'unnamed'
      ? hasArticle || words.some(isWorking) || lead.at(-1)?.kind === 'will'
      : hasArticle && question.intent === 'OTHER';
  return verb >= 0 && isNoun && isSure && !subject.some((word) => word.cue === 'product' || isIn(question.title, word));
}

/** "It fits in the glove box": what it fits is named, and is nothing known. */
function hasOtherObject({ words }: Saying, { question }: Setting): boolean {
  const verb = words.findIndex(({ kind }) => kind === 'fit');
  const [first, ...rest] = words.slice(verb + 1).filter(({ kind }) => kind !== 'well');
  // In "no coinciden los agujeros" the subject comes last.
  if (first?.kind === 'the' && words[0]?.kind === 'not') return false;
  if (verb < 0 || !first || !['to', 'with', 'the'].includes(first.kind)) return false;
  const object = rest.filter(({ kind }) => kind !== 'the');
  const asked = question.items.map(({ model }) => model).join(' ');
  if (object.every((word) => isIn(asked, word))) return false;
  return object.some(isContent) && object.every((word) => ['', 'of'].includes(word.kind) && word.cue !== 'place');
}

/** In "my iPhone 5 case fit better" the item only says which case. */
function isOfOwnAccessory({ words }: Saying): boolean {
  const lead = wordsBefore(words, ({ kind }) => kind === 'fit');
  return lead[0]?.kind === 'mine' && lead.at(-2)?.kind === 'ITEM' && lead.at(-1)?.kind === '';
}

/** "They make one | that fits" and "any mat made for it will fit" describe a product that need not be this one. */
function describesSomeProduct({ words, link }: Saying, before: Saying | undefined): boolean {
  const [first, second, third] = words;
  if (first?.cue === 'relative' && second?.kind === 'fit')
    return (
      first.kind === 'wh' ||
      (link === 'none' && before?.label === 'remark' && hasKind(before, 'the') && !hasKind(before, 'this'))
    );
  if (first?.kind === 'the' && second?.cue === 'relative') return third?.kind === 'fit' && link !== 'none';
  const lead = wordsBefore(words, ({ kind }) => kind === 'fit');
  if (
    lead.at(-1)?.cue === 'relative' &&
    lead.at(-3)?.kind === 'the' &&
    !hasKind({ words: lead.slice(0, -1) }, 'this', 'be', 'yes', 'ITEM')
  )
    return true;
  const asksWhich = words.some(
    (word, at) => word.kind === 'wh' && words[at + 1]?.kind === '' && words[at + 2]?.kind === 'fit',
  );
  return asksWhich || (first?.kind === 'all' && third?.kind === 'made');
}

/** "It doesn't work very well" is a complaint. */
function isOfDegree({ words }: Saying, next: Saying | undefined): boolean {
  const verb = words.findIndex(isWorking);
  return verb >= 0 && (words[verb + 1] ?? (next?.link === 'none' ? next.words[0] : undefined))?.cue === 'degree';
}

/** "It works with HP printers" does not say with which. */
function namesOnlyBrands({ items }: Saying): boolean {
  return items.every((item) => item.brand !== undefined && item.model === undefined && !hasYears(item));
}

/** Whether a yes or no with a verb is said of this product and of the asked item. */
export function groundedClaim(label: AnswerLabel, placed: Placed, setting: Setting): Stance | undefined {
  const { saying, index, scope } = placed;
  const next = setting.sayings[index + 1];
  if (wordsBefore(saying.words, ({ kind }) => kind === 'fit').some(({ cue }) => cue === 'wish')) return 'qualm';
  if (describesSomeProduct(saying, setting.sayings[index - 1])) return 'silent';
  // "Não serve de 2009 a 2012 somente" lacks the comma that would say which way it goes.
  if (label === 'misfits' && scope !== 'unnamed' && saying.words[0]?.kind === 'not' && hasKind(saying, 'only'))
    return 'qualm';
  const isYetToTry = hasCue(saying, 'plan') && saying.isOwn;
  if (isYetToTry || hasCue(saying, 'failure') || isOfOwnAccessory(saying)) return label === 'fits' ? 'silent' : 'qualm';
  // "They say that it won't, but it fit mine."
  if (label === 'fits' && scope === 'unnamed' && saying.isOwn && saying.link === 'but') return 'doubt';
  if (scope === 'covers' && namesOnlyBrands(saying)) {
    const isSweeping =
      label === 'fits' ? hasKind(saying, 'all', 'yours', 'yes') : hasKind(saying, 'fit', 'misfit', 'made');
    return saying.isOwn || !isSweeping ? 'silent' : undefined;
  }
  if (hasKind(saying, 'yes', 'yours')) return undefined;
  if (label === 'fits' && scope === 'unnamed' && hasKind(saying, 'most')) return 'support';
  // A part that doesn't fit is a no for the whole, though a feature that doesn't work is not.
  const isOfPart = label === 'misfits' && !saying.words.some(isWorking) && setting.question.intent === 'COMPATIBILITY';
  if ((!isOfPart && hasOtherSubject(placed, setting)) || (scope === 'unnamed' && hasOtherObject(saying, setting)))
    return label === 'fits' ? 'support' : 'qualm';
  return label === 'misfits' && isOfDegree(saying, next) ? 'qualm' : undefined;
}
