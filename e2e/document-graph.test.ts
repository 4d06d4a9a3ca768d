import { hash } from 'node:crypto';
import type { Client } from '@answergraph/client';
import { testEngines } from '@answergraph/database/testing';
import pg from 'pg';
import { beforeAll, describe, expect, it } from 'vitest';
import { addManual, sendManual, useSystem, type Shop } from './support/system.ts';

const press = `Keep this manual near the press.

# 1 Operation

## 1.1 Pressure

Open the air valve. Use 5 bar for thin sheets.

### Thick sheets

1. Fit the wide die.
2. Lower the ram slowly.

## 1.2 Stopping

Release the pedal to stop the ram.

# 2 Care

Unplug before cleaning.
`;
const lathe = `# Lathe\n\n## Chuck\n\nTighten the chuck with its key.\n\n## Upkeep\n\nUnplug before cleaning.\n`;
const longManual = Array.from({ length: 300 }, (_, n) => `## Station ${n}\n\nTurn dial ${n} of the conveyor.`).join(
  '\n\n',
);

async function read(client: Client, key: string, fields: string): Promise<any> {
  return (await client.request<any>(`query ($key: String!) { document(key: $key) { ${fields} } }`, { key })).document;
}

async function answers(client: Client, question: string, fields: string, more: object = {}): Promise<any[]> {
  const query = `query ($input: AskInput!) { ask(input: $input) { answers { ${fields} } } }`;
  return (await client.request<any>(query, { input: { question, includeUncertain: true, ...more } })).ask.answers;
}

async function citedKeys(client: Client, question: string, more: object = {}): Promise<string[]> {
  const found = await answers(client, question, 'citations { document { key } }', more);
  const keys = found.flatMap(({ citations }) => citations.map(({ document }: any) => document.key as string));
  return [...new Set<string>(keys)].sort();
}

async function remove(client: Client, key: string): Promise<string | null> {
  const mutation = `mutation ($key: String!) { deleteDocument(key: $key) { deletedKey } }`;
  return (await client.request<any>(mutation, { key })).deleteDocument.deletedKey;
}

async function ingestion(client: Client, id: string, fields: string): Promise<any> {
  return (await client.request<any>(`query ($id: ID!) { ingestion(id: $id) { ${fields} } }`, { id })).ingestion;
}

async function mutate(client: Client, call: string, fields: string): Promise<any> {
  const { data } = await client.send<any>(`mutation { result: ${call} { ${fields} userErrors { code field } } }`);
  return data.result;
}

