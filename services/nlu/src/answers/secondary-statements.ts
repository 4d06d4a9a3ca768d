import type { ItemMention } from '@answergraph/domains';
import type { AnswerLabel } from '../classifier/labels.ts';
import { hasKind } from '../reading/clauses.ts';
import { withTrailingEngine } from './named-items.ts';
import { hasYears, relationOf } from './relation.ts';
import type { Saying } from './sayings.ts';
import type { Setting, Stance } from './stance.ts';
import type { Statement } from './statements.ts';
import { verdictOn, type Vote } from './verdict.ts';

const intentOfLabel: Partial<Record<AnswerLabel, Statement['intent']>> = {
  fits: 'FULL',
  only: 'FULL',
  'made-for': 'FULL',
  misfits: 'NONE',
};
const reservations: readonly Stance[] = ['condition', 'limit', 'doubt', 'qualm'];
const mostSecondaryItems = 50;
const mostUnreadNames = 2;

function repeatsAsked(item: ItemMention, { question, catalogue }: Setting): boolean {
  const hasSameYears = (asked: ItemMention): boolean =>
    !hasYears(item) || (item.yearFrom === asked.yearFrom && item.yearTo === asked.yearTo);
  return (
    question.intent === 'COMPATIBILITY' &&
    question.items.some(
      (asked) => item.model === asked.model && hasSameYears(asked) && relationOf(item, asked, catalogue) !== 'apart',
    )
  );
}

/** An answer may name in full what the question misspelt or left without a year; the question's details still hold. */
function heldToQuestion(item: ItemMention, { question }: Setting): ItemMention {
  const mayBeSame = (asked: ItemMention): boolean =>
    hasYears(asked)
      ? asked.yearFrom === item.yearFrom && (asked.model === undefined || asked.confidence < 0.8)
      : asked.model === item.model;
  const attributes = question.items.filter(mayBeSame).flatMap((asked) => Object.entries(asked.attributes));
  return { ...item, attributes: { ...Object.fromEntries(attributes), ...item.attributes } };
}

/** Of the clauses that name no item, only a reservation reaches beyond what was asked. */
function speaksOfOther({ saying, scope, stance }: Vote, own: Saying): boolean {
  if (scope !== 'unnamed') return saying === own || scope !== 'apart';
  const isAfter = saying.start > own.start;
  if (stance === 'doubt')
    return saying.sentence === own.sentence && own.link !== 'but' && (!isAfter || saying.link !== 'but');
  return reservations.includes(stance) && (stance !== 'qualm' || (isAfter && saying.sentence === own.sentence));
}

/** In "2010 to 2015, if it is the 1.6" the years hold on a condition, even for a shopper who meets it. */
function limitsVersion(saying: Saying, own: Saying): boolean {
  const namesVersion = saying.items.some(({ attributes }) => Object.keys(attributes).length > 0);
  const isLimit = saying.label === 'if' || (saying !== own && (saying.label === 'only' || hasKind(saying, 'except')));
  const isCarried = hasKind(own, 'also') && saying.label === 'only' && saying.start < own.start;
  return namesVersion && isLimit && !isCarried && own.items.some(hasYears);
}

/** Asked "does it block the flash?", "not on my Galaxy" borrows the question's verb, and so says nothing of fit. */
function standsAlone(saying: Saying, { question, sayings }: Setting): boolean {
  const asksYesOrNo = question.clauses.some((clause) => clause.belief.label === 'other' && !hasKind(clause, 'wh'));
  if (question.intent === 'COMPATIBILITY' || !asksYesOrNo) return true;
  const said = hasKind(saying, 'also') ? sayings.filter(({ start }) => start <= saying.start) : [saying];
  const isOfProduct = saying.label !== 'misfits' && saying.words[0]?.kind === 'this' && hasKind(saying, 'be');
  return isOfProduct || said.some((each) => hasKind(each, 'fit', 'misfit', 'install', 'use', 'made'));
}

/**
 * What an answer says of items beyond those asked about. Left out are an open range, whose end nobody knows,
 * and an owner's range, which is of time or hearsay: one owns a car of one year.
 */
export function secondaryStatements(setting: Setting, conditional: readonly ItemMention[]): Statement[] {
  const isIdentifiable = (item: ItemMention): boolean =>
    hasYears(item) || !setting.catalogue.domain(item.domain)?.identifiedBy.includes('year');
  // In "only the 2010 to 2015 with the 1.6" the range is part of the condition.
  const isCondition = (item: ItemMention, own: Saying): boolean =>
    conditional.some((asked) => relationOf(item, asked, setting.catalogue) === 'narrower') ||
    setting.sayings.some((saying) => limitsVersion(saying, own));
  const named = setting.sayings.flatMap((saying) => saying.items.map((item) => ({ saying, item })));
  // Where several names of a list were not understood, its years may have gone to the wrong models.
  const unreadNames = new Set(named.map(({ item }) => item.unread.join()).filter(Boolean));
  if (unreadNames.size > mostUnreadNames) return [];
  return named
    .filter(
      ({ saying, item }) =>
        intentOfLabel[saying.label] &&
        standsAlone(saying, setting) &&
        (saying.isOwn || !saying.isQualified) &&
        item.model !== undefined &&
        isIdentifiable(item) &&
        !repeatsAsked(item, setting) &&
        !isCondition(item, saying),
    )
    .filter(({ item }) => (item.yearFrom === undefined) === (item.yearTo === undefined))
    .filter(({ saying, item }) => !saying.isOwn || item.yearFrom === item.yearTo)
    .slice(0, mostSecondaryItems)
    .filter(({ item }, at, all) => all.findIndex((other) => other.item === item) === at)
    .flatMap(({ saying, item }) => {
      const { intent, confidence } = verdictOn(item, setting, (vote) => speaksOfOther(vote, saying));
      return intent === intentOfLabel[saying.label]
        ? [
            {
              intent,
              confidence,
              item: heldToQuestion(withTrailingEngine(item, saying.items), setting),
              secondary: true,
            },
          ]
        : [];
    });
}
