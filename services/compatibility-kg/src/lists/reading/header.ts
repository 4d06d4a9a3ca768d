import type { Catalogue } from '@answergraph/domains';
import { columnKey, type Header } from '@answergraph/tables';
import type { ColumnChoice } from '../../imports/columns.ts';
import type { Rejection } from '../../imports/rejection.ts';
import { markedColumn, MarkedColumns } from './marked-columns.ts';
import { Memo } from './memo.ts';
import { fold, saysAll, saysNothing, type ListLanguage } from './phrases.ts';
import { isStatus, withdrawalIn } from './row-status.ts';
import { fitIn, limitIn, topicOf, versionIn, type Topic } from './unread-columns.ts';

/** A header with what it tells of the rows under it. */
export interface ListHeader extends Header<string> {
  readonly language: ListLanguage;
  /** False when the brand's column might as well name the maker of the product. */
  readonly isBrandOfItem: boolean;
  readonly hasVerdicts: boolean;
  readonly marked: MarkedColumns;
  /** Why a column such as "Action" takes its row back. */
  withdrawalIn(values: readonly string[]): Rejection | undefined;
  /** What unknown columns such as "ABS" say. Leaving them out would widen a fact. */
  equipmentIn(values: readonly string[]): string;
  /** What the title and the other unknown columns say of the fit, for the same reason. */
  notesIn(values: readonly string[]): string;
}

const languageSigns = [
  ['es', /ñ|ción|vehículo|vehiculo|aplicacion|descripcion|armadora|submarca|hasta|producto|precio|parte\b|pieza|clave/],
  ['pt', /ç|ã|ve[ií]culo|aplicacao|descricao|montadora|\bat[eé]|produto|\banos?\b|modelo/],
  ['en', /year|make|model\b|vehicle|fit|part|application|compatib(?:le|ility)/],
] as const;

export function readHeader(
  catalogue: Catalogue,
  { columns }: Header<string>,
  mapped: readonly ColumnChoice[],
): ListHeader {
  const names = columns.map(({ name }) => name.normalize().toLowerCase().replaceAll('_', ' ')).join('\n');
  const brand = columns.find(({ field }) => field === 'BRAND');
  const unknown = columns.flatMap(({ name, field }, index) => (field === undefined ? { name, index } : []));
  const statuses = unknown.filter(({ name }) => isStatus(name));
  const marked = unknown.flatMap(({ name, index }) =>
    isStatus(name) ? [] : (markedColumn(catalogue, name, index) ?? []),
  );
  const topics = columns.map(({ name, field }, index): Topic | undefined => {
    const own = marked.find((column) => column.index === index);
    if (own) return own.named?.isAlsoWord ? 'other' : undefined;
    if (field === undefined) return topicOf(name);
    if (field === 'TITLE') return 'other';
    if (field !== null || mapped.some(({ column }) => columnKey(column) === columnKey(name))) return undefined;
    // It lost to a column of a better name.
    return topicOf(name) === 'fit' ? 'fit' : 'other';
  });
  const mayHoldVersion = new Set(
    unknown
      .filter(({ index }) => topics[index] === 'other' && !marked.some((column) => column.index === index))
      .map(({ name }) => name),
  );
  const limits = new Memo<string>();
  const versions = new Memo<string>();
  const said = (values: readonly string[], read: (topic: Topic, name: string, value: string) => string): string => {
    let all = '';
    for (const [index, topic] of topics.entries()) {
      const value = values[index];
      const text = topic && value ? read(topic, columns[index]?.name ?? '', value) : '';
      if (text) all = all ? `${all}; ${text}` : text;
    }
    return all;
  };
  return {
    columns: columns.map((column, index) =>
      topics[index] === 'equipment' || topics[index] === 'notes' ? { ...column, field: 'NOTE' } : column,
    ),
    language: languageSigns.find(([, signs]) => signs.test(names))?.[0],
    isBrandOfItem:
      !/^(?:brand|marca|fabricante|manufacturer)$/.test(columnKey(brand?.name ?? '')) ||
      mapped.some(({ field }) => field === 'BRAND'),
    hasVerdicts: columns.some(({ field }) => field === 'VERDICT'),
    marked: new MarkedColumns(marked),
    withdrawalIn: (values) => statuses.map(({ name, index }) => withdrawalIn(name, values[index] ?? '')).find(Boolean),
    equipmentIn: (values) =>
      said(values, (topic, name, value) => {
        if (mayHoldVersion.has(name))
          return /^[\d.,]+$/.test(value) ? '' : versions.of([name, value], () => versionIn(catalogue, name, value));
        return topic === 'equipment' && !saysAll.test(fold(value)) && !saysNothing.test(fold(value))
          ? `${name}: ${value}`
          : '';
      }),
    notesIn: (values) =>
      said(values, (topic, name, value) => {
        if (topic === 'other')
          return /\p{L}{2}/u.test(value) ? limits.of([value], () => limitIn(catalogue, value)) : '';
        return topic === 'fit' ? fitIn(catalogue, name, value) : topic === 'notes' ? value : '';
      }),
  };
}
