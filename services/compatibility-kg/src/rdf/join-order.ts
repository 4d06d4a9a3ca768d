import sparqljs, { type BgpPattern, type Query, type Triple } from 'sparqljs';
import { checkQuery, partsOf } from './check-query.ts';
import { namespaces } from './terms.ts';

const namesProduct = [`${namespaces.ag}sku`, `${namespaces.ag}gtin`];
const rdfType = 'http://www.w3.org/1999/02/22-rdf-syntax-ns#type';

/**
 * Oxigraph keeps no statistics, and of patterns that look equally narrow it starts from the one written first
 * (oxigraph#926). This puts a product's name first and classes last.
 */
export function withRareTermsFirst(text: string, query: Query): string {
  let isChanged = false;
  for (const part of partsOf(query)) {
    if (!('type' in part) || part.type !== 'bgp') continue;
    const pattern = part as BgpPattern;
    const sorted = pattern.triples.toSorted((a, b) => commonness(a) - commonness(b));
    isChanged ||= sorted.some((triple, index) => triple !== pattern.triples[index]);
    pattern.triples = sorted;
  }
  return (isChanged && textOf(query)) || text;
}

/** The generator misprints a few constructs, such as two HAVING conditions, so its text counts only if it reads back the same. */
function textOf(query: Query): string | undefined {
  const gistOf = (parsed: Query): string => JSON.stringify({ ...parsed, prefixes: undefined });
  try {
    const text = new sparqljs.Generator({ indent: '' }).stringify(query);
    return gistOf(checkQuery(text)) === gistOf(query) ? text : undefined;
  } catch {
    return undefined;
  }
}

function commonness({ predicate }: Triple): number {
  const name = 'value' in predicate ? predicate.value : '';
  if (namesProduct.includes(name)) return 0;
  return name === rdfType ? 2 : 1;
}
