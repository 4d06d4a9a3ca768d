import { checkCount, checkName, Fault } from '@answergraph/service';
import type { Layout } from '@answergraph/tables';

/** What a column can be mapped to, in each kind of import. */
export const fieldsOfKind = {
  LIST: [
    'SKU',
    'TITLE',
    'DOMAIN',
    'BRAND',
    'VEHICLE',
    'MODEL',
    'APPLICATION',
    'YEARS',
    'YEAR_FROM',
    'YEAR_TO',
    'ATTRIBUTE',
    'ATTRIBUTES',
    'VERDICT',
    'NOTE',
    'EXCEPTION',
    'UNIVERSAL',
    'IGNORED',
  ],
  PRODUCTS: ['SKU', 'TITLE', 'GTIN', 'CATEGORY', 'ACTIVE', 'UNIVERSAL', 'IGNORED'],
  QUESTION_ANSWERS: ['SKU', 'TITLE', 'QUESTION', 'ANSWER', 'PAIR_ID', 'ANSWERED_AT', 'IGNORED'],
  VEHICLE_IDS: ['BASE_VEHICLE_ID', 'YEARS', 'BRAND', 'MODEL', 'IGNORED'],
} as const;

export type ImportKind = keyof typeof fieldsOfKind;
export type ColumnField = (typeof fieldsOfKind)[ImportKind][number];

export interface ColumnInput {
  readonly name: string;
  readonly field: ColumnField;
  readonly attribute?: string | null | undefined;
}

/** `field` is a ColumnField or an `attributeField`; null for a column that is ignored. */
export type ColumnChoice = NonNullable<Layout<string>['mapped']>[number];

const attributePrefix = 'attribute:';

export function attributeField(name: string): string {
  return attributePrefix + name;
}

export function attributeOfField(field: string | null | undefined): string | undefined {
  return field?.startsWith(attributePrefix) ? field.slice(attributePrefix.length) : undefined;
}

export function checkColumns(
  kind: ImportKind,
  columns: readonly ColumnInput[],
  path: readonly string[],
): ColumnChoice[] {
  const fields: readonly ColumnField[] = fieldsOfKind[kind];
  return checkCount(columns, 1_000, path).map(({ name, field, attribute }, index) => {
    const at = (part: string): string[] => [...path, String(index), part];
    if (!fields.includes(field)) {
      const message = `This import has no use for ${field}. A column can be ${fields.join(', ')}.`;
      throw new Fault('INVALID_INPUT', message, { field: at('field') });
    }
    const column = checkName(name, at('name'));
    if (field !== 'ATTRIBUTE') return { column, field: field === 'IGNORED' ? null : field };
    return {
      column,
      field: attributeField(
        checkName(attribute ?? '', at('attribute'))
          .trim()
          .toLowerCase(),
      ),
    };
  });
}

/** A layout's field as the API names it. */
export function toColumnField(field: string | null | undefined): { field: ColumnField; attribute: string | undefined } {
  const attribute = attributeOfField(field);
  return { field: attribute === undefined ? ((field ?? 'IGNORED') as ColumnField) : 'ATTRIBUTE', attribute };
}
