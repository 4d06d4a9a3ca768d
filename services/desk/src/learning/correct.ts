import { CompatibilityType, type FactInput } from '@answergraph/contracts/compatibility/v1/compatibility';
import { Fault, isUserFault, type Caller } from '@answergraph/service';
import type { Desk } from '../desk.ts';
import type { CorrectedFactInput, CorrectLearningInput } from '../generated/resolvers.ts';
import { findQuestion, requireQuestion, wholeText, type Question } from '../questions/question.ts';
import { teachesNothing, toLearnedFact } from './lesson.ts';
import { keepForReuse } from './reuse.ts';
import { pairOf, queueTeaching, saveLesson, waitForTeaching } from './teach-job.ts';

/** The graph is asked first, since only it can tell whether the facts name real items. */
export async function correctLearning(desk: Desk, caller: Caller, input: CorrectLearningInput): Promise<Question> {
  const { storeId } = caller;
  const field = ['input', 'questionId'];
  const question = await requireQuestion(desk.database.query, storeId, input.questionId, field);
  if (!question.lesson || teachesNothing(question.lesson)) {
    throw new Fault(
      'INVALID_INPUT',
      'Nothing was to be learned from this question. Answer it first, and not privately.',
      { field },
    );
  }
  const corrected = await desk.fitment
    .correctPair(caller, { pair: pairOf(question), facts: input.facts.map(toFactInput) })
    .catch((error: unknown) => {
      throw isUserFault(error) ? new Fault(error.code, error.message, { field: ['input', 'facts'] }) : error;
    });
  const facts = corrected.facts.map(toLearnedFact);
  const wasAboutFit = question.lesson.correctedToFit ?? question.parts.some(({ aboutFit }) => aboutFit);
  const aboutFit = input.aboutFit ?? (facts.length > 0 || wasAboutFit);

  const job = await desk.write(storeId, async (trx) => {
    const now = await findQuestion(trx, storeId, question.id);
    // Had it been erased or answered anew meanwhile, the job undoes what the graph has just been told.
    if (now?.lesson && now.version === question.version) {
      const namesItem = aboutFit && (facts.length > 0 || now.parts.some((part) => part.namesItem));
      const parts =
        aboutFit && now.parts.length > 1 && now.parts.some((part) => part.aboutFit)
          ? now.parts.map((part) => ({ ...part, namesItem: part.aboutFit && namesItem }))
          : [{ text: wholeText(now), aboutFit, namesItem }];
      const reuse = await keepForReuse(trx, now, parts, facts);
      const skipped = facts.length > 0 ? undefined : aboutFit ? 'ANSWER_UNDECIDED' : 'NOT_ABOUT_FIT';
      await saveLesson(trx, now.id, {
        ...now.lesson,
        ...reuse,
        pending: false,
        facts,
        skipped,
        correctedToFit: aboutFit,
      });
    }
    return queueTeaching(trx, question);
  });
  await waitForTeaching(desk, job);
  return requireQuestion(desk.database.query, storeId, question.id, field);
}

function toFactInput(fact: CorrectedFactInput): FactInput {
  return {
    type: CompatibilityType[fact.type],
    item: {
      domain: fact.domain ?? undefined,
      brand: fact.brand ?? undefined,
      model: fact.model,
      year: fact.year ?? undefined,
      attributes: Object.fromEntries(fact.attributes?.map(({ name, value }) => [name, value]) ?? []),
    },
    yearTo: fact.yearTo ?? undefined,
    andLater: fact.andLater ?? false,
    condition: fact.condition ?? undefined,
  };
}
