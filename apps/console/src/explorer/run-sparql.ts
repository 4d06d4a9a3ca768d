import type { GraphqlResponse } from '@answergraph/client';
import type { Session } from '../api/session.ts';

export type Solution = Readonly<Record<string, { readonly value: string }>>;
export type SparqlResult =
  { readonly text: string } | { readonly variables: readonly string[]; readonly solutions: readonly Solution[] };

interface SparqlJson {
  readonly head: { readonly vars?: string[] };
  readonly results?: { readonly bindings: Solution[] };
  readonly boolean?: boolean;
}

export async function runSparql({ client, key }: Session, query: string): Promise<SparqlResult> {
  const response = await fetch(`${client.url}/sparql`, {
    method: 'POST',
    headers: {
      authorization: `Bearer ${key}`,
      accept: 'application/sparql-results+json, text/turtle',
      'content-type': 'application/sparql-query',
    },
    body: query,
  });
  if (!response.ok) throw new Error(((await response.json()) as GraphqlResponse<never>).errors?.[0]?.message);
  if (response.headers.get('content-type')?.startsWith('text/turtle')) return { text: await response.text() };
  const { head, results, boolean } = (await response.json()) as SparqlJson;
  return results ? { variables: head.vars ?? [], solutions: results.bindings } : { text: String(boolean) };
}
