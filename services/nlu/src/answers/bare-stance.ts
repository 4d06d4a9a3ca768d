import type { ItemMention } from '@answergraph/domains';
import { hasCue, hasKind } from '../reading/clauses.ts';
import { hasYears } from './relation.ts';
import type { Saying } from './sayings.ts';
import { scopeOf, type Setting, type Stance } from './stance.ts';

export function isOtherMatter(saying: Saying | undefined): boolean {
  return saying?.label === 'shop' || saying?.label === 'remark';
}

/** "Hi Bill, it does": the greeting is gone, and has left the name. */
function isGreetedName({ words, start }: Saying, index: number): boolean {
  return index === 0 && start > 0 && words.length === 1 && words[0]?.kind === '' && words[0].isName;
}

/** Whether the clause after a bare yes or no shows it to be about something else. */
function isClaimedBy(next: Saying, isYes: boolean, asked: ItemMention, { catalogue }: Setting): boolean {
  // "Yes, provided that you buy the frame separately."
  if (next.words[0]?.cue === 'proviso' && hasCue(next, 'extra')) return false;
  // "Yes, we ship today", but not "yes, and we ship today".
  if (next.label === 'shop' || (next.label === 'remark' && hasKind(next, 'include'))) {
    return next.words[0]?.kind !== 'and' && (isYes || hasKind(next, 'not'));
  }
  // "No, no problem at all."
  if (!isYes) return next.label === 'fits' && next.words.slice(0, 2).some(({ kind }) => kind === 'not');
  // "Yes, it fit my 2011", asked of a 2013.
  const echoes = ['fits', 'made-for', 'item'].includes(next.label) && !hasKind(next, 'also');
  const scope = scopeOf(next, asked, catalogue);
  // "Yes, it worked on my truck", whichever that is.
  return (
    echoes && (scope === 'apart' || (scope === 'unnamed' && next.isOwn && hasYears(asked) && hasKind(next, 'owned')))
  );
}

/** A yes or no without a verb answers the question only if nothing beside it claims it for something else. */
export function bareStance(
  isYes: boolean,
  saying: Saying,
  index: number,
  asked: ItemMention,
  setting: Setting,
): Stance {
  const { question, sayings } = setting;
  if (question.yesMeans === 'unclear') return 'silent';
  if (question.yesMeans === 'trouble') {
    if (isYes) return 'limit';
    // No trouble with the fit is a yes; no need for an adapter is less.
    return question.clauses.some((clause) => hasKind(clause, 'fit', 'problem')) ? 'reason' : 'support';
  }

  const [before, next] = [sayings[index - 1], sayings[index + 1]];
  if (before?.sentence === saying.sentence && isOtherMatter(before) && !isGreetedName(before, index - 1))
    return 'silent';
  // "The bulb fits, the socket doesn't."
  if (!isYes && saying.words[0]?.kind === 'the' && saying.words[1]?.kind === '' && before?.label === 'fits')
    return 'qualm';
  // Brazilians say "não" again at the end: "não precisa adaptar não".
  if (!isYes && saying.link === 'none' && before && hasKind(before, 'not')) return 'silent';
  const goesOn = next && next.link !== 'but' && (next.sentence === saying.sentence || next.isOwn);
  if (goesOn && !hasKind(saying, 'buy', 'fit') && isClaimedBy(next, isYes, asked, setting)) return 'silent';
  return isYes ? 'yes' : 'no';
}
