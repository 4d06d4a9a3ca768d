import type { Answer } from '@answergraph/contracts/manuals/v1/manuals';
import type { Passage } from '../questions/question.ts';
import { condense } from '../sameness/condense.ts';
import { readClause } from '../sameness/terms.ts';
import type { Wording } from '../sameness/wording.ts';
import { isLanguage, wordsOf } from '../sameness/words.ts';

export function toPassage({ text, steps, confidence, citation }: Answer): Passage {
  const { documentKey = '', documentTitle = '', version = 0, headings = [], page } = citation ?? {};
  // A reply that stops at the third of five steps would pass for the whole procedure.
  const isCutShort = steps.some((step) => !text.includes(step));
  const whole = isCutShort ? steps.map((step, at) => `${at + 1}. ${step.replace(/^\d+[.)]\s*/, '')}`).join('\n') : text;
  const lead = isCutShort && !steps.some((step) => text.includes(step)) ? `${text}\n` : '';
  return { text: lead + whole, confidence, documentKey, documentTitle, version, headings, page };
}

/** The passage, and under it where it stands. It has no words of ours, so it suits every language. */
export function quote({ text, documentTitle, headings, page }: Passage): string {
  const place = [...new Set([documentTitle, ...headings])].join(' › ');
  return `${text}\n(${place}${page === undefined ? '' : `, p. ${page}`})`;
}

/**
 * A ranker scores a passage on the cable well for a question on the charger. So a reply must itself name each number,
 * code and thing that was asked about, and for a list ("weight and height") everything.
 */
export function coversQuestion(passage: Passage, { terms, language, joins }: Wording): boolean {
  if (!isLanguage(language)) return true;
  const place = [passage.documentTitle, ...passage.headings, passage.text].join('\n');
  const said = readClause(wordsOf(place), language).terms;
  const keys = new Set([...said, ...condense(said, false)].map(({ key }) => key));
  const mustBeNamed = terms.filter(
    ({ kind, role }) => !role && (joins !== undefined || ['number', 'code', 'thing'].includes(kind)),
  );
  return mustBeNamed.every(({ key }) => keys.has(key) || /^@(?:how|where|when|why|count|often)$/.test(key));
}