describe.for(testEngines)('on $name', (engine) => {
  describe.skipIf(engine.skip)('the document graph', () => {
    const system = useSystem(engine);
    let shop: Shop;
    beforeAll(async () => {
      shop = await system.newShop();
      await addManual(shop.partner, 'press', press, { sourceUrl: 'https://shop.example/press manual.html' });
    });

    it('nests chapters, sections and paragraphs in order, each owned by its manual', async () => {
      const node = 'index kind text document { key }';
      const { outline } = await read(
        shop.partner,
        'press',
        `outline(first: 5) { nodes { ${node} children(first: 5) { nodes { ${node}
          children(first: 5) { nodes { ${node} children(first: 5) { nodes { ${node} } } } } } } } }`,
      );
      const lines = (page: any, indent = ''): string[] =>
        (page?.nodes ?? []).flatMap(({ index, kind, text, document, children }: any) => [
          `${indent}${index} ${kind} of ${document.key}: ${text}`,
          ...lines(children, `${indent}  `),
        ]);
      expect(lines(outline)).toEqual([
        '0 PARAGRAPH of press: Keep this manual near the press.',
        '1 CHAPTER of press: 1 Operation',
        '  0 SECTION of press: 1.1 Pressure',
        '    0 PARAGRAPH of press: Open the air valve. Use 5 bar for thin sheets.',
        '    1 SECTION of press: Thick sheets',
        '      0 STEP of press: 1. Fit the wide die.',
        '      1 STEP of press: 2. Lower the ram slowly.',
        '  1 SECTION of press: 1.2 Stopping',
        '    0 PARAGRAPH of press: Release the pedal to stop the ram.',
        '2 CHAPTER of press: 2 Care',
        '  0 PARAGRAPH of press: Unplug before cleaning.',
      ]);
    });

    it('walks a paragraph down to its tokens', async () => {
      const { paragraph, none } = await read(
        shop.partner,
        'press',
        `none: paragraph(position: 99) { text } paragraph(position: 3) { depth parent { text }
          sentences { index text span { start end } tokens { index text lemma type span { start end } } } }`,
      );
      expect(none).toBeNull();
      expect(paragraph).toMatchObject({ depth: 2, parent: { text: '1.1 Pressure' } });
      const [, second] = paragraph.sentences;
      expect(second).toMatchObject({ index: 1, text: 'Use 5 bar for thin sheets.', span: { start: 20, end: 46 } });
      expect(second.tokens.map(({ text }: any) => text)).toEqual(['Use', '5', 'bar', 'for', 'thin', 'sheets']);
      expect(second.tokens[5]).toEqual({
        index: 5,
        text: 'sheets',
        lemma: 'sheet',
        type: 'NOUN',
        span: { start: 19, end: 25 },
      });
    });

    it('pages through paragraphs and headings', async () => {
      const page = 'totalCount nodes { position } pageInfo { hasNextPage endCursor }';
      const { paragraphs, sections } = await read(
        shop.partner,
        'press',
        `paragraphs(first: 3, from: 6) { ${page} } sections { ${page} }`,
      );
      const { rest } = await read(
        shop.partner,
        'press',
        `rest: paragraphs(after: "${paragraphs.pageInfo.endCursor}") { ${page} }`,
      );
      const positions = ({ nodes }: any) => nodes.map(({ position }: any) => position);
      expect([paragraphs, rest, sections].map(positions)).toEqual([
        [6, 7, 8],
        [9, 10],
        [1, 2, 4, 7, 9],
      ]);
      expect([paragraphs.totalCount, paragraphs.pageInfo.hasNextPage, rest.pageInfo.hasNextPage]).toEqual([
        11,
        true,
        false,
      ]);
    });

    it('opens an answer in its manual, for a shopper too', async () => {
      const [{ citation }] = await answers(
        shop.storefront,
        'How many bar for thin sheets?',
        'citation { sentence paragraph span { start end } position url context(first: 3) { text } }',
      );
      expect(citation.paragraph.slice(citation.span.start, citation.span.end)).toBe('Use 5 bar for thin sheets.');
      expect(citation).toMatchObject({ position: 3, url: 'https://shop.example/press%20manual.html' });
      expect(citation.context).toEqual([
        { text: '1.1 Pressure' },
        { text: citation.paragraph },
        { text: 'Thick sheets' },
      ]);
    });

    it('draws the way from the manual to the matched tokens', async () => {
      const [{ graph }] = await answers(
        shop.storefront,
        'How many bar for a thin sheet?',
        'graph { nodes { key kind label answering } edges { from to index } }',
      );
      const nodes = new Map<string, any>(graph.nodes.map((node: any) => [node.key, node]));
      const answering = graph.edges
        .filter(({ to }: any) => nodes.get(to).answering)
        .map(({ from, to, index }: any) => `${nodes.get(from).kind} ${index} ${nodes.get(to).label}`);
      expect(answering).toEqual([
        'DOCUMENT 1 1 Operation',
        'CHAPTER 0 1.1 Pressure',
        'SECTION 0 Open the air valve. Use 5 bar for thin sheets.',
        'PARAGRAPH 1 Use 5 bar for thin sheets.',
        'SENTENCE 2 bar',
        'SENTENCE 4 thin',
        'SENTENCE 5 sheet',
      ]);
    });

    it('keeps whole manuals from storefront keys and from other stores', async () => {
      const { errors } = await shop.storefront.send(
        `{ ask(input: { question: "How many bar?", includeUncertain: true }) { answers { citation { document { paragraphs { totalCount } } } } } }`,
      );
      expect(errors?.[0]?.extensions?.code).toBe('FORBIDDEN');
      const { partner } = await system.newShop();
      expect(
        await partner.request(`{ document(key: "press") { id } documents { totalCount } ingestions { nodes { id } } }`),
      ).toEqual({
        document: null,
        documents: { totalCount: 0 },
        ingestions: { nodes: [] },
      });
      expect((await mutate(partner, 'linkDocument(key: "press", skus: ["A"])', '')).userErrors).toEqual([
        { code: 'NOT_FOUND', field: ['key'] },
      ]);
    });

    it('pages through manuals and ingestions', async () => {
      const { partner } = await system.newShop();
      for (const key of ['b/2', 'B/1', 'b/1', 'b_%']) await addManual(partner, key, lathe);
      const list = async (field: string, filter: string) =>
        (await partner.request<any>(`{ page: ${field}(${filter}) { nodes { key } pageInfo { endCursor } } }`)).page;
      const keys = ({ nodes }: any) => nodes.map(({ key }: any) => key);
      const after = ({ pageInfo }: any) => `after: "${pageInfo.endCursor}"`;

      const documents = await list('documents', 'first: 3');
      expect([keys(documents), keys(await list('documents', after(documents)))]).toEqual([
        ['B/1', 'b/1', 'b/2'],
        ['b_%'],
      ]);
      expect(keys(await list('documents', 'keyPrefix: "b/"'))).toEqual(['b/1', 'b/2']);
      expect(keys(await list('documents', 'keyPrefix: "b_"'))).toEqual(['b_%']);
      const jobs = await list('ingestions', 'first: 3');
      expect([keys(jobs), keys(await list('ingestions', after(jobs)))]).toEqual([['b_%', 'b/1', 'B/1'], ['b/2']]);
      expect(keys(await list('ingestions', 'key: "b/1", states: [SUCCEEDED]'))).toEqual(['b/1']);
      expect(keys(await list('ingestions', 'states: [FAILED]'))).toEqual([]);
    });

    it('links and unlinks products without a new version', async () => {
      const { partner } = await system.newShop();
      await addManual(partner, 'lathe', lathe, { skus: ['L1'] });
      const found = (sku: string) => citedKeys(partner, 'How do I tighten the chuck?', { sku });
      const fields = 'document { version products { nodes { sku } } }';
      expect(await found('L2')).toEqual([]);

      await mutate(partner, 'linkDocument(key: "lathe", skus: ["L2", "L2", "L1"])', fields);
      const { document } = await mutate(partner, 'unlinkDocument(key: "lathe", skus: ["L1", "never"])', fields);
      expect(document).toEqual({ version: 1, products: { nodes: [{ sku: 'L2' }] } });
      expect([await found('L1'), await found('L2')]).toEqual([[], ['lathe']]);
      expect(await partner.request(`{ product(sku: "L2") { documents { totalCount nodes { key } } } }`)).toEqual({
        product: { documents: { totalCount: 1, nodes: [{ key: 'lathe' }] } },
      });

      await mutate(partner, 'updateDocument(input: { key: "lathe", general: true })', '');
      expect(await found('L1')).toEqual(['lathe']);
    });

    it('keeps the products and the URL of the original from one version to the next', async () => {
      const { partner } = await system.newShop();
      const setUrl = (url: string | null) =>
        mutate(
          partner,
          `updateDocument(input: { key: "lathe", sourceUrl: ${JSON.stringify(url)} })`,
          'document { sourceUrl }',
        );
      await addManual(partner, 'lathe', lathe, { skus: ['L1'], sourceUrl: 'https://shop.example/lathe' });
      await addManual(partner, 'lathe', lathe);
      expect(await read(partner, 'lathe', 'sourceUrl checksum fileName products { nodes { sku } }')).toEqual({
        sourceUrl: 'https://shop.example/lathe',
        checksum: hash('sha256', lathe),
        fileName: 'manual.md',
        products: { nodes: [{ sku: 'L1' }] },
      });
      for (const url of ['javascript:alert(1)', 'shop.example/lathe', 'https://me:secret@shop.example/']) {
        expect((await setUrl(url)).userErrors).toEqual([{ code: 'INVALID_INPUT', field: ['input', 'sourceUrl'] }]);
      }
      expect((await setUrl(null)).document).toEqual({ sourceUrl: null });
    });

    it('embeds only what a release changed, and reports its sections', async () => {
      const { partner } = await system.newShop();
      await addManual(partner, 'press', press);
      const { paragraphs } = await read(partner, 'press', 'paragraphs(first: 1) { pageInfo { endCursor } }');
      const release = press
        .replace('5 bar', '6 bar')
        .replace(/## 1\.2 Stopping[^#]*/, '')
        .concat('\n## 2.1 Oil\n\nOil the guides every week.\n');
      const id = await sendManual(partner, 'press', release);
      await partner.waitForIngestion(id);

      expect(
        await ingestion(
          partner,
          id,
          'passages embeddedPassages version { version addedSections changedSections removedSections changes { nodes { kind headings } } }',
        ),
      ).toEqual({
        passages: 5,
        embeddedPassages: 2,
        version: {
          version: 2,
          addedSections: 1,
          changedSections: 1,
          removedSections: 1,
          changes: {
            nodes: [
              { kind: 'CHANGED', headings: ['1 Operation', '1.1 Pressure'] },
              { kind: 'ADDED', headings: ['2 Care', '2.1 Oil'] },
              { kind: 'REMOVED', headings: ['1 Operation', '1.2 Stopping'] },
            ],
          },
        },
      });
      expect((await read(partner, 'press', 'versions { nodes { version checksum } }')).versions.nodes).toEqual([
        { version: 2, checksum: hash('sha256', release) },
        { version: 1, checksum: hash('sha256', press) },
      ]);
      await expect(
        read(partner, 'press', `paragraphs(after: "${paragraphs.pageInfo.endCursor}") { totalCount }`),
      ).rejects.toMatchObject({
        code: 'INVALID_CURSOR',
      });
    });

    it('answers from exactly one version while a manual is replaced', async () => {
      const { partner } = await system.newShop();
      const release = (bar: number) =>
        `# Press\n\n## Thin sheets\n\nUse ${bar} bar.\n\n## Thick sheets\n\nStart at ${bar} bar too.\n`;
      await addManual(partner, 'press', release(1));
      for (const bar of [2, 3, 4]) await sendManual(partner, 'press', release(bar));
      for (let version = 1; version < 4;) {
        const found = await answers(partner, 'How many bar for sheets?', 'text citation { version }');
        version = found[0].citation.version;
        expect(found.map(({ text }) => text as string).sort()).toEqual([
          `Start at ${version} bar too.`,
          `Use ${version} bar.`,
        ]);
      }
    });

    it('keeps the version before when a file cannot be read', async () => {
      const { partner } = await system.newShop();
      await addManual(partner, 'lathe', lathe, { skus: ['L1'] });
      const id = await sendManual(partner, 'lathe', '---\n', { skus: ['L2'] });
      await expect(partner.waitForIngestion(id)).rejects.toMatchObject({ code: 'FILE_EMPTY' });
      expect(await read(partner, 'lathe', 'version checksum')).toEqual({ version: 1, checksum: hash('sha256', lathe) });
      expect(await citedKeys(partner, 'How do I tighten the chuck?', { sku: 'L1' })).toEqual(['lathe']);
    });

    it('never brings back a manual that was deleted while it was ingested', async () => {
      const { partner } = await system.newShop();
      const running = await sendManual(partner, 'conveyor', longManual);
      const queued = await sendManual(partner, 'conveyor', lathe);
      await expect
        .poll(async () => (await ingestion(partner, running, 'state')).state, { interval: 5 })
        .not.toBe('QUEUED');
      expect(await remove(partner, 'conveyor')).toBe('conveyor');
      expect(await read(partner, 'conveyor', 'id')).toBeNull();

      // The same work, begun later, outlasts whatever the cancelled job was still doing.
      await addManual(partner, 'witness', longManual);
      expect(await read(partner, 'conveyor', 'id')).toBeNull();
      expect(await ingestion(partner, queued, 'state errorCode')).toEqual({ state: 'FAILED', errorCode: 'CANCELLED' });
      expect(await citedKeys(partner, 'Which dial of the conveyor do I turn?')).toEqual(['witness']);
      expect(await remove(partner, 'conveyor')).toBeNull();
    });

    it('starts anew under the key of a deleted manual', async () => {
      const { partner } = await system.newShop();
      const first = await sendManual(partner, 'machine', press, { skus: ['P1'], sourceUrl: 'https://shop.example/' });
      await partner.waitForIngestion(first);
      await remove(partner, 'machine');
      await addManual(partner, 'machine', lathe);
      expect(
        await read(partner, 'machine', 'title sourceUrl products { nodes { sku } } versions { nodes { version } }'),
      ).toEqual({
        title: 'Lathe',
        sourceUrl: null,
        products: { nodes: [] },
        versions: { nodes: [{ version: 1 }] },
      });
      expect(await ingestion(partner, first, 'document { id } version { version }')).toEqual({
        document: null,
        version: null,
      });
    });

    it('leaves equal text to the manual that remains', async () => {
      const { partner } = await system.newShop();
      await addManual(partner, 'press', press);
      await addManual(partner, 'lathe', lathe);
      expect(await citedKeys(partner, 'Must I unplug before cleaning?', { first: 1 })).toEqual(['lathe', 'press']);
      await remove(partner, 'press');
      expect(await citedKeys(partner, 'Must I unplug before cleaning?')).toEqual(['lathe']);
      expect((await read(partner, 'lathe', 'paragraph(position: 4) { text }')).paragraph.text).toBe(
        'Unplug before cleaning.',
      );
    });

    it('stores no NUL, from a file or from a key', async () => {
      const { partner } = await system.newShop();
      const base64 = Buffer.from('# Shelf\n\nThe shelf is made of oak, and its max\0 load is 8 kg.\n').toString(
        'base64',
      );
      await addManual(partner, 'she\0lf', '', { file: { name: 'she\0lf.md', base64 }, skus: ['S\u00001'] });
      expect(
        await read(partner, 'shelf', 'fileName paragraph(position: 1) { text } products { nodes { sku } }'),
      ).toEqual({
        fileName: 'shelf.md',
        paragraph: { text: 'The shelf is made of oak, and its max load is 8 kg.' },
        products: { nodes: [{ sku: 'S1' }] },
      });
    });
  });
});

const postgres = testEngines[1]!;

describe.skipIf(postgres.skip)(`the tables of ${postgres.name}`, () => {
  let url: string | undefined;
  const system = useSystem({
    ...postgres,
    async create() {
      const database = await postgres.create();
      url = database.env.DATABASE_URL;
      return database;
    },
  });

  async function select(statement: string): Promise<any[]> {
    const client = new pg.Client({ connectionString: url, options: '-c search_path=document_qa' });
    await client.connect();
    return (await client.query(statement).finally(() => client.end())).rows;
  }

  it('log the end of every ingestion, and keep nothing of deleted manuals', async () => {
    const { partner } = await system.newShop();
    await addManual(partner, 'press', press, { skus: ['P1'] });
    await addManual(partner, 'press', lathe);
    await expect(addManual(partner, 'press', '---')).rejects.toMatchObject({ code: 'FILE_EMPTY' });
    await sendManual(partner, 'press', longManual.replaceAll('conveyor', 'belt'));
    await expect.poll(() => select('select 1 from editions where id > 2'), { interval: 5 }).toHaveLength(1);
    await remove(partner, 'press');

    const finished = await select(`select jobs.error_code from changes join jobs on jobs.id = changes.subject
      where changes.kind = 'job.finished' and jobs.kind = 'ingest' order by revision`);
    // The last job was cancelled with half of its rows written, unless it outran the deletion.
    expect(finished.map((job) => job.error_code)).toEqual([
      null,
      null,
      'FILE_EMPTY',
      expect.toBeOneOf(['CANCELLED', null]),
    ]);
    const tables =
      'documents document_versions document_products editions paragraphs vocabularies passage_vectors uploads';
    const leftovers = tables
      .split(' ')
      .map((table) => `select '${table}' as name from ${table}`)
      .join(' union ');
    await expect.poll(() => select(leftovers)).toEqual([]);
  });
});
