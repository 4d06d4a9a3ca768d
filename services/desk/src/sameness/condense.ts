import { concepts } from './lexicon.ts';
import { isSameTerm, type Term } from './terms.ts';

/** Concepts that together say another: how much weight it holds is its load. */
const compounds = `
  weight hold: load, weight resist: load, count kilogram hold: load, count kilogram resist: load, count pound hold: load
  weight capacity: load, adjust bright: dim, replace bright: dim, battery last: runtime, charge last: runtime, water resist: waterproof, water safe: waterproof
  where made: origin, who made: brand, count litre: capacity, count millilitre: capacity, count kilogram: weight
  count gram: weight, count pound: weight, count watt: power, count volt: voltage, count metre: long, count foot: long
  count centimetre: size, count inch: size, count hour: long, count minute: long, count day: long, count month: long
  count year: long, count degree: temperature, count gigabyte: memory, count lumen: bright, consumption power: consumption`
  .split(/[,\n]/)
  .filter((rule) => rule.trim())
  .map((rule) => rule.split(':').map((side) => side.trim().split(' ')) as [string[], [string]]);

/** Alone in an open question: "What is it made…?", "How much does it hold?" */
const meaningsAlone: Readonly<Record<string, string>> = { '@made': '@material', '@hold': '@capacity' };

/** Beside another term these add nothing: "is it made of veneer?" asks "is it veneer?" */
const idle = /^@(?:come|issue|full)$/;
const idleInYesOrNo = /^@(?:come|issue|full|made|material)$/;

/** Leaves one term for each thing that is said, so that wordings of one question have the same terms. */
export function condense(given: readonly Term[], isOpen: boolean): Term[] {
  const isLoose = (term: Term): boolean => term.role !== 'unit' && !term.isNegated;
  let terms = [...given];
  for (const [parts, [whole]] of compounds) {
    const found = parts.flatMap((part) => terms.find((term) => term.key === `@${part}` && isLoose(term)) ?? []);
    const [first] = found;
    if (!first || found.length < parts.length || found.some(({ stretch }) => stretch !== first.stretch)) continue;
    const text = found.map((term) => term.text).join(' ');
    terms = [...terms.filter((term) => !found.includes(term)), { ...first, key: `@${whole}`, kind: 'property', text }];
  }
  const absorbs = (term: Term, other: Term): boolean =>
    term.stretch === other.stretch &&
    term.key.startsWith('@') &&
    (concepts.get(term.key.slice(1))?.absorbs.some((name) => other.key === `@${name}`) ?? false);
  const asksForValue = isOpen || terms.some(({ kind, key }) => kind === 'property' && key !== '@maximum');
  terms = terms.filter(
    (other, _, all) =>
      !isLoose(other) || !((other.key === '@maximum' && asksForValue) || all.some((term) => absorbs(term, other))),
  );
  return terms
    .map((term): Term => {
      const key =
        isOpen && terms.every((other) => other === term || other.kind !== 'property') && meaningsAlone[term.key];
      return typeof key === 'string' ? { ...term, key } : term;
    })
    .filter(
      (term, _, all) =>
        !(
          all.some((other) => other !== term && other.stretch === term.stretch) &&
          (isOpen ? idle : idleInYesOrNo).test(term.key) &&
          !term.isNegated
        ),
    )
    .filter((term, at, all) => term.kind === 'number' || all.findIndex((other) => isSameTerm(term, other)) === at);
}
