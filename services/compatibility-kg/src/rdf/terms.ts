/** Terms are written as in Turtle, with the prefixes below for the vocabulary. */
export type Term = string;

/** The triples of one subject. */
export interface Description {
  readonly subject: Term;
  readonly properties: readonly (readonly [predicate: Term, object: Term])[];
}

export const namespaces = {
  ag: 'urn:answergraph:fitment#',
  owl: 'http://www.w3.org/2002/07/owl#',
  rdfs: 'http://www.w3.org/2000/01/rdf-schema#',
} as const;

export const ontologyGraph = 'urn:answergraph:fitment';

const xsd = 'http://www.w3.org/2001/XMLSchema#';

/** Each part is escaped, so that no name can end the IRI or pass for another. */
export function iri(...parts: readonly string[]): Term {
  let name = '<urn:answergraph';
  for (const part of parts) name += `:${/[^\w-]/.test(part) ? encodeURIComponent(part.toWellFormed()) : part}`;
  return `${name}>`;
}

/** Each escape of JSON is one of Turtle, N-Triples and SPARQL too. */
export function literal(value: string | number | boolean | Date): Term {
  if (typeof value === 'string') return JSON.stringify(value.toWellFormed());
  return value instanceof Date ? `"${value.toISOString()}"^^<${xsd}dateTime>` : String(value);
}

export const turtlePrefixes = Object.entries(namespaces)
  .map(([prefix, namespace]) => `@prefix ${prefix}: <${namespace}> .\n`)
  .join('');

export function toTurtle({ subject, properties }: Description): string {
  let text = '';
  for (const [predicate, object] of properties) text += `${text ? ' ;\n ' : subject} ${predicate} ${object}`;
  return `${text} .\n`;
}

export function toNTriples({ subject, properties }: Description): string {
  return properties
    .map(([predicate, object]) => `${inFull(subject)} ${inFull(predicate)} ${inFull(object)} .\n`)
    .join('');
}

function inFull(term: Term): string {
  if (term.startsWith('<') || term.startsWith('"')) return term;
  if (term === 'a') return '<http://www.w3.org/1999/02/22-rdf-syntax-ns#type>';
  if (term === 'true' || term === 'false') return `"${term}"^^<${xsd}boolean>`;
  const [prefix, name] = term.split(':') as [keyof typeof namespaces, string?];
  return name === undefined ? `"${term}"^^<${xsd}integer>` : `<${namespaces[prefix]}${name}>`;
}
