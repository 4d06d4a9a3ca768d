import type { Names } from '../finding/names.ts';
import { nameKey } from '../names/tokens.ts';
import type { Aside } from './aside.ts';
import { oneOf, type KeyLine } from './key-line.ts';

/** What shoppers call their item when they do not name it. */
const item = oneOf(`
  cars?, trucks?, vehicles?, van, suv, motorcycle, phones?, tablet, watch, device, printer, model, year, version, engine, mine,
  carro, veiculo, moto, celular, aparelho, impressora, modelo, ano, versao, motor,
  auto, coche, vehiculo, camioneta, movil, telefono, equipo, impresora, macchina`);
const pronoun = oneOf('this, these, that, those, it, they, them, one, i, you, anyone, if');
const number = oneOf('[0-9][0-9.]*');
/** A number and the word after it count as one, as in "a 400L roof box". */
const thing = `(?<thing>(?:${number}?(?!${pronoun}|${item}) [a-z]+|${number}){1,5}?)`;
const count = oneOf('[1-9], two, three, four, dois, duas, dos, tres');
const some = `(?:${oneOf('an?, my, the, uma?, meu, minha, una?, mi')}|${count})`;

const engine = /^(?: the| my)? \d\.\d(?: [lt])?$/;

const fits = oneOf(
  'fit, work, mount, attach, go, clip, cabem?, servem?, encaixam?, caben?, entran?, sirven?, quedan?, sta',
);
const mayPut =
  oneOf('(?:can|could) (?:i|you|we), posso, consigo, da (?:pra|para), puedo, se puede') +
  oneOf(
    'put, fit, mount, attach, carry, install, use, colocar, por, prender, levar, instalar, usar, poner, montar, llevar, montare',
  );
const on = oneOf('on, onto, on top of, in, into, inside, to, with, com, en, sobre, con, su');
const demonstrative = oneOf('this, these, those, es[st][eao]s?, es[eao]s?, isso, quest[aeio]');
const product = `(?:${on}${demonstrative}|${oneOf('nes[st][ea]s?, nisso')}|(?<it>${on}${oneOf('it, them, el[ea]s?')}|${oneOf('nel[ea]s?')}))(?!${item})`;

const wordings = [
  `${oneOf('will, would, does, do, can, could')}${thing}${fits}`,
  `(?:${oneOf('uma?, meu, minha, una?, mi')}|(?<=[|])${count})${thing}${fits}`,
  `(?:${fits}|${mayPut})${some}${thing}`,
].map((wording) => new RegExp(wording + product, 'dg'));

/** "Will a roof box fit on these?" asks what fits the product, and not what the product fits. */
export function accessoriesIn(line: KeyLine, names: () => Names, title = ''): Aside[] {
  const matches = wordings.flatMap((wording) => Array.from(line.keys.matchAll(wording)));
  return matches.flatMap(({ 0: words, index, groups, indices }) => {
    const { start, end } = line.spanOf([index, index + words.length]);
    const named = line.spanOf(indices?.groups?.thing ?? [0, 0]);
    const items = names().descriptions.filter(({ kind }) => kind !== 'attribute');
    const next = line.wordAfter(index + words.length);
    // "Will my iPhone fit in this?" and "does the rack fit on this Civic?" ask about the item.
    if (items.some((each) => (each.start < named.end && named.start < each.end) || each.start === next)) return [];
    // So does "will the 1.5 work with this?".
    if (engine.test(groups?.thing ?? '')) return [];
    // In "I have a Civic, will the rack fit on it?" the last word is the Civic.
    if (groups?.it && items.some((each) => each.start < start)) return [];
    return isProduct(groups?.thing ?? '', title) ? [] : { kind: 'accessory', start, end };
  });
}

/** "The bars", under the title of roof bars. */
function isProduct(words: string, title: string): boolean {
  const own = nameKey(title);
  return (
    words.startsWith(' the ') &&
    words.split(' ').every((word) => /^[a-z]{0,3}$/.test(word) || own.includes(word.replace(/s$/, '')))
  );
}
