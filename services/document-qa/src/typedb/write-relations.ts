import { conceptIndexOf } from '../concepts/concept-index.ts';
import { sentencesOf, tokensOf, type Paragraph, type Sentence } from '../graph/document-graph.ts';
import { childrenOf, headingsOf } from '../graph/outline.ts';
import type { OpenManual } from '../outline/open-manual.ts';
import { writeAll } from './bulk.ts';
import { tokenKeyOf } from './names.ts';
import type { Query } from './typedb.ts';

type NodeType = 'paragraph' | 'sentence' | 'token' | 'concept';

/** Joins a manual's nodes, whose IIDs `iidOf` gives by position or key. `owner` is the IID of its document. */
export async function insertRelations(
  query: Query,
  manual: OpenManual,
  owner: string,
  iidOf: (type: NodeType, id: number | string) => string,
): Promise<void> {
  const { graph } = manual;
  const { concepts, references } = await conceptIndexOf(manual);
  const paragraphIid = ({ position }: Paragraph): string => iidOf('paragraph', position);
  const sentenceIid = ({ position }: Sentence): string => iidOf('sentence', position);

  const contain = (outer: NodeType | 'document', inner: NodeType, contents: Iterable<[string, string[]]>) =>
    writeAll(
      query,
      `given $container: ${outer}, $item: ${inner}, $owner: document, $index: integer;
       insert contains (container: $container, item: $item, owner: $owner), has index == $index;`,
      Iterator.from(contents).flatMap(([container, items]) =>
        items.map((item, index) => ({ container, item, owner, index })),
      ),
    );
  await contain('document', 'paragraph', [[owner, childrenOf(graph, undefined).map(paragraphIid)]]);
  await contain('document', 'concept', [[owner, concepts.map(({ key }) => iidOf('concept', key))]]);
  await contain(
    'paragraph',
    'paragraph',
    headingsOf(graph).map((heading) => [paragraphIid(heading), childrenOf(graph, heading).map(paragraphIid)]),
  );
  await contain(
    'paragraph',
    'sentence',
    graph.paragraphs
      .values()
      .map((paragraph) => [paragraphIid(paragraph), sentencesOf(graph, paragraph).map(sentenceIid)]),
  );
  await contain(
    'sentence',
    'token',
    graph.sentences
      .values()
      .map((sentence) => [
        sentenceIid(sentence),
        tokensOf(graph, sentence).map(({ word }) => iidOf('token', tokenKeyOf(word))),
      ]),
  );

  await writeAll(
    query,
    `given $sentence: sentence, $concept: concept, $owner: document;
     insert mentions (sentence: $sentence, concept: $concept, owner: $owner);`,
    concepts.flatMap(({ key, sentences }) =>
      sentences.map((sentence) => ({ sentence: sentenceIid(sentence), concept: iidOf('concept', key), owner })),
    ),
  );
  await writeAll(
    query,
    `given $sentence: sentence, $section: paragraph, $owner: document;
     insert refers (sentence: $sentence, section: $section, owner: $owner);`,
    references.map(({ sentence, target }) => ({
      sentence: sentenceIid(sentence),
      section: paragraphIid(target),
      owner,
    })),
  );
}
