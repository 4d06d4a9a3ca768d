import type { Span } from '@answergraph/domains';
import { checkQuestion } from '@answergraph/service';
import { readPair } from '../answers/answer.ts';
import type { StoreExamples } from '../examples/store-examples.ts';
import type { AnalyzedSentence, Resolvers } from '../generated/resolvers.ts';
import { checkAnswer, checkTitle } from '../reading/limits.ts';
import { detectLanguage } from '../text/language.ts';
import { splitSentences } from '../text/sentences.ts';
import { tokenize } from '../text/tokens.ts';

function quoted<Each extends Span>(text: string, spans: readonly Each[]): (Each & { text: string })[] {
  return spans.map((span) => ({ ...span, text: text.slice(span.start, span.end) }));
}

function sentencesOf(text: string, language: string | undefined): AnalyzedSentence[] {
  return quoted(text, splitSentences(text)).map((sentence) => ({
    ...sentence,
    tokens: tokenize(sentence.text, language ?? 'und').map((token) => ({
      ...token,
      start: sentence.start + token.start,
      end: sentence.start + token.end,
    })),
  }));
}

export function analysisResolvers(examples: StoreExamples): Resolvers {
  return {
    Query: {
      async analyze(_, input, { caller }) {
        const text = checkQuestion(input.text, ['text']);
        const reply = checkAnswer(input.answer ?? '', ['answer']);
        const productTitle = checkTitle(input.productTitle ?? '', ['productTitle']);
        const knowledge = await examples.knowledgeOf(caller.storeId);
        const { question, answer } = readPair(knowledge, { question: text, answer: reply, productTitle });
        const language = (await detectLanguage(text)) ?? question.language;
        const clauses = answer.sayings.map(({ start, end, label, belief }) => ({
          start,
          end,
          label,
          confidence: belief.confidence,
        }));
        return {
          ...question,
          language,
          sentences: sentencesOf(text, language),
          parts: quoted(text, question.parts),
          entities: quoted(text, question.names.entities),
          answer:
            input.answer == null
              ? null
              : { ...answer, clauses: quoted(reply, clauses), entities: quoted(reply, answer.names.entities) },
        };
      },
    },
    AnalyzedItem: {
      attributes: ({ attributes }) => Object.entries(attributes).map(([name, value]) => ({ name, value })),
    },
  };
}
