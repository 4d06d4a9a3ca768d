import { languages, type Description, type Language } from '@answergraph/domains';
import type { Term } from '../classifier/features.ts';
import type { Side } from '../classifier/models.ts';
import { readSections } from '../wording/data-files.ts';
import { wordsOf } from '../wording/words.ts';

export interface LabelledClause {
  readonly text: string;
  readonly language: Language;
  readonly label: string;
  readonly terms: readonly Term[];
  readonly asks: boolean;
}

function descriptionsIn(text: string): Description[] {
  return [...text.matchAll(/ITEM|YEAR|SPEC/g)].map(({ 0: name, index: start }) => ({
    kind: name === 'ITEM' ? 'item' : name === 'YEAR' ? 'year' : 'attribute',
    start,
    end: start + name.length,
  }));
}

/** The training clauses of data/, in all languages. */
export function labelledClauses(side: Side, labels: readonly string[]): LabelledClause[] {
  return languages.flatMap((language) =>
    [...readSections(language, side)].flatMap(([label, lines]) => {
      if (!labels.includes(label)) throw new Error(`data/${language}/${side}.txt has the unknown label "${label}".`);
      return lines
        .map((text) => ({
          text,
          language,
          label,
          terms: wordsOf(text, descriptionsIn(text), language),
          asks: text.endsWith('?'),
        }))
        .filter(({ terms }) => terms.length > 0);
    }),
  );
}
