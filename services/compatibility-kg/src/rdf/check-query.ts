import { Fault } from '@answergraph/service/fault';
import sparqljs, { type Query, type SparqlQuery } from 'sparqljs';
import { updatesRefused } from './refusals.ts';

/** Refuses all but a SPARQL 1.1 query that reads the store's own graph. */
export function checkQuery(text: string): Query {
  const parsed = parse(text);
  if (parsed.type === 'update') throw updatesRefused();
  if (parsed.type !== 'query') throw new Fault('INVALID_INPUT', 'The query has no SELECT, ASK, CONSTRUCT or DESCRIBE.');
  if (partsOf(parsed).some((part) => 'type' in part && part.type === 'service'))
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

/** Every object of a parsed query, at any depth. */
export function partsOf(query: Query): object[] {
  const parts: object[] = [query];
  for (const part of parts) {
    for (const value of Object.values(part) as unknown[]) if (typeof value === 'object' && value) parts.push(value);
  }
  return parts;
}
