import { setPriority } from 'node:os';
import { serveTask } from '@answergraph/files';
import { Fault } from '@answergraph/service/fault';
import { checkQuery } from './check-query.ts';
import type { Term } from './terms.ts';
import { TripleStore, type SparqlRequest, type SparqlResult } from './triple-store.ts';

export type Step =
  | { readonly type: 'check'; readonly query: string }
  | { readonly type: 'remove'; readonly products: readonly Term[] }
  | { readonly type: 'add' | 'ontology'; readonly turtle: string }
  | { readonly type: 'answer'; readonly request: SparqlRequest; readonly maxRows: number };

/** `turn` counts the steps sent, so a process that took a dead one's place never answers from half a graph. */
export type Order = Step & { readonly turn: number };

// Verdicts come first on a machine that they share with SPARQL.
setPriority(10);

const store = new TripleStore();
let turn = 0;

serveTask<Order, SparqlResult>(function* (order) {
  if (order.turn !== turn++) throw new Fault('SERVICE_UNAVAILABLE', 'The SPARQL worker was restarted. Try again.');
  switch (order.type) {
    case 'check':
      return void checkQuery(order.query);
    case 'remove':
      return order.products.forEach((product) => store.remove(product));
    case 'add':
      return store.add(order.turtle);
    case 'ontology':
      return store.setOntology(order.turtle);
    case 'answer':
      yield answer(order.request, order.maxRows);
  }
});

function answer(request: SparqlRequest, maxRows: number): SparqlResult {
  try {
    return store.answer(request, maxRows);
  } catch (cause) {
    if (!(cause instanceof Error) || !['RangeError', 'RuntimeError'].includes(cause.name)) throw cause;
    throw new Fault('QUERY_TOO_COMPLEX', 'The query was stopped: it is nested too deeply or needs too much memory.');
  }
}
