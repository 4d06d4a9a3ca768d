import type { Name } from '../names/name-index.ts';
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
    const number = /(?<=\D)\d{4,}[a-z]*$/i.exec(spelling)?.[0];
    const lines = series.filter((each) => ` ${spelling}`.includes(` ${each.spelling} `));
    return [code, number]
      .filter((each) => each !== undefined)
      .flatMap((ending) => [
        { spelling: ending, meaning: { ...meaning, needsBrand: true } },
        ...lines.map((line) => ({ spelling: `${line.spelling} ${ending}`, meaning })),
      ]);
  });
  const distinct = new Map(short.map((name) => [`${keyOf(name)} ${name.meaning.value}`, name]));
  return [...distinct.values()].filter((name) => !taken.has(keyOf(name)));
}
