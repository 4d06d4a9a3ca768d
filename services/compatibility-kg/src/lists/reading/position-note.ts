import { nameKey, type Catalogue, type Domain, type Item } from '@answergraph/domains';
import type { Note } from './notes.ts';

const aroundPlaces = /\b(?:lado|side|eixo|eje|axle|e|y|and|ou|o|or)\b/gi;
const placesOfDomain = new WeakMap<Domain, Map<string, string>>();

/** A note that is nothing but a place on the vehicle: "Front", "lado esquerdo". */
export function positionIn(catalogue: Catalogue, item: Item, { kind, text }: Note): string | undefined {
  const domain = catalogue.domain(item.domain);
  if (!domain || kind !== 'condition' || text.length > 40) return undefined;
  const places = placesIn(domain);
  const words = places.has(nameKey(text))
    ? [text]
    : text
        .replace(aroundPlaces, ' ')
        .split(/[\s,/&.]+/)
        .filter(Boolean);
  if (words.length === 0 || !words.every((word) => places.has(nameKey(word)))) return undefined;
  const position = words.map((word) => places.get(nameKey(word))).join(' ');
  const own = item.attributes.position;
  if (!own) return position;
  const comparison = catalogue.compareAttribute(domain.name, 'position', position, own);
  if ((comparison === 'equal' || comparison === 'wider') && position.split(' ').every((word) => own.includes(word)))
    return own;
  return comparison === 'overlapping' ? position : undefined;
}

function placesIn(domain: Domain): Map<string, string> {
  const known = placesOfDomain.get(domain);
  if (known) return known;
  const values = domain.attributes.find(({ name }) => name === 'position')?.values ?? [];
  const places = new Map(
    values.flatMap(({ value, aliases }) => [value, ...aliases].map((name) => [nameKey(name), value])),
  );
  placesOfDomain.set(domain, places);
  return places;
}
