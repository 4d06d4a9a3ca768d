import { readFile } from 'node:fs/promises';
import { specification, type Domain } from '@answergraph/domains';
import { variant } from '../catalogue/variant.ts';
import { iri, literal, toTurtle, type Description, type Term } from './terms.ts';

const builtInClasses = new Map([
  ['car', 'ag:Car'],
  ['phone', 'ag:Phone'],
  ['printer', 'ag:Printer'],
]);

export function classOfDomain(name: string): Term {
  return builtInClasses.get(name) ?? iri('domain', name);
}

export function propertyOfAttribute(name: string): Term {
  return iri('attribute', name);
}

/** The published ontology, in Turtle, with a class for each of a store's own domains and a property for each attribute. */
export async function ontologyOf(domains: readonly Domain[]): Promise<string> {
  const published = await readFile(new URL('../../ontology/fitment.ttl', import.meta.url), 'utf8');
  const classes = domains
    .filter(({ name }) => !builtInClasses.has(name))
    .map(({ name }): Description => ({
      subject: classOfDomain(name),
      properties: [
        ['a', 'owl:Class'],
        ['rdfs:subClassOf', 'ag:ConsumerItem'],
        ['rdfs:label', literal(name)],
      ],
    }));
  const names = new Set([
    ...domains.flatMap(({ attributes }) => attributes.map(({ name }) => name)),
    specification,
    variant,
  ]);
  const attributes = [...names].map((name): Description => ({
    subject: propertyOfAttribute(name),
    properties: [
      ['a', 'owl:DatatypeProperty'],
      ['rdfs:subPropertyOf', 'ag:attribute'],
      ['rdfs:label', literal(name)],
    ],
  }));
  return `${published}\n# The store's domains\n\n${[...classes, ...attributes].map(toTurtle).join('')}`;
}
