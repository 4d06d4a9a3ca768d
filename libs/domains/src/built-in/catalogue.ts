import { Catalogue, namesOfDomain } from '../catalogue.ts';
import type { CatalogueModel } from '../domain.ts';
import { NameIndex, type Meaning, type Name } from '../names/name-index.ts';
import { readSections, spellingsOf } from './data-files.ts';
import { builtInDomains } from './domains.ts';
import { shortNamesOfPrinters } from './printer-names.ts';

function readCatalogue(): Catalogue {
  const names: Name[] = builtInDomains.flatMap(namesOfDomain);
  const models: CatalogueModel[] = [];
  const add = (spellings: readonly string[], meaning: Meaning): void =>
    spellings.forEach((spelling) => names.push({ spelling, meaning }));
  for (const { name: domain } of builtInDomains) {
    for (const { heading, entries } of readSections(domain, 'models')) {
      const [brand, ...nicknames] = spellingsOf(heading);
      add([brand, ...nicknames], { kind: 'brand', domain, value: brand, brand });
      for (const entry of entries) {
        const [value, ...aliases] = spellingsOf(entry.replace(/^[*^]/, ''));
        const kind = entry.startsWith('*') ? 'series' : 'model';
        add([value, ...aliases], { kind, domain, value, brand, needsBrand: entry.startsWith('^') });
        if (kind === 'model') models.push({ domain, brand, model: value, aliases });
      }
    }
  }
  return new Catalogue(builtInDomains, models, new NameIndex([...names, ...shortNamesOfPrinters(names)]));
}

let catalogue: Catalogue | undefined;

/** Cars, phones and printers, as data/ lists them. Read on the first call. */
export function builtInCatalogue(): Catalogue {
  return (catalogue ??= readCatalogue());
}
