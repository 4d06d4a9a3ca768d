import type { Answer } from '@answergraph/contracts/manuals/v1/manuals';
import type { Passage } from '../questions/question.ts';
import { condense } from '../sameness/condense.ts';
import { concepts } from '../sameness/lexicon.ts';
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

/** These say what kind of answer is wanted, and are no part of it. */
const interrogatives = /^@(?:how|where|when|why|who|count|often|recommend|maximum)$/;

/**
 * A ranker scores a passage on the cable well for a question on the charger, and "press the power button" for "what is
 * its power?". So a reply must name all that was asked about, and give a figure in a fitting unit where one is wanted.
 */
export function coversQuestion(passage: Passage, { terms, language, isOpen }: Wording): boolean {
  if (!isLanguage(language)) return true;
  const place = [passage.documentTitle, ...passage.headings, passage.text].join('\n');
  const said = readClause(wordsOf(place), language).terms;
  const keys = new Set([...said, ...condense(said, false)].map(({ key }) => key));
  const wantsFigure = isOpen && !terms.some(({ key }) => /^@(?:how|where|why)$/.test(key));
  // "What does error E1 mean?" is answered by the row of E1, whatever its columns are called.
  const hasCode = terms.some(({ kind }) => kind === 'code');
  return terms.every(({ key, kind, role }) => {
    if (role || interrogatives.test(key) || (hasCode && kind === 'word')) return true;
    const units = concepts.get(key.slice(1))?.absorbs.filter((name) => concepts.get(name)?.kind === 'unit') ?? [];
    const hasFigure = units.some((name) => keys.has(`@${name}`));
    return wantsFigure && quantities.test(key) ? hasFigure : keys.has(key);
  });
}

const quantities = /^@(?:weight|load|capacity|power|voltage|runtime)$/;
