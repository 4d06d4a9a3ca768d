import type { Description, Names } from '../finding/names.ts';
import type { Aside } from './aside.ts';
import { oneOf, type KeyLine } from './key-line.ts';

const isNot = oneOf(`
  (?:don ?t|do not|doesn ?t|does not) (?:have|own|drive), not, isn ?t,
  nao (?:eh?|tenho|tem), nao, no (?:es|tengo|tiene), non (?:e|ho|ha)`);
const isGone = oneOf(`
  sold, traded(?: in)?, total+ed, wrecked, got rid of, (?:used to|no longer) (?:have|own|drive),
  vendi, troquei, tinha, tive, tenia, tuve, cambie, ho venduto, avevo`);
const article = oneOf('an?, the, o, uma?, el, la, una?, il');
const owned = oneOf('my, our, old, meu, minha, antig[oa], mi[ao]?, viej[oa]');
const denial = new RegExp(`${isNot}${article}?|(${isGone})(?:${article}|${owned}){0,3}`, 'g');

const listing = /^\s+(?:and|or|nor|e|ou|nem|y|o|ni)\s+(?:\p{L}{1,5}\s+){0,2}$/iu;

/** "I sold my Civic and my Accord" and "I sold my Civic, a 2015" go on about what is gone. */
function goesOn(between: string, next: Description, isFormer: boolean): boolean {
  if (next.kind !== 'item') return isFormer ? !/[.?!;\n]/.test(between) : listing.test(between);
  return listing.test(between) && !/\s(?:tenho|tengo|have|got|own|drive)\s/i.test(between);
}

/** "My Gol is not a 1.0" and "I sold my Gol" name what the shopper does not have. */
export function deniedNamesIn(text: string, line: KeyLine, names: () => Names): Aside[] {
  return Array.from(line.keys.matchAll(denial)).flatMap(({ 0: words, 1: former, index }) => {
    const { descriptions } = names();
    const said = line.spanOf([index, index + words.length]);
    const nextWord = line.wordAfter(index + words.length);
    // What looked like the last words of the denial may begin the name: "A52", "Mi 9", "E 250".
    const at = descriptions.findIndex(({ start }) => (said.start < start && start < said.end) || start === nextWord);
    const first = descriptions[at];
    if (!first) return [];
    let { end } = first;
    for (const next of descriptions.slice(at + 1)) {
      if (!goesOn(text.slice(end, next.start), next, former !== undefined)) break;
      end = next.end;
    }
    const kind = first.kind === 'attribute' ? 'denied-version' : 'denied-item';
    return { kind, start: said.start, end };
  });
}
