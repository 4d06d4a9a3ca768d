import { Fault } from '@answergraph/service/fault';
import oxigraph from 'oxigraph';
import { checkQuery } from './check-query.ts';
import { countRows, graphFormats, solutionFormats, type GraphFormat, type SolutionFormat } from './formats.ts';
import { withRareTermsFirst } from './join-order.ts';
import { namespaces, ontologyGraph, type Term } from './terms.ts';

export interface SparqlRequest {
  readonly query: string;
  /** The client's choice for each kind of result; unset when it accepts none. */
  readonly solutionFormat: SolutionFormat | undefined;
  readonly graphFormat: GraphFormat | undefined;
  readonly defaultGraphs: readonly string[];
  readonly namedGraphs: readonly string[];
}

export interface SparqlResult {
  readonly format: string;
  readonly body: string;
}

const maxResultMegabytes = 64;

/** One store's graph in Oxigraph. Nothing interrupts its calls, so it lives in a process that can be ended. */
export class TripleStore {
  readonly #store = new oxigraph.Store();

  add(turtle: string): void {
    this.#store.load(turtle, { format: 'text/turtle', no_transaction: true, lenient: true });
  }

  setOntology(turtle: string): void {
    this.#store.update(`DROP SILENT GRAPH <${ontologyGraph}>`);
    this.#store.load(turtle, { format: 'text/turtle', to_graph_name: oxigraph.namedNode(ontologyGraph) });
  }

  /** Removes a product with its facts, and the items and sources that no other fact has. */
  remove(product: Term): void {
    const prefix = `PREFIX ag: <${namespaces.ag}>`;
    const shared = this.#store.query(
      `${prefix} SELECT DISTINCT ?node { ${product} ag:hasCompatibility ?fact . ?fact ?link ?node FILTER (?link IN (ag:compatibleWith, ag:statedIn)) }`,
      { results_format: 'text/tab-separated-values' },
    ) as string;
    this.#store.update(`${prefix} DELETE { ?fact ?p ?o } WHERE { ${product} ag:hasCompatibility ?fact . ?fact ?p ?o }`);
    this.#store.update(`DELETE WHERE { ${product} ?p ?o }`);
    for (const node of shared.trim().split('\n').slice(1)) {
      if (!this.#store.query(`ASK { ?fact ?link ${node} }`)) this.#store.update(`DELETE WHERE { ${node} ?p ?o }`);
    }
  }

  answer(request: SparqlRequest, maxRows: number): SparqlResult {
    const parsed = checkQuery(request.query);
    const query = withRareTermsFirst(request.query, parsed);
    if (parsed.queryType === 'CONSTRUCT' || parsed.queryType === 'DESCRIBE') {
      return this.#run(query, request, request.graphFormat ?? notAcceptable(graphFormats));
    }
    const format = request.solutionFormat ?? notAcceptable(solutionFormats);
    if (parsed.queryType !== 'SELECT') return this.#run(query, request, format);
    // One row too many is enough to know, and spares the work of the rest.
    const canLimit = parsed.limit === undefined && parsed.values === undefined;
    const result = this.#run(canLimit ? `${query}\nLIMIT ${maxRows + 1}` : query, request, format);
    if (countRows(result.body, format) <= maxRows) return result;
    throw tooLarge(`${maxRows} rows`);
  }

  #run(query: string, { defaultGraphs, namedGraphs }: SparqlRequest, format: string): SparqlResult {
    let body: string;
    try {
      const dataset = defaultGraphs.length + namedGraphs.length > 0 && {
        default_graph: defaultGraphs.map((name) => oxigraph.namedNode(name)),
        named_graphs: namedGraphs.map((name) => oxigraph.namedNode(name)),
      };
      body = this.#store.query(query, { results_format: format, ...dataset }) as string;
    } catch (cause) {
      // Other classes mean that the engine itself broke off, after which it cannot be trusted.
      if (!(cause instanceof Error) || !['Error', 'URIError'].includes(cause.name)) throw cause;
      throw new Fault('INVALID_INPUT', `The query cannot be run: ${cause.message.slice(0, 500)}`, { cause });
    }
    if (Buffer.byteLength(body) > maxResultMegabytes * 2 ** 20) throw tooLarge(`${maxResultMegabytes} MB`);
    return { format, body };
  }
}

function notAcceptable(formats: readonly string[]): never {
  throw new Fault(
    'INVALID_INPUT',
    `The result of this query can be sent as ${formats.join(', ')}; Accept names none of them.`,
  );
}

function tooLarge(limit: string): Fault {
  const advice = 'Page it with LIMIT and OFFSET, or download the whole graph from /fitment/graph.nt.';
  return new Fault('TOO_MANY_ITEMS', `The result passes the limit of ${limit}. ${advice}`);
}
