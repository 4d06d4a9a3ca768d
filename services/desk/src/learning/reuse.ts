import { dropAnswersOf, keepAnswer } from '../answers/answers.ts';
import { namesNothing } from '../answers/generic.ts';
import { whyNotReusable } from '../answers/perishable.ts';
import { announceAnswer } from '../deciding/recheck-queue.ts';
import { wholeText, type Part, type Question } from '../questions/question.ts';
import { wordingOf } from '../sameness/wording.ts';
import type { Writer } from '../tables.ts';
import { pairIdOf, type LearnedFact, type Lesson } from './lesson.ts';
import { answersToParts } from './part-answers.ts';

/** Keeps a person's reply for later shoppers, or says why not. An answer on an item's fit is left to the graph. */
export async function keepForReuse(
  trx: Writer,
  question: Question,
  parts: readonly Pick<Part, 'text' | 'aboutFit' | 'namesItem'>[],
  facts: readonly LearnedFact[],
): Promise<Pick<Lesson, 'reusableAnswerId' | 'notReused'>> {
  const { id, storeId, sku, language } = question;
  const [text, answer] = [wholeText(question), question.reply ?? ''];
  const keep = async (pair: { question: string; answer: string }, factId: string | null): Promise<string> => {
    const kept = await keepAnswer(trx, {
      storeId,
      sku,
      origin: 'INBOX',
      pairKey: pairIdOf(id),
      language,
      factId,
      ...pair,
    });
    await announceAnswer(trx, kept);
    return kept.id;
  };
  await dropAnswersOf(trx, storeId, [pairIdOf(id)]);
  for (const pair of answersToParts(parts, answer, language)) {
    if (!whyNotReusable(pair.question, pair.answer)) await keep(pair, null);
  }

  const isOfItem = parts.some(
    ({ aboutFit, namesItem }) => namesItem || (aboutFit && namesNothing(wordingOf(text, language))),
  );
  // The other parts of such a question may be answered in the same breath, in words that hold while the fact does.
  const factId = (isOfItem && parts.length > 1 && facts[0]?.id) || null;
  const notReused = isOfItem && !factId ? 'ABOUT_FIT' : whyNotReusable(text, answer);
  return { notReused, reusableAnswerId: notReused ? undefined : await keep({ question: text, answer }, factId) };
}
