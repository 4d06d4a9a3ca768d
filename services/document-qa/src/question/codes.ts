import { textOf } from '../graph/document-graph.ts';
import type { Scope } from '../library/library.ts';
import { plain } from '../library/terms.ts';
import { countBits, termsOfSentence } from '../library/word-index.ts';
import { isCode, type Edit, type Question, type QuestionTerm } from './question.ts';

/** A code that more passages have is searched as it was typed. */
const maxPassages = 20;
const maxCodes = 4;
const wordBeforeCode = /\b(?:err\w*|codes?|fault|alarm\w*|codi[gc][oe]|aviso|falha|fall[oa]|averia|guasto)\W+$/;

/** How the manuals write the codes that have a key, whole or as their number. A step's or a quantity's number is none. */
function spellingsOf({ sources }: Scope, key: string): Set<string> {
  const spellings = new Set<string>();
  for (const { manual } of sources) {
    for (const posting of manual.words.postingsOf(key)) {
      for (const sentence of manual.passages[posting >>> countBits]?.sentences ?? []) {
        const terms = termsOfSentence(manual.graph, sentence);
        const text = textOf(sentence);
        for (const { start, end } of terms.filter((term) => term.key === key)) {
          const spelling = text.slice(start, end);
          if (/\D/.test(spelling) || wordBeforeCode.test(plain(text.slice(0, start)))) spellings.add(spelling);
        }
      }
    }
  }
  return spellings;
}

function spellingOf({ text, words }: Question, scope: Scope, term: QuestionTerm): string | undefined {
  const [key = ''] = term.keys;
  const isBare = words.length === 1 || wordBeforeCode.test(plain(text.slice(0, term.start)));
  if (term.count > maxPassages || !(isCode(term) || (isBare && /^\d+$/.test(key)))) return undefined;
  const spellings = [...spellingsOf(scope, key)];
  if (spellings.includes(text.slice(term.start, term.end))) return undefined;
  // "Error 41" may be E41 or F41.
  return isCode(term) || spellings.length === 1 ? spellings[0] : undefined;
}

/** To the models "e 41", "error 41" and "E41" are three things, so they are given the manual's own spelling. */
export function respellCodes(question: Question, scope: Scope): Edit[] {
  return question.terms
    .filter(({ form, count, keys }) => form !== 'part' && count > 0 && keys.some((key) => /\d/.test(key)))
    .slice(0, maxCodes)
    .flatMap((term) => {
      const text = spellingOf(question, scope, term);
      return text ? { start: term.start, end: term.end, text } : [];
    });
}
