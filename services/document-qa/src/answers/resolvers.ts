import { checkCount, checkFirst, checkName, checkQuestion } from '@answergraph/service';
import type { Resolvers } from '../generated/resolvers.ts';
import { headingsAbove, textOf } from '../graph/document-graph.ts';
import { strictestTier } from '../search/tiers.ts';
import { maxAnswers, type Ask } from './ask.ts';
import { citationsOf } from './citations.ts';
import { highlightsOf, quote, spanIn } from './quote.ts';
import { stepsOf } from './steps.ts';

const maxDocumentKeys = 1_000;

export function answerResolvers(ask: Ask): Resolvers {
  return {
    Query: {
      async ask(_, { input }, { caller }) {
        const { question, sku, documentKeys, first, includeUncertain, strategy } = input;
        const { isAnswered, answers } = await ask(caller, {
          question: checkQuestion(question, ['input', 'question']),
          sku: sku == null ? undefined : checkName(sku, ['input', 'sku']),
          documentKeys: documentKeys ? checkCount(documentKeys, maxDocumentKeys, ['input', 'documentKeys']) : undefined,
          first: checkFirst(first, maxAnswers, ['input', 'first']),
          includeUncertain,
          strategy,
        });
        return { question, sku: sku ?? '', outcome: isAnswered ? 'ANSWERED' : 'NO_ANSWER', answers };
      },
    },
    Answer: {
      text: ({ quoted }) => quote(quoted),
      sentence: ({ best }) => textOf(best),
      sentenceSpan: ({ quoted, best }) => spanIn(quoted, best),
      highlights: highlightsOf,
      steps: stepsOf,
      relaxation: ({ question, source, best }) => strictestTier(question, source.manual.graph, best),
      citation: ({ source, best }) => ({ document: source.document, sentence: best }),
      citations: citationsOf,
    },
    Citation: {
      version: ({ document }) => document.version,
      headings: ({ sentence }) => headingsAbove(sentence.paragraph).map(({ text }) => text),
      paragraph: ({ sentence }) => sentence.paragraph.text,
      page: ({ sentence }) => sentence.page ?? null,
    },
  };
}
