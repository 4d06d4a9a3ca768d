import type { AnswerLabel } from '../classifier/labels.ts';
import { hasCue, hasKind } from '../reading/clauses.ts';
import { isContent, isIn } from '../wording/words.ts';
import type { Placed, Setting, Stance } from './stance.ts';

/** Clauses further off are not looked at, so that an endless sentence costs no more than its length. */
const reach = 6;

/** Asked "Does it fit? Is it waterproof?", a condition in a sentence of its own may answer either. */
function conditionOfOtherPart({ saying, index, scope }: Placed, { question, sayings }: Setting): Stance | undefined {
  const others = question.parts.filter(({ intent }) => intent === 'OTHER');
  if (others.length === 0 || scope !== 'unnamed' || saying.link === 'but') return undefined;
  const asked = question.clauses
    .flatMap(({ words }) => words)
    .filter((word) => others.some(({ start, end }) => start <= word.start && word.end <= end));
  const echoes = saying.words.some((word) =>
    isIn(
      asked
        .filter(isContent)
        .map(({ key }) => key)
        .join(' '),
      word,
    ),
  );
  // "What colours are there?" takes no condition, and "if it has ABS" is said of the item.
  const isOfItem = asked[0]?.kind === 'wh' || hasKind(saying, 'have', 'with', 'without');
  if (isOfItem && !echoes && !hasKind(saying, 'shop')) return undefined;
  const sentence = sayings
    .slice(Math.max(0, index - reach), index + reach)
    .filter((each) => each.sentence === saying.sentence);
  if (sentence.some((each) => hasKind(each, 'fit', 'alter', 'owned') || each.items.length > 0)) return undefined;
  // It stands beside the first answer, but is no yes itself.
  if (saying.sentence === 0 && question.parts[0]?.intent === 'COMPATIBILITY') return 'limit';
  return (echoes && saying.label === 'needs') || hasKind(saying, 'shop') ? 'silent' : 'qualm';
}

/** A condition says that the product fits only if something in the answer is about fitting. */
export function groundedCondition(label: AnswerLabel, placed: Placed, setting: Setting): Stance | undefined {
  const { saying, index, scope } = placed;
  if (scope === 'unnamed' && saying.isOwn && hasCue(saying, 'past')) return 'limit';
  const ofOtherPart = conditionOfOtherPart(placed, setting);
  if (ofOtherPart || hasKind(saying, 'fit', 'yes', 'only')) return ofOtherPart;
  // "You need a screwdriver."
  if (label === 'needs') return hasCue(saying, 'tool') ? 'silent' : undefined;
  // "If it is the sedan, ask the dealer": something else follows from it.
  const next = setting.sayings[index + 1];
  const leadsElsewhere = saying.link === 'sentence' && next?.sentence === saying.sentence && next.link !== 'but';
  if (label !== 'if' || !leadsElsewhere || ['fits', 'agrees', 'same', 'if', 'item'].includes(next.label))
    return undefined;
  return scope === 'covers' || scope === 'apart' ? 'silent' : 'limit';
}
