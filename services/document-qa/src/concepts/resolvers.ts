import { checkFirst } from '@answergraph/service';
import type { Document } from '../documents/documents.ts';
import type { Resolvers } from '../generated/resolvers.ts';
import type { Manuals } from '../library/manuals.ts';
import { squeeze } from '../library/terms.ts';
import { readListPage } from '../outline/list-page.ts';
import { openManual } from '../outline/open-manual.ts';
import { conceptIndexOf, type Concept } from './concept-index.ts';
import { relatedTo } from './related.ts';

export interface DocumentConcept extends Concept {
  readonly document: Document;
}

const maxRelated = 20;

export function conceptResolvers(manuals: Manuals): Resolvers {
  return {
    Document: {
      async concepts(document, { kind, search, ...page }) {
        const { concepts } = await conceptIndexOf(await openManual(manuals, document));
        const wanted = squeeze(search ?? '');
        const matching = concepts.filter(
          (concept) => (!kind || concept.kind === kind) && (!wanted || squeeze(concept.name).includes(wanted)),
        );
        return readListPage(page, document, matching, (concept) => ({ ...concept, document }));
      },
      async concept(document, { key }) {
        const concept = (await conceptIndexOf(await openManual(manuals, document))).byKey.get(key);
        return concept ? { ...concept, document } : null;
      },
      async references(document, page) {
        const manual = await openManual(manuals, document);
        return readListPage(page, document, (await conceptIndexOf(manual)).references, ({ sentence, target }) => ({
          from: { document, sentence },
          to: { ...manual, paragraph: target },
        }));
      },
    },
    Concept: {
      citations: ({ document, sentences }, page) =>
        readListPage(page, document, sentences, (sentence) => ({ document, sentence })),
    },
    Sentence: {
      async mentions(open) {
        const { mentions, byKey } = await conceptIndexOf(open);
        return (mentions.get(open.sentence) ?? []).map((span) => ({
          ...span,
          span,
          name: byKey.get(span.key)?.name ?? '',
        }));
      },
      links: async (open) =>
        ((await conceptIndexOf(open)).referencesFrom.get(open.sentence) ?? []).map((span) => ({
          span,
          heading: span.target.text,
          position: span.target.position,
        })),
    },
    Answer: {
      async related(answer, { first }) {
        checkFirst(first, maxRelated);
        const { document, manual } = answer.source;
        const index = await conceptIndexOf({ document, graph: manual.graph });
        return relatedTo(manual.graph, index, answer, first).map(({ reason, sentence, concepts }) => ({
          reason,
          concepts: concepts.map((concept) => ({ ...concept, document })),
          citation: { document, sentence },
        }));
      },
    },
  };
}
