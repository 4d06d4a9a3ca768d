import { Fault } from '@answergraph/service/fault';
import sparqljs, { type Query, type SparqlQuery } from 'sparqljs';
import { updatesRefused } from './refusals.ts';

/** Refuses all but a SPARQL 1.1 query that reads the store's own graph. */
export function checkQuery(text: string): Query {
  const parsed = parse(text);
  if (parsed.type === 'update') throw updatesRefused();
  if (parsed.type !== 'query') throw new Fault('INVALID_INPUT', 'The query has no SELECT, ASK, CONSTRUCT or DESCRIBE.');
  if (callsService(parsed))
    throw new Fault('INVALID_INPUT', "SERVICE is refused: a query reads only the store's own graph.");
  return parsed;
}

function parse(text: string): SparqlQuery {
  try {
    // Its checks of scope refuse some valid queries, and Oxigraph makes its own.
    return new sparqljs.Parser({ skipUngroupedVariableCheck: true }).parse(text);
  } catch (cause) {
    throw new Fault('INVALID_INPUT', `The query is not SPARQL 1.1. ${(cause as Error).message.slice(0, 500)}`, {
      cause,
    });
  }
}

function callsService(query: Query): boolean {
  const nodes: unknown[] = [query];
  for (const node of nodes) {
    if (typeof node !== 'object' || node === null) continue;
    if ('type' in node && node.type === 'service') return true;
    for (const part of Object.values(node)) nodes.push(part);
  }
  return false;
}
