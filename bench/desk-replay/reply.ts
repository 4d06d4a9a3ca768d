import type { Client } from '@answergraph/client';

export interface Reply {
  readonly id: string;
  readonly state: string;
  readonly reply: string | null;
  readonly parts: readonly { readonly item: { readonly name: string } | null }[];
  readonly sources: readonly { kind: string; verdict: string | null; reusableAnswerId: string | null }[];
}

const fields =
  'question { id state reply parts { item { name } } sources { kind verdict reusableAnswerId } } userErrors { code message }';

export async function mutate(client: Client, call: string, declared: string, variables: object): Promise<Reply> {
  return (
    await client.request<{ done: { question: Reply } }>(
      `mutation (${declared}) { done: ${call} { ${fields} } }`,
      variables,
    )
  ).done.question;
}
