import type { AnswerLabel } from '../classifier/labels.ts';
import { hasCue, hasKind } from '../reading/clauses.ts';
import { isPlaceholder } from '../wording/words.ts';
import { groundedClaim } from './grounds-of-claims.ts';
import { groundedCondition } from './grounds-of-conditions.ts';
import type { Saying } from './sayings.ts';
import type { Placed, Setting, Stance } from './stance.ts';

/** "The 2013 to 2017 are all the same" is a reason only if the product is known to fit one of them. */
function comparesOnlyItems({ words, items }: Saying, { question, sayings }: Setting): boolean {
  const isSubject =
    isPlaceholder(words.find(({ kind }) => kind !== 'the')) && !hasKind({ words }, 'this', 'use', 'yours');
  if (!isSubject || words.filter(isPlaceholder).length > 1) return false;
  const isAnchored =
    question.inTitle.some(({ model }) => items.some((item) => item.model === model)) ||
    sayings.some(({ label }) => ['fits', 'made-for', 'only'].includes(label));
  return !isAnchored;
}

function isOnlyCalledUniversal(saying: Saying): boolean {
  const sweeping = saying.words.filter(({ kind }) => kind === 'all');
  return (
    sweeping.length > 0 && sweeping.every(({ key }) => key.startsWith('univers')) && !hasKind(saying, 'fit', 'yes')
  );
}

/** The weaker stance of a clause that sounds like a fact but lacks what makes one; undefined if it lacks nothing. */
export function ungroundedStance(label: AnswerLabel, placed: Placed, setting: Setting): Stance | undefined {
  const { saying, scope } = placed;
  if (saying.isTaught) return undefined;
  // "It was a gift for a Civic" tells what it was meant for, and not how that went.
  const isOfPurpose =
    hasCue(saying, 'past') &&
    hasKind(saying, 'be', 'buy') &&
    !hasKind(saying, 'fit', 'made', 'install', 'use', 'well', 'problem', 'will', 'yes', 'alter');
  if (isOfPurpose && (label === 'fits' || label === 'made-for')) return 'silent';
  if (label === 'fits' || label === 'misfits') return groundedClaim(label, placed, setting);
  // Asked "do you have one for it?", an answer that points to another product may praise that one's fit.
  if (
    label === 'elsewhere' &&
    setting.question.clauses.some(({ belief }) => belief.label === 'open') &&
    !hasKind(saying, 'also')
  )
    return 'qualm';
  // An owner who calls it universal has tried it on one item.
  if (label === 'universal' && scope === 'unnamed' && setting.sayings.some(({ isOwn }) => isOwn)) return 'support';
  // "It is a universal item" is sales talk until it says that it fits.
  if (label === 'universal' && scope === 'unnamed' && isOnlyCalledUniversal(saying)) return 'support';
  if (label === 'same' && comparesOnlyItems(saying, setting)) return 'support';
  if (['if', 'unless', 'needs', 'caveat', 'only'].includes(label)) return groundedCondition(label, placed, setting);
  // "We don't recommend it" casts no doubt on a no.
  if (label === 'hedge' && hasCue(saying, 'advice') && hasKind(saying, 'not') && !hasKind(saying, 'know', 'maybe'))
    return 'qualm';
  // "Provided that" opens a condition, whatever follows it.
  if (saying.words[0]?.cue === 'proviso' && ['shop', 'courtesy', 'remark'].includes(label) && scope !== 'apart')
    return 'limit';
  // "Make sure that yours has fog lights" is a condition, where "make sure that it fits" is boilerplate.
  const isRequirement =
    saying.words.some(({ key }, at) => saying.words[at - 1]?.kind === 'check' && key === 'your') &&
    hasKind(saying, 'have', 'include', 'use') &&
    !hasKind(saying, 'fit', 'listing', 'question', 'buy', 'shop');
  return label === 'check' && isRequirement && scope !== 'apart' ? 'limit' : undefined;
}
