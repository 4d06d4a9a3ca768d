import type { Meaning, Name } from '../names/name-index.ts';
import { nameKey } from '../names/tokens.ts';

/**
 * What people call printers beside their listed names: the code alone, where the maker is named ("HP F4180", "HP 2776"),
 * and the number after its series ("EcoTank 2850"). One that several models share is read as none of them.
 */
export function shortNamesOfPrinters(names: readonly Name[]): Name[] {
  const listed = names.filter(({ meaning }) => meaning.domain === 'printer');
  const series = listed.filter(({ meaning }) => meaning.kind === 'series');
  const keyOf = ({ spelling, meaning }: Name): string => `${meaning.brand} ${nameKey(spelling)}`;
  const taken = new Set(listed.map(keyOf));
  const short = listed.flatMap(({ spelling, meaning }): Name[] => {
    if (meaning.kind !== 'model') return [];
    const code = /(?<= )[A-Z]+\d{3,}[a-z]*$/i.exec(spelling)?.[0];
    // Shorter numbers are those of cartridges.
    const [, letters, number] = /(?:\b([A-Za-z]+(?! )|[A-Z]+)[- ]?| )(\d{4,}[A-Za-z]*)$/.exec(spelling) ?? [];
    const lines = series.filter((each) => ` ${spelling}`.includes(` ${each.spelling} `)).map((each) => each.spelling);
    return [undefined, ...lines].flatMap((line) => [
      ...(code ? [shortName(meaning, line, code)] : []),
      ...(number ? [shortName(meaning, line, number, letters)] : []),
    ]);
  });
  const distinct = new Map(short.map((name) => [`${keyOf(name)} ${name.meaning.value}`, name]));
  return [...distinct.values()].filter((name) => !taken.has(keyOf(name)));
}

/** "ET" only repeats "EcoTank". Other letters tell printers apart: the LaserJet 1005 is not the P1005. */
function shortName(model: Meaning, line: string | undefined, ending: string, droppedLetters?: string): Name {
  const spelling = line ? `${line} ${ending}` : ending;
  const meaning = line ? model : { ...model, needsBrand: true };
  if (!droppedLetters) return { spelling, meaning };
  return droppedLetters === line?.split(' ')[0]?.replace(/[a-z]/g, '')
    ? { spelling, meaning: { ...meaning, lacks: 'initials' } }
    : { spelling, meaning: { ...meaning, lacks: 'letters', value: spelling } };
}
