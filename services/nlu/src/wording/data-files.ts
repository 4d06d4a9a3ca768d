import { readFileSync } from 'node:fs';
import type { Language } from '@answergraph/domains';

/** The lines of a file of data/, by the `[heading]` that they stand under. */
export function readSections(language: Language, name: string): Map<string, string[]> {
  const sections = new Map<string, string[]>();
  let lines: string[] = [];
  for (const line of readFileSync(new URL(`../../data/${language}/${name}.txt`, import.meta.url), 'utf8').split('\n')) {
    if (line.startsWith('[')) sections.set(line.slice(1, -1), (lines = []));
    else if (line !== '' && !line.startsWith('#')) lines.push(line);
  }
  return sections;
}
