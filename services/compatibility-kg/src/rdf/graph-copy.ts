import { inBatches, revisionOf } from '@answergraph/database';
import type { Catalogue } from '@answergraph/domains';
import { Isolate } from '@answergraph/files';
import { Fault } from '@answergraph/service';
import { productsChanged } from '../graph/follow.ts';
import type { Reader } from '../tables.ts';
import { Describer, productIri } from './describer.ts';
import { ontologyOf } from './ontology.ts';
import type { SparqlLimits } from './settings.ts';
import { slicesOfProducts, slicesOfStore, type Slice } from './slices.ts';
import type { Order, Step } from './sparql-worker.ts';
import { toTurtle, turtlePrefixes } from './terms.ts';
import type { SparqlRequest, SparqlResult } from './triple-store.ts';

/** What Oxigraph needs for a triple, with a third to spare for queries. */
const bytesPerTriple = 600;
const megabytesOfEmptyWorker = 192;
const leastTriplesPerFact = 4;
const startMillis = 30_000;
/** Only a worker that hangs outside a query meets this. */
const stepMillis = 180_000;

/** A worker with one store's graph, which follows the change log. Calls must not overlap. */
export class GraphCopy {
  readonly #db: Reader;
  readonly #storeId: string;
  readonly #limits: SparqlLimits;
  readonly #maxTriples: number;
  #worker: Worker | undefined;
  #isClosed = false;
  /** The revision at which the graph proved too large, so that it is not loaded again only to be refused. */
  #refusedAt: number | undefined;

  constructor(db: Reader, storeId: string, limits: SparqlLimits) {
    this.#db = db;
    this.#storeId = storeId;
    this.#limits = limits;
    this.#maxTriples = Math.floor(((limits.memoryMegabytes - megabytesOfEmptyWorker) * 2 ** 20) / bytesPerTriple);
  }

  async answer(request: SparqlRequest, catalogue: Catalogue): Promise<SparqlResult> {
    const { timeoutMillis, maxRows } = this.#limits;
    try {
      let worker = this.#worker ?? (await this.#restart());
      if (!(await this.#catchUp(worker))) {
        if (worker.triples > 0) worker = await this.#restart();
        // A query that will be refused should not wait for the graph.
        await send(worker, { type: 'check', query: request.query }, AbortSignal.timeout(startMillis + timeoutMillis));
        await this.#load(worker);
      }
      if (worker.catalogue !== catalogue)
        await send(worker, { type: 'ontology', turtle: await ontologyOf(catalogue.domains) });
      worker.catalogue = catalogue;
      const result = await send(worker, { type: 'answer', request, maxRows }, AbortSignal.timeout(timeoutMillis));
      if (!result) throw new Error('The SPARQL worker gave no result.');
      return result;
    } catch (error) {
      if (error instanceof Fault && error.kind === 'invalid' && error.code !== 'QUERY_TOO_COMPLEX') throw error;
      await this.#endWorker();
      throw this.#explain(error);
    }
  }

  close(): Promise<void> {
    this.#isClosed = true;
    return this.#endWorker();
  }

  /** False when the graph must be loaded anew. */
  async #catchUp(worker: Worker): Promise<boolean> {
    if (worker.revision === undefined) return false;
    const { revision, skus } = await productsChanged(this.#db, this.#storeId, worker.revision);
    if (!skus) return false;
    worker.revision = undefined;
    for (const batch of inBatches(skus, 100)) {
      await send(worker, { type: 'remove', products: batch.map((sku) => productIri(this.#storeId, sku)) });
    }
    if (!(await this.#add(worker, slicesOfProducts(this.#db, this.#storeId, skus)))) return false;
    worker.revision = revision;
    return true;
  }

  async #load(worker: Worker): Promise<void> {
    const revision = await revisionOf(this.#db, this.#storeId);
    const mayFit =
      this.#refusedAt !== revision && !(await this.#hasMoreFactsThan(this.#maxTriples / leastTriplesPerFact));
    if (mayFit && (await this.#add(worker, slicesOfStore(this.#db, this.#storeId)))) {
      worker.revision = revision;
      return;
    }
    this.#refusedAt = revision;
    await this.#endWorker();
    throw new Fault(
      'TOO_MANY_ITEMS',
      `The store's graph has more than the ${this.#maxTriples} triples that SPARQL can hold in ${this.#limits.memoryMegabytes} MB ` +
        '(ANSWERGRAPH_SPARQL_MEMORY_MB). Download it from /fitment/graph.nt and load it into a triple store.',
    );
  }

  /** False when the worker is full. The next slice is read while the worker loads the last. */
  async #add(worker: Worker, slices: AsyncIterator<Slice>): Promise<boolean> {
    const describer = new Describer(this.#storeId);
    const next = async (): Promise<string | undefined> => {
      const { done, value } = await slices.next();
      if (done) return undefined;
      const descriptions = describer.describe(value);
      for (const { properties } of descriptions) worker.triples += properties.length;
      return turtlePrefixes + descriptions.map(toTurtle).join('');
    };
    for (let turtle = await next(); turtle !== undefined;) {
      if (worker.triples > this.#maxTriples) return false;
      [, turtle] = await Promise.all([send(worker, { type: 'add', turtle }), next()]);
    }
    return true;
  }

  /** Leaves out the versions of lists that are being written or swept. */
  async #hasMoreFactsThan(count: number): Promise<boolean> {
    const facts = this.#db
      .selectFrom('origins')
      .innerJoin('facts', 'facts.originId', 'origins.id')
      .select('facts.position')
      .where('origins.storeId', '=', this.#storeId)
      .where('origins.live', '=', 1);
    return (await facts.limit(1).offset(Math.floor(count)).executeTakeFirst()) !== undefined;
  }

  async #restart(): Promise<Worker> {
    await this.#endWorker();
    if (this.#isClosed) throw new Fault('SERVICE_UNAVAILABLE', 'The service is stopping.');
    const { memoryMegabytes } = this.#limits;
    const options = { memoryMegabytes, stepMillis, totalMillis: stepMillis, idleMillis: 24 * 3_600_000 };
    this.#worker = {
      isolate: new Isolate(new URL('./sparql-worker.ts', import.meta.url), options),
      turn: 0,
      triples: 0,
    };
    return this.#worker;
  }

  async #endWorker(): Promise<void> {
    const worker = this.#worker;
    this.#worker = undefined;
    await worker?.isolate.close();
  }

  #explain(error: unknown): unknown {
    const { timeoutMillis, memoryMegabytes } = this.#limits;
    const stopped = (cause: string): Fault => new Fault('QUERY_TOO_COMPLEX', `The query was stopped: ${cause}.`);
    if (error instanceof DOMException && error.name === 'TimeoutError')
      return stopped(`it passed the time limit of ${timeoutMillis / 1000} seconds`);
    if (error instanceof Fault && error.kind === 'tooLarge')
      return stopped(`it passed the memory limit of ${memoryMegabytes} MB`);
    return error;
  }
}

interface Worker {
  readonly isolate: Isolate<Order, SparqlResult>;
  turn: number;
  /** Those that were removed too, since Oxigraph keeps their memory. */
  triples: number;
  /** Unset until all of the graph is in. */
  revision?: number | undefined;
  catalogue?: Catalogue;
}

async function send(worker: Worker, step: Step, signal?: AbortSignal): Promise<SparqlResult | undefined> {
  const [result] = await Array.fromAsync(
    worker.isolate.run({ ...step, turn: worker.turn++ }, { name: 'the graph', signal }),
  );
  return result;
}
