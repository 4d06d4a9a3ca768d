import { readdirSync, readFileSync } from 'node:fs';

const folder = new URL('../../data/', import.meta.url);

/** The lines of a data file, without comments and blank lines. */
export function readDataLines(path: string): string[] {
  return readFileSync(new URL(path, folder), 'utf8')
    .split('\n')
    .map((line) => line.trim())
    .filter((line) => line !== '' && !line.startsWith('#'));
}

export interface Section {
  readonly heading: string;
  readonly entries: string[];
}

/** The sections of the files in a folder: a `[heading]`, then entries parted by commas or lines. */
export function readSections(path: string, prefix: string): Section[] {
  const files = readdirSync(new URL(path, folder)).filter((name) => name.startsWith(prefix));
  const sections: Section[] = [];
  for (const line of files.sort().flatMap((name) => readDataLines(`${path}/${name}`))) {
    if (line.startsWith('[')) sections.push({ heading: line.slice(1, -1), entries: [] });
    else sections.at(-1)?.entries.push(...line.split(', ').flatMap(expandChoices));
  }
  return sections;
}

/** "iPhone 13 {|Pro}" is two entries. Braces that are written alike in one entry take the same choice. */
function expandChoices(entry: string): string[] {
  const [braces, choices] = /\{(.*?)\}/.exec(entry) ?? [];
  if (braces === undefined || choices === undefined) return [entry];
  return choices.split('|').flatMap((choice) => expandChoices(entry.replaceAll(braces, choice)));
}

/**
 * "(Galaxy) S21 = S 21": the name in full, then its other spellings. Words in brackets may be left out,
 * and those after a tilde are left out of the name: "(~EcoTank) L3150".
 */
export function spellingsOf(entry: string): [string, ...string[]] {
  const [name = '', ...aliases] = new Set(entry.split(' = ').flatMap(expandOptions));
  return [name, ...aliases];
}

function expandOptions(spelling: string): string[] {
  const [brackets, words] = /\((.*?)\)/.exec(spelling) ?? [];
  if (brackets === undefined || words === undefined) return [spelling.replace(/ {2,}/g, ' ').trim()];
  const choices = words.startsWith('~') ? ['', words.slice(1)] : [words, ''];
  return choices.flatMap((choice) => expandOptions(spelling.replace(brackets, choice)));
}
