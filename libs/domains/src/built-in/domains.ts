import type { Domain } from '../domain.ts';
import { readSections, spellingsOf } from './data-files.ts';

function readDomain(name: string, hasYears: boolean): Domain {
  const sections = readSections(name, 'attributes');
  const values = sections
    .filter(({ heading }) => heading !== 'keywords')
    .flatMap(({ heading, entries }) => {
      const [attribute = '', group] = heading.split(': ');
      return entries.map(spellingsOf).map(([value, ...aliases]) => ({ attribute, value, aliases, group }));
    });
  return {
    name,
    hasYears,
    identifiedBy: hasYears ? ['model', 'year'] : ['model'],
    attributes: [...Map.groupBy(values, ({ attribute }) => attribute)].map(([attribute, own]) => ({
      name: attribute,
      // A later entry may add spellings to an earlier one.
      values: [...Map.groupBy(own, ({ value }) => value)].map(([value, entries]) => ({
        value,
        aliases: entries.flatMap(({ aliases }) => aliases),
        group: entries[0]?.group,
      })),
    })),
    keywords: sections.find(({ heading }) => heading === 'keywords')?.entries ?? [],
  };
}

export const builtInDomains: readonly Domain[] = [
  readDomain('car', true),
  readDomain('phone', false),
  readDomain('printer', false),
];
