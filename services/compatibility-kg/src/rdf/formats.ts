export const solutionFormats = [
  'application/sparql-results+json',
  'application/sparql-results+xml',
  'text/csv',
  'text/tab-separated-values',
  'application/json',
  'application/xml',
] as const;

export const graphFormats = [
  'text/turtle',
  'application/n-triples',
  'application/rdf+xml',
  'application/ld+json',
] as const;

export type SolutionFormat = (typeof solutionFormats)[number];
export type GraphFormat = (typeof graphFormats)[number];

/** Oxigraph writes a result in one piece, and does not say how many rows it holds. */
export function countRows(result: string, format: SolutionFormat): number {
  if (format.endsWith('json'))
    return (JSON.parse(result) as { results: { bindings: unknown[] } }).results.bindings.length;
  if (format.endsWith('xml')) return result.split(/<result\/?>/).length - 1;
  // Only CSV has line breaks within values, between quotes.
  const lines = format === 'text/csv' ? result.replace(/"[^"]*"/g, '') : result;
  return lines.split('\n').length - 2;
}
