import { conceptIndexOf } from '../concepts/concept-index.ts';
import { textOf, type Paragraph, type Sentence, type Word } from '../graph/document-graph.ts';
import { kindOf } from '../graph/outline.ts';
import type { OpenManual } from '../outline/open-manual.ts';
import { nodesOf, writeAll } from './bulk.ts';
import { editionOf, tokenKeyOf } from './names.ts';
import type { Query, Row } from './typedb.ts';
import { insertRelations } from './write-relations.ts';

/** Tokens are shared by a store's manuals, as in the paper. Should two writers add the same one, its key fails one. */
async function putTokens(query: Query, words: readonly Word[]): Promise<Map<unknown, string>> {
  const tokens = new Map(words.map((word) => [tokenKeyOf(word), word]));
  const known = await nodesOf(
    query,
    'given $id: string; match $key isa token-key == $id; match $node has $key;',
    tokens.keys().map((id) => ({ id })),
  );
  const added = await nodesOf(
    query,
    `given $id: string, $lemma: string, $type: string;
     insert $node isa token, has token-key == $id, has lemma == $lemma, has token-type == $type;`,
    tokens.entries().flatMap(([id, { lemma, type }]) => (known.has(id) ? [] : [{ id, lemma, type }])),
  );
  return new Map([...known, ...added]);
}

async function insertParagraphs(query: Query, paragraphs: readonly Paragraph[]): Promise<Map<unknown, string>> {
  const insert = (type: 'chapter' | 'paragraph') =>
    nodesOf(
      query,
      `given $id: integer, $kind: string, $text: string;
       insert $node isa ${type}, has position == $id, has kind == $kind, has text == $text;`,
      paragraphs
        .values()
        .map((paragraph) => ({ id: paragraph.position, kind: kindOf(paragraph), text: paragraph.text }))
        .filter(({ kind }) => (kind === 'CHAPTER') === (type === 'chapter')),
    );
  return new Map([...(await insert('chapter')), ...(await insert('paragraph'))]);
}

async function insertSentences(query: Query, sentences: readonly Sentence[]): Promise<Map<unknown, string>> {
  const insert = (type: 'heading' | 'sentence') =>
    nodesOf(
      query,
      `given $id: integer, $text: string; insert $node isa ${type}, has position == $id, has text == $text;`,
      sentences
        .values()
        .filter(({ paragraph }) => (paragraph.kind === 'heading') === (type === 'heading'))
        .map((sentence) => ({ id: sentence.position, text: textOf(sentence) })),
    );
  const nodes = new Map([...(await insert('heading')), ...(await insert('sentence'))]);
  await writeAll(
    query,
    'given $sentence: sentence, $page: integer; insert $sentence has page == $page;',
    sentences.values().flatMap(({ position, page }) => (page ? [{ sentence: nodes.get(position) ?? '', page }] : [])),
  );
  return nodes;
}

export async function insertDocument(query: Query, manual: OpenManual): Promise<void> {
  const { document, graph } = manual;
  const { key, title, version } = document;
  const [inserted] = await query(
    `given $key: string, $edition: string, $title: string, $version: integer;
     insert $node isa document, has key == $key, has edition == $edition, has title == $title, has version == $version;`,
    [{ key, edition: editionOf(document), title, version }],
  );
  const owner = String(inserted?.node);
  const { concepts } = await conceptIndexOf(manual);
  const nodes = {
    paragraph: await insertParagraphs(query, graph.paragraphs),
    sentence: await insertSentences(query, graph.sentences),
    token: await putTokens(query, graph.words),
    concept: await nodesOf(
      query,
      `given $id: string, $kind: string, $name: string;
       insert $node isa concept, has key == $id, has kind == $kind, has name == $name;`,
      concepts.map(({ key: id, kind, name }) => ({ id, kind, name })),
    ),
  };
  await insertRelations(query, manual, owner, (type, id) => nodes[type].get(id) ?? '');
}

/**
 * Deletes do not cascade, so this follows `owner`. It takes along the tokens that no other manual has. One constraint
 * a stage leaves the planner no way but from the document outwards; given more, it scans all manuals.
 */
export async function deleteDocument(query: Query, key: string): Promise<void> {
  const ofOwner = (typeql: string): Promise<Row[]> =>
    query(
      `given $wanted: string; match $key isa key == $wanted; match $owner has $key; $owner isa document; ${typeql}`,
      [{ wanted: key }],
    );
  const relations = 'match $relation links (owner: $owner);';
  const items = `${relations} match $relation links (item: $item); select $item; distinct;`;
  const tokens = await ofOwner(`${items} match $item isa token;`);
  await ofOwner(`${items} match not { $item isa token; }; delete $item; reduce $count = count;`);
  await ofOwner(`${relations} delete $relation; reduce $count = count;`);
  await ofOwner('delete $owner;');
  await writeAll(
    query,
    'given $token: token; match not { $relation links (item: $token); }; delete $token;',
    tokens.map(({ item }) => ({ token: String(item) })),
  );
}
