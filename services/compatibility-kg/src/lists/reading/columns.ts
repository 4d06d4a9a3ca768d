import type { Domain } from '@answergraph/domains';
import type { Layout } from '@answergraph/tables';
import { attributeField, attributeOfField, type ColumnChoice } from '../../imports/columns.ts';
import { attributeColumns, listColumns } from './column-names.ts';

/** The columns that a list may have, those of its store's domains among them. */
export function listLayout(domains: readonly Domain[], mapped: readonly ColumnChoice[]): Layout<string> {
  const attributes = [
    ...domains.flatMap((domain) => domain.attributes.map(({ name }) => name)),
    ...mapped.flatMap(({ field }) => attributeOfField(field) ?? []),
  ].map(
    (name) =>
      [
        attributeField(name),
        [name, ...(Object.hasOwn(attributeColumns, name) ? (attributeColumns[name] ?? []) : [])],
      ] as const,
  );
  return {
    names: { ...listColumns, ...Object.fromEntries(attributes) },
    required: [['SKU'], ['MODEL', 'VEHICLE', 'APPLICATION', 'VERDICT', 'UNIVERSAL']],
    // Leaving out a second column of these would widen a fact.
    repeatable: ['NOTE', 'EXCEPTION', 'APPLICATION', ...attributes.map(([field]) => field)],
    mapped,
  };
}
