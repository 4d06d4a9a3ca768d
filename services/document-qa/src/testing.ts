// The inside of a search, for the benchmarks that fit its confidence and compare it with an exact search.
import { Database } from '@answergraph/database';
import type { Caller, Host } from '@answergraph/service';
import { publishVersion } from './documents/documents.ts';
import { createEdition } from './graph/editions.ts';
import { writeGraph } from './graph/graph-store.ts';
import { Library } from './library/library.ts';
import { Manuals } from './library/manuals.ts';
import { connectPeers } from './peers.ts';
import { readQuestion } from './question/read-question.ts';
import { modelsFor } from './search/models.ts';
import { startSearch, type Search } from './search/search.ts';
import { migrations, type Tables } from './tables.ts';
import { readVectors, writeVectors } from './vectors/vector-store.ts';

export { quote } from './answers/quote.ts';
export { confidenceOf, type WeighedSign } from './confidence/confidence.ts';
export { searchHybrid } from './search/findings.ts';

/** A roughly standard normal number for each call, the same sequence for one seed. */
function noiseOf(seed: number): () => number {
  const uniform = (): number => (seed = (Math.imul(seed, 1_664_525) + 1_013_904_223) >>> 0) / 2 ** 32;
  return () => (uniform() + uniform() + uniform() - 1.5) * 2;
}

/** The manuals that a running system has ingested, searched with that system's nlu and embedding services. */
export async function openManuals(host: Host, caller: Caller) {
  const database = await Database.open<Tables>(host, migrations);
  const library = new Library(database, new Manuals(host, database));
  const peers = connectPeers(host);
  return {
    async search(text: string, sku?: string): Promise<Search> {
      const scope = await library.open(caller.storeId, sku, undefined);
      return startSearch(await readQuestion(peers.text, caller, text, scope), scope, modelsFor(peers, caller));
    },

    /**
     * Publishes a related product's manual without running a model: the same sentences under numbered headings, with
     * vectors at a cosine of about 0.9 from the original's. Gives its number of sentences.
     */
    async addVariant(key: string, number: number): Promise<number> {
      const [source] = (await library.open(caller.storeId, undefined, [key])).sources;
      if (!source) throw new Error(`No manual has the key ${key}.`);
      const { document, manual } = source;
      const variant = { key: `${key} ${number}`, title: `${document.title} ${number}` };
      const edition = await createEdition(database.query, caller.storeId, variant.key);
      const paragraphs = manual.graph.paragraphs.map((paragraph) =>
        paragraph.kind === 'heading' ? { ...paragraph, text: `${paragraph.text} ${number}` } : paragraph,
      );
      await writeGraph((work) => database.write(work), edition, { ...manual.graph, paragraphs });
      const noise = noiseOf(edition.editionId);
      for (const model of Object.values(document.vectorModels)) {
        for await (const rows of readVectors(database, { ...document, model })) {
          const moved = rows.map((row) => ({ ...row, vector: row.vector.map((value) => value + noise() / 40) }));
          if (moved.length > 0) await writeVectors(database.query, database.engine, { ...edition, model }, moved);
        }
      }
      await database.write((trx) => publishVersion(trx, { ...document, ...edition, ...variant }, {}));
      return manual.graph.sentences.length;
    },
  };
}
