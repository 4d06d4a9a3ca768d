import { maxQuestionLength, type Caller } from '@answergraph/service';
import type { Scope } from '../library/library.ts';
import type { Peers } from '../peers.ts';
import { respellCodes } from './codes.ts';
import { withoutCourtesies } from './courtesies.ts';
import { languagesOf, toQuestion, type Edit, type Question } from './question.ts';
import { applySynonyms } from './synonyms.ts';
import { correctTypos } from './typos.ts';

/** Of edits that overlap, the one listed first holds. */
function applyEdits(text: string, edits: readonly Edit[]): string {
  return edits
    .filter((edit, at) => !edits.slice(0, at).some(({ start, end }) => start < edit.end && edit.start < end))
    .sort((one, other) => other.start - one.start)
    .reduce((edited, edit) => edited.slice(0, edit.start) + edit.text + edited.slice(edit.end), text);
}

/** The question in the manuals' words: with the store's synonyms, their codes, and no typos. The models read that text too. */
export async function readQuestion(nlu: Peers['text'], caller: Caller, asked: string, scope: Scope): Promise<Question> {
  const languages = languagesOf(scope);
  const read = async (text: string): Promise<Question> =>
    toQuestion(text, await nlu.tokenizeQuestion(caller, { text, languages }), scope);
  const countOf = async (phrase: string): Promise<number> => {
    const counts = (await read(phrase)).terms.flatMap(({ form, count }) => (form === 'token' ? count : []));
    return counts.length > 0 ? Math.min(...counts) : 0;
  };

  const question = await read(withoutCourtesies(asked.normalize().slice(0, maxQuestionLength)));
  const edits = [
    ...(await applySynonyms(question, scope.shelf.settings.synonyms, countOf)),
    ...respellCodes(question, scope),
    ...correctTypos(question, scope),
  ];
  return edits.length > 0 ? read(applyEdits(question.text, edits).slice(0, maxQuestionLength)) : question;
}
