import { inBatches, type CopyMaker } from '@answergraph/database';
import { selectDocuments, toDocument, type Document } from '../documents/documents.ts';
import { readSearchSettings, type SearchSettings } from '../settings/search-settings.ts';
import type { Db, Tables } from '../tables.ts';
import type { Manuals } from './manuals.ts';
import { squeeze } from './terms.ts';

interface Entry {
  readonly document: Document;
  readonly skus: readonly string[];
}

/** So that equal scores are ordered alike on every replica and engine. */
export function byDocumentKey(one: Pick<Entry, 'document'>, other: Pick<Entry, 'document'>): number {
  return one.document.key < other.document.key ? -1 : 1;
}

function addTo<Key, Value>(lists: Map<Key, Value[]>, key: Key, value: Value): void {
  const list = lists.get(key);
  if (list) list.push(value);
  else lists.set(key, [value]);
}

/** Which manuals a store has at one moment, and what they are for. */
export class Shelf {
  readonly settings: SearchSettings;
  readonly entries: ReadonlyMap<string, Entry>;
  readonly #documents: readonly Document[];
  readonly #general: readonly Document[];
  readonly #bySku = new Map<string, Document[]>();
  readonly #byLooseSku = new Map<string, Document[]>();

  constructor(settings: SearchSettings, entries: ReadonlyMap<string, Entry>) {
    this.settings = settings;
    this.entries = entries;
    const sorted = [...entries.values()].sort(byDocumentKey);
    this.#documents = sorted.map(({ document }) => document);
    this.#general = this.#documents.filter(({ general }) => general);
    for (const { document, skus } of sorted) {
      for (const sku of skus) {
        if (!document.general) addTo(this.#bySku, sku, document);
        addTo(this.#byLooseSku, squeeze(sku), document);
      }
    }
  }

  select(sku: string | undefined, keys: readonly string[] | undefined): readonly Document[] {
    const documents = sku === undefined ? this.#documents : [...(this.#bySku.get(sku) ?? []), ...this.#general];
    const wanted = keys && new Set(keys);
    return wanted ? documents.filter(({ key }) => wanted.has(key)) : documents;
  }

  /** Takes a SKU as `squeeze` leaves it, since a question may spell it in any way: "PX-200", "px 200". */
  documentsOf(loose: string): readonly Document[] {
    return this.#byLooseSku.get(loose) ?? [];
  }
}

async function readEntries(db: Db, storeId: string, keys?: readonly string[]): Promise<[string, Entry][]> {
  const documents = selectDocuments(db, storeId);
  const links = db.selectFrom('documentProducts').select(['key', 'sku']).where('storeId', '=', storeId);
  const linksOf = Map.groupBy(await (keys ? links.where('key', 'in', keys) : links).execute(), ({ key }) => key);
  return (await (keys ? documents.where('key', 'in', keys) : documents).execute()).map((row) => [
    row.key,
    { document: toDocument(row), skus: linksOf.get(row.key)?.map(({ sku }) => sku) ?? [] },
  ]);
}

/** Follows every change whose kind starts with "document." and whose subject is the document's key. */
export function shelfMaker(manuals: Manuals): CopyMaker<Tables, Shelf> {
  return {
    async load(snapshot, storeId) {
      return new Shelf(await readSearchSettings(snapshot, storeId), new Map(await readEntries(snapshot, storeId)));
    },

    async catchUp(snapshot, storeId, shelf, changes) {
      const keys = new Set(changes.filter(({ kind }) => kind.startsWith('document.')).map(({ subject }) => subject));
      const hasNewSettings = changes.some(({ kind }) => kind === 'searchSettings.changed');
      if (keys.size === 0 && !hasNewSettings) return shelf;
      const entries = new Map(shelf.entries.entries().filter(([key]) => !keys.has(key)));
      for (const some of inBatches([...keys], 1_000)) {
        for (const [key, entry] of await readEntries(snapshot, storeId, some)) entries.set(key, entry);
      }
      for (const key of keys) {
        const before = shelf.entries.get(key)?.document;
        if (before && before.editionId !== entries.get(key)?.document.editionId) manuals.forget(before);
      }
      return new Shelf(hasNewSettings ? await readSearchSettings(snapshot, storeId) : shelf.settings, entries);
    },
  };
}
