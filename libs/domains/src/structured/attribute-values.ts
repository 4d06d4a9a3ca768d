import { matchesAt } from '../names/matches.ts';
import type { Meaning, NameIndex } from '../names/name-index.ts';
import { nameKey, textOf, tokenize } from '../names/tokens.ts';
import { attributeWords, conjunctions } from '../names/words.ts';

/** "overlapping": neither value implies or contradicts the other, as with "1.0" and "8V". */
export type Comparison = 'equal' | 'narrower' | 'wider' | 'overlapping' | 'different';

export interface Value extends Pick<Meaning, 'attribute' | 'group' | 'value'> {
  readonly isUnknown?: boolean;
}

/** Each attribute's values as one text, a size first: "1.0 8V". */
export function joinValues(values: readonly Value[]): Record<string, string> {
  const rank = ({ group }: Value): number => (group === 'size' ? 0 : 1);
  const joined = new Map<string, Set<string>>();
  for (const { attribute, value } of values.toSorted((a, b) => rank(a) - rank(b))) {
    if (attribute !== undefined) joined.set(attribute, (joined.get(attribute) ?? new Set<string>()).add(value));
  }
  return Object.fromEntries([...joined].map(([attribute, own]) => [attribute, [...own].join(' ')]));
}

/** The values in a cell of the given attribute. They may be of others too: "LX Sedan" holds a trim and a body. */
export function readValues(names: NameIndex, domain: string, attribute: string, cell: string): Value[] {
  const tokens = tokenize(cell);
  const keys = tokens.map(({ key }) => key);
  const values: Value[] = [];
  for (let at = 0; at < tokens.length;) {
    const [known] = matchesAt(names, tokens, keys, at)
      .filter(({ to }) => tokens[to]?.gap !== 'glued' || /^\d\.\d$/.test(keys[at] ?? ''))
      .flatMap(({ to, meanings }) => {
        const own = meanings.filter((meaning) => meaning.kind === 'attribute' && meaning.domain === domain);
        const meaning = own.find((each) => each.attribute === attribute) ?? own[0];
        return meaning ? [{ to, meaning }] : [];
      });
    let to = known?.to ?? at + 1;
    if (known) values.push(known.meaning);
    else {
      while (tokens[to]?.gap === 'glued' || tokens[to]?.gap === 'hyphen') to++;
      const value = textOf(tokens, at, to);
      if (!attributeWords.has(nameKey(value))) values.push({ attribute, value, isUnknown: true });
    }
    at = to;
  }
  return values;
}

/** What a value says, by group. In an attribute without groups all words make one name: "Sport Touring" is no "Sport". */
function claimsOf(values: readonly Value[], hasGroups: boolean): Map<string, Set<string>> {
  const claims = new Map<string, Set<string>>();
  for (const { attribute, group, value, isUnknown } of values) {
    const key = nameKey(value);
    if (isUnknown && conjunctions.has(key) && values.length > 2) continue;
    const subject = isUnknown && hasGroups ? key : `${attribute}: ${group}`;
    claims.set(subject, (claims.get(subject) ?? new Set<string>()).add(key));
  }
  return claims;
}

export function compareAttribute(names: NameIndex, domain: string, name: string, a: string, b: string): Comparison {
  if (nameKey(a) === nameKey(b)) return 'equal';
  const [valuesOfA, valuesOfB] = [readValues(names, domain, name, a), readValues(names, domain, name, b)];
  const hasGroups = [...valuesOfA, ...valuesOfB].some(({ attribute, group }) => attribute === name && group);
  const [ofA, ofB] = [claimsOf(valuesOfA, hasGroups), claimsOf(valuesOfB, hasGroups)];
  let aSaysMore = [...ofA.keys()].some((subject) => !ofB.has(subject));
  let bSaysMore = [...ofB.keys()].some((subject) => !ofA.has(subject));
  for (const [subject, own] of ofA) {
    const other = ofB.get(subject) ?? own;
    // Several values of one group are alternatives: "1.0/1.6" is wider than "1.0".
    if (hasGroups ? own.isDisjointFrom(other) : own.symmetricDifference(other).size > 0) return 'different';
    aSaysMore ||= !other.isSubsetOf(own);
    bSaysMore ||= !own.isSubsetOf(other);
  }
  if (aSaysMore) return bSaysMore ? 'overlapping' : 'narrower';
  return bSaysMore ? 'wider' : 'equal';
}
