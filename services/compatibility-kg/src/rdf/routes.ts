import type { ServerResponse } from 'node:http';
import { closeSignal, sendStream, type Host, type Route } from '@answergraph/service';
import type { Graph } from '../graph.ts';
import { Describer } from './describer.ts';
import { ontologyOf } from './ontology.ts';
import { readSparqlRequest, serviceDescription } from './protocol.ts';
import { readSparqlLimits } from './settings.ts';
import { slicesOfStore } from './slices.ts';
import { SparqlPool } from './sparql-pool.ts';
import { toNTriples, toTurtle, turtlePrefixes } from './terms.ts';

const exportFormats = [
  { extension: 'ttl', format: 'text/turtle', opening: turtlePrefixes, write: toTurtle },
  { extension: 'nt', format: 'application/n-triples', opening: '', write: toNTriples },
] as const;

export function rdfRoutes(host: Host, graph: Graph): Route[] {
  const pool = new SparqlPool(graph, readSparqlLimits(host.env));
  host.onStop(() => pool.close());

  const sparql: Route['handle'] = async (request, response, caller) => {
    const asked = await readSparqlRequest(request);
    if (!asked) return send(response, 'text/turtle', serviceDescription);
    const { format, body } = await pool.answer(caller, asked, closeSignal(response));
    send(response, format, body);
  };
  const ontology: Route['handle'] = async (_, response, caller) =>
    send(response, 'text/turtle', await ontologyOf((await graph.catalogues.current(caller)).domains));

  return [
    { method: 'GET', path: '/sparql', role: 'PARTNER', handle: sparql },
    { method: 'POST', path: '/sparql', role: 'PARTNER', handle: sparql },
    { method: 'GET', path: '/fitment/ontology.ttl', role: 'PARTNER', handle: ontology },
    ...exportFormats.map(({ extension, format, opening, write }): Route => ({
      method: 'GET',
      path: `/fitment/graph.${extension}`,
      role: 'PARTNER',
      handle(_, response, { storeId }) {
        async function* chunks(): AsyncGenerator<string> {
          yield opening;
          const describer = new Describer(storeId);
          for await (const slice of slicesOfStore(graph.database.query, storeId))
            yield describer.describe(slice).map(write).join('');
        }
        return sendStream(response, `${format}; charset=utf-8`, chunks(), closeSignal(response));
      },
    })),
  ];
}

function send(response: ServerResponse, format: string, body: string): void {
  response.writeHead(200, { 'content-type': `${format}; charset=utf-8`, 'cache-control': 'no-store' }).end(body);
}
