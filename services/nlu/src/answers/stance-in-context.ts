import { nameKey, type ItemMention } from '@answergraph/domains';
import type { AnswerLabel } from '../classifier/labels.ts';
import { hasCue, hasKind } from '../reading/clauses.ts';
import type { Question } from '../reading/question.ts';
import { bareStance, isOtherMatter } from './bare-stance.ts';
import { ungroundedStance } from './grounds.ts';
import type { Saying } from './sayings.ts';
import { scopedStance } from './scoped-stance.ts';
import type { Placed, Setting, Stance } from './stance.ts';

/** What follows "but" takes something back, even where it is not understood. */
function isObjection(label: AnswerLabel, { saying, scope }: Placed): boolean {
  if (saying.link !== 'but' || (scope === 'apart' && label !== 'remark')) return false;
  if (label === 'check' || label === 'item') return true;
  return (label === 'remark' || label === 'courtesy') && !hasKind(saying, 'include', 'question');
}

/** "Go ahead" and "no problem" name no fit, so after talk of stock or shipping they are about that. */
function reassuresOfOtherMatter(saying: Saying, before: Saying | undefined, question: Question): boolean {
  if (!hasKind(saying, 'buy', 'can', 'problem') || hasKind(saying, 'fit', 'install', 'use', 'alter')) return false;
  const asksMore = question.parts.length > 1;
  if (isOtherMatter(before)) return asksMore || before?.sentence === saying.sentence || before?.label === 'shop';
  return asksMore && question.yesMeans === 'unclear' && !hasKind(saying, 'buy');
}

/** Where the clauses beside it change what a clause says. */
function stanceAmong(
  label: AnswerLabel,
  { saying, index, scope }: Placed,
  { sayings, question }: Setting,
): Stance | undefined {
  const [before, next] = [sayings[index - 1], sayings[index + 1]];
  if (label === 'fits' && scope === 'unnamed' && reassuresOfOtherMatter(saying, before, question)) return 'support';
  // "We have none for the Siena, only for the Palio" is about the stock.
  if (label === 'only' && before?.label === 'shop' && before.sentence === saying.sentence && !hasKind(saying, 'fit'))
    return 'qualm';
  // "It is not the right-hand one" answers the question's other part.
  const namesOnlySides = saying.items.every(
    ({ model, attributes }) => !model && Object.keys(attributes).join() === 'position',
  );
  if (scope === 'narrower' && namesOnlySides && question.parts.length > 1) return 'silent';
  // "I can't promise | delivery by Friday" doubts no fit.
  if (
    label === 'hedge' &&
    next?.link === 'none' &&
    next.label === 'shop' &&
    next.words[0]?.gap === 'space' &&
    !hasKind(saying, 'fit')
  )
    return 'silent';
  // "They told me that it fits, but it doesn't" ends its own doubt.
  const isRefuted = next?.label === 'denies' || (next?.label === 'misfits' && next.link === 'but');
  if (
    label === 'hedge' &&
    isRefuted &&
    hasKind(next, 'will') &&
    hasKind(saying, 'fit') &&
    !hasKind(saying, 'not', 'maybe', 'if')
  )
    return 'qualm';
  // "It should fit, since every 2006 has that engine."
  const givesReason = before?.label === 'likely' && saying.link === 'because' && scope === 'covers';
  if (givesReason && hasKind(saying, 'all', 'use') && !hasKind(saying, 'not', 'different', 'maybe', 'most'))
    return 'support';
  // "For yours the right one is in this other listing."
  if (label === 'elsewhere' && scope === 'covers' && hasKind(saying, 'well') && hasKind(saying, 'be')) return 'hint';
  // "No, halogen only" gives the reason for its no.
  const isReason = scope === 'unnamed' && before?.label === 'denies' && !hasKind(saying, 'if', 'unless');
  if (label === 'if' && isReason) return 'limit';
  // "No, you would have to change the whole front" does too.
  const followsNo = before && ['denies', 'misfits'].includes(before.label) && !hasKind(before, 'well', 'without');
  if (label === 'needs' && followsNo && saying.link !== 'but' && hasCue(saying, 'unreal')) return 'limit';
  // "V8 only, so yours is fine" has settled its own condition.
  const isSettled = next?.link === 'because' && next.label === 'fits' && hasKind(next, 'yours');
  if (label === 'only' && scope === 'narrower' && isSettled) return 'within';
  // "It depends" is no hedge when the answer goes on to say on what.
  const isExplained = next && (next.label === 'if' || (['fits', 'only'].includes(next.label) && next.items.length > 0));
  return label === 'hedge' && isExplained && hasKind(saying, 'depends') && !hasKind(saying, 'maybe')
    ? 'limit'
    : undefined;
}

/** "If it is not the 1.6" and "it only won't fit the ones with ABS" are conditions, whatever they name. */
function isNegativeCondition(label: AnswerLabel, { saying, scope }: Placed): boolean {
  if (label === 'if') return hasKind(saying, 'not', 'except', 'unless');
  return label === 'unless' && scope !== 'covers' && scope !== 'apart' && saying.words[0]?.kind === 'only';
}

/** The question may already say whether a condition is met, in words that were not understood. */
function echoesQuestion({ words }: Saying, { unread }: ItemMention): boolean {
  return words.some(({ key, kind }) => kind === '' && key.length > 3 && nameKey(unread.join(' ')).includes(key));
}

/** What a clause would say of an item if it had the given label. */
export function stanceOf(label: AnswerLabel, placed: Placed, asked: ItemMention, setting: Setting): Stance {
  const { saying, index, scope } = placed;
  const isNo = label === 'denies' || label === 'misfits';
  if (scope === 'unnamed' && isNo && setting.question.asksOfFeature && !saying.isTaught) return 'qualm';
  if (scope === 'unnamed' && (label === 'agrees' || label === 'denies'))
    return bareStance(label === 'agrees', saying, index, asked, setting);
  if (isObjection(label, placed)) return 'qualm';
  const stance =
    ungroundedStance(label, placed, setting) ??
    stanceAmong(label, placed, setting) ??
    (isNegativeCondition(label, placed) ? 'condition' : scopedStance(label, saying, scope, asked));
  return stance === 'condition' && echoesQuestion(saying, asked) ? 'qualm' : stance;
}
