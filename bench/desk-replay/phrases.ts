import { readFileSync } from 'node:fs';

export const languages = ['en', 'pt', 'es'] as const;
export type Language = (typeof languages)[number];

interface Entry {
  /** One answer, or one for yes and one for no. */
  readonly answers: readonly string[];
  readonly wordings: readonly string[];
}

const entries = new Map<string, Entry>();
for (const language of languages) {
  for (const line of readFileSync(new URL(`phrases/${language}.txt`, import.meta.url), 'utf8').split('\n')) {
    const [, name, answers = '', wordings = ''] = /^(\w+):(.*?) = (.*)$/.exec(line) ?? [];
    if (name)
      entries.set(`${language} ${name}`, { answers: answers.trim().split(' / '), wordings: wordings.split(' | ') });
  }
}

export function phrases(language: Language, name: string): Entry {
  const entry = entries.get(`${language} ${name}`);
  if (!entry) throw new Error(`phrases/${language}.txt has no line for ${name}.`);
  return entry;
}

export function fill(template: string, values: Readonly<Record<string, string | number>>): string {
  return template.replace(/\{(\w+)\}/g, (_, name: string) => String(values[name]));
}
