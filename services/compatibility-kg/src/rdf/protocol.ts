import type { IncomingMessage } from 'node:http';
import { Fault, readText } from '@answergraph/service';
import Negotiator from 'negotiator';
import { graphFormats, solutionFormats, type GraphFormat, type SolutionFormat } from './formats.ts';
import { updatesRefused } from './refusals.ts';
import type { SparqlRequest } from './triple-store.ts';

const maxQueryLength = 100_000;
const maxNesting = 100;
const maxBodyBytes = 2 ** 20;

/** The three ways to send a query in section 2.1 of the SPARQL 1.1 Protocol. Undefined for a GET without parameters. */
export async function readSparqlRequest(request: IncomingMessage): Promise<SparqlRequest | undefined> {
  const parameters = await readParameters(request);
  if (request.method === 'GET' && parameters.size === 0) return undefined;
  if (parameters.has('update')) throw updatesRefused();
  const [query, ...others] = parameters.getAll('query');
  if (query === undefined || others.length > 0) throw new Fault('INVALID_INPUT', 'Send exactly one `query`.');
  if (query.length > maxQueryLength) {
    throw new Fault('REQUEST_TOO_LARGE', `The query has ${query.length} characters; the limit is ${maxQueryLength}.`);
  }
  if (nestingOf(query) > maxNesting) {
    throw new Fault('QUERY_TOO_COMPLEX', `The query nests brackets deeper than the limit of ${maxNesting}.`);
  }
  const negotiator = new Negotiator(request);
  const choose = (formats: readonly string[]): string | undefined => negotiator.mediaType([...formats]);
  return {
    query: query.replace(/^\uFEFF/, ''),
    solutionFormat: choose(solutionFormats) as SolutionFormat | undefined,
    graphFormat: choose(graphFormats) as GraphFormat | undefined,
    defaultGraphs: parameters.getAll('default-graph-uri').filter(Boolean),
    namedGraphs: parameters.getAll('named-graph-uri').filter(Boolean),
  };
}

/** Parsing takes the square of it. Brackets within texts count too, which is near enough. */
function nestingOf(query: string): number {
  let [depth, deepest] = [0, 0];
  for (const [bracket] of query.matchAll(/[()[\]{}]/g)) {
    depth = Math.max(0, depth + ('([{'.includes(bracket) ? 1 : -1));
    deepest = Math.max(deepest, depth);
  }
  return deepest;
}

async function readParameters(request: IncomingMessage): Promise<URLSearchParams> {
  const inUrl = new URLSearchParams(/\?(.*)/s.exec(request.url ?? '')?.[1]);
  if (request.method === 'GET') return inUrl;
  switch (request.headers['content-type']?.split(';')[0]?.trim().toLowerCase()) {
    case 'application/x-www-form-urlencoded':
      return new URLSearchParams([...inUrl, ...new URLSearchParams(await readText(request, maxBodyBytes))]);
    case 'application/sparql-query':
      return new URLSearchParams([...inUrl, ['query', await readText(request, maxBodyBytes)]]);
    case 'application/sparql-update':
      throw updatesRefused();
    default:
      throw new Fault(
        'INVALID_INPUT',
        'POST a query as application/sparql-query or application/x-www-form-urlencoded.',
      );
  }
}

/** Tells a client that probes the address that it is a SPARQL endpoint. */
export const serviceDescription = `@prefix sd: <http://www.w3.org/ns/sparql-service-description#> .
@prefix format: <http://www.w3.org/ns/formats/> .
<> a sd:Service ;
  sd:endpoint <> ;
  sd:supportedLanguage sd:SPARQL11Query ;
  sd:resultFormat format:SPARQL_Results_JSON, format:SPARQL_Results_XML, format:SPARQL_Results_CSV,
    format:SPARQL_Results_TSV, format:Turtle, format:N-Triples, format:RDF_XML, format:JSON-LD .
`;
