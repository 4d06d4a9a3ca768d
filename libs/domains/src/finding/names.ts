import type { Entity, ItemMention } from '../item.ts';
import { linkBetween } from './links.ts';
import type { Part } from './part.ts';
import type { Scene } from './scene.ts';

/** In UTF-16 code units. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

/** Names in a row, as "Ford Ka ano 2015" is, by the most telling of them. */
export interface Description extends Span {
  readonly kind: 'item' | 'year' | 'attribute';
}

/** What was found in a text. */
export interface Names {
  /** In order, one for each span. */
  readonly entities: readonly Entity[];
  readonly descriptions: readonly Description[];
  /** The items that those stretches name by themselves. `gather` is that of FindOptions. */
  itemsWithin(spans: readonly Span[], gather?: boolean): ItemMention[];
}

export function toEntities(scene: Scene): Entity[] {
  return scene.parts
    .filter(({ kind }) => kind !== 'unread')
    .map((part) => ({
      domain: part.domain,
      name: part.attribute ?? part.kind,
      value: part.value,
      ...scene.offsets(part.from, part.to),
      confidence: part.confidence,
    }));
}

export function descriptionsOf(scene: Scene): Description[] {
  const rows: Part[][] = [];
  for (const [index, part] of scene.parts.entries()) {
    const previous = scene.parts[index - 1];
    if (previous && linkBetween(scene, previous.to, part.from) === 'tight') rows.at(-1)?.push(part);
    else rows.push([part]);
  }
  return rows.map((row) => {
    const has = (wanted: Part['kind']): boolean => row.some(({ kind }) => kind === wanted);
    const kind = has('model') || has('brand') ? 'item' : has('year') ? 'year' : 'attribute';
    return { kind, ...scene.offsets(row[0]?.from ?? 0, row.at(-1)?.to ?? 0) };
  });
}

export function partsWithin(scene: Scene, spans: readonly Span[]): Part[] {
  return scene.parts.filter(({ from }) => {
    const at = scene.tokens[from]?.start ?? 0;
    return spans.some(({ start, end }) => start <= at && at < end);
  });
}
