import type { Catalogue } from '@answergraph/domains';
import { phrases } from './phrases.ts';

const [item, words] = ['ITEM', 'WORDS'];

function patternOf(template: string): RegExp {
  const escaped = template.replace(/[.?]/g, String.raw`\$&`);
  const filled = escaped.replace(item, '(.{1,400}?)').replace(`${words}\\.`, '').replace(words, '.{1,1000}?');
  return new RegExp(filled.replace(/\\\.$/, String.raw`\.(?!\d)`));
}

const wordings = Object.values(phrases);
const verdicts = wordings.flatMap((say) => [say.fits(item), say.doesNotFit(item)]).map(patternOf);
const prompts = wordings
  .flatMap((say) => [
    say.fitsIf(item, words),
    say.askFor(words, item),
    say.askFor(words, undefined),
    say.askWhich(words),
  ])
  .map(patternOf);

/** Whether an answer holds our plain yes or no, perhaps between a greeting and a signature. */
export function holdsOwnVerdict(answer: string, catalogue: Catalogue): boolean {
  return holdsAny(verdicts, answer, catalogue);
}

/** Whether it holds a reply of ours that leaves the shopper something to check or to tell. */
export function holdsOwnPrompt(answer: string, catalogue: Catalogue): boolean {
  return holdsAny(prompts, answer, catalogue);
}

function holdsAny(patterns: readonly RegExp[], answer: string, catalogue: Catalogue): boolean {
  const text = answer.normalize().replace(/\s+/g, ' ');
  return patterns.some((pattern) => {
    const match = pattern.exec(text);
    return match !== null && (match[1] === undefined || isNamedOurWay(match[1], catalogue));
  });
}

/** A seller may well write "Yes, this product fits the 2015 Civic." A reply says "the Honda Civic 2015". */
function isNamedOurWay(name: string, catalogue: Catalogue): boolean {
  const [{ brand, model } = {}] = catalogue.findItems(name);
  if (model === undefined) return !/^\p{Ll}/u.test(name);
  return brand === undefined || name.startsWith(brand);
}
