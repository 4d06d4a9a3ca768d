import { inInsertBatches } from '@answergraph/database';
import { maxNameLength } from '@answergraph/service';
import { columnKey, type TableRow } from '@answergraph/tables';
import type { RecordImport } from '../../imports/import-records.ts';
import { Rejection } from '../../imports/rejection.ts';
import type { Reader, Tables, Writer } from '../../tables.ts';
import { listColumns } from '../reading/column-names.ts';

/** The cells of a list that an id stands for: year, make and model for a base vehicle, and otherwise a name. */
export type Meaning = Readonly<Partial<Record<'YEARS' | 'BRAND' | 'MODEL' | 'name', string>>>;

export type VehicleIds = (element: string, id: string) => Meaning | undefined;

type IdRow = Tables['vehicleIds'];

const baseVehicle = columnKey('BaseVehicle');
const commonElements = [
  'Make',
  'Model',
  'SubModel',
  'EngineBase',
  'Position',
  'BodyType',
  'FuelType',
  'DriveType',
  'Region',
];

/** Where the reference tables do not call a name's column after its element. */
const otherNameColumns: Readonly<Record<string, readonly string[]>> = {
  enginebase: ['engine', 'liter'],
  submodel: ['trim'],
  region: ['regionabbr'],
};

/** A row names a base vehicle, and whichever other ids stand beside their names: SubModelID and SubModel. */
export function vehicleIdImport(storeId: string): RecordImport<IdRow[]> {
  const otherIds = commonElements.map((element) => `${element} id`);
  return {
    layout: {
      names: {
        BASE_VEHICLE_ID: ['base vehicle id', 'base vehicle', 'base vid', 'vehicle id', 'id'],
        YEARS: [...listColumns.YEARS, 'year id'],
        BRAND: listColumns.BRAND,
        MODEL: listColumns.MODEL,
        'attribute:id': otherIds,
        'attribute:name': ['name', ...commonElements.slice(2).flatMap((element) => [element, `${element} name`])],
        'attribute:element': ['element'],
      },
      required: [['BASE_VEHICLE_ID', 'attribute:id']],
      repeatable: ['attribute:id', 'attribute:name'],
    },
    read(row) {
      const named = meaningsIn(row);
      if (named.length === 0)
        return new Rejection('The row has no id with a name, nor one with a year, make and model.');
      if (
        named
          .flatMap(([element, id, meaning]) => [element, id, ...Object.values(meaning)])
          .some(({ length }) => length > maxNameLength)
      )
        return new Rejection(`An id or a name is past the limit of ${maxNameLength} characters.`);
      return named.map(([element, id, meaning]) => ({ storeId, element, id, meaning: JSON.stringify(meaning) }));
    },
    prepare: (rows) => ({ write: (trx) => writeIds(trx, rows.flat()) }),
  };
}

function meaningsIn({ header, values, cells }: TableRow<string>): [element: string, id: string, meaning: Meaning][] {
  const { BASE_VEHICLE_ID: id, YEARS, BRAND, MODEL, 'attribute:element': element, 'attribute:name': name } = cells;
  if (id && element && name) return [[columnKey(element), id, { name }]];
  const byKey = new Map(header.columns.map((column, index) => [columnKey(column.name), values[index]]));
  const others = [...byKey].flatMap(([key, otherId]): [string, string, Meaning][] => {
    const own = key.slice(0, -2);
    if (!key.endsWith('id') || !otherId || own === baseVehicle) return [];
    const columns = [`${own}name`, own, ...(Object.hasOwn(otherNameColumns, own) ? (otherNameColumns[own] ?? []) : [])];
    const found = columns.map((column) => byKey.get(column)).find(Boolean);
    return found ? [[own, otherId, { name: found }]] : [];
  });
  return id && YEARS && BRAND && MODEL ? [[baseVehicle, id, { YEARS, BRAND, MODEL }], ...others] : others;
}

async function writeIds(trx: Writer, rows: readonly IdRow[]): Promise<void> {
  const latest = new Map(rows.map((row) => [`${row.element} ${row.id}`, row]));
  for (const batch of inInsertBatches([...latest.values()])) {
    await trx
      .insertInto('vehicleIds')
      .values(batch)
      .onConflict((conflict) =>
        conflict.columns(['storeId', 'element', 'id']).doUpdateSet((row) => ({ meaning: row.ref('excluded.meaning') })),
      )
      .execute();
  }
}

const idsPerQuery = 5_000;

export async function readVehicleIds(db: Reader, storeId: string): Promise<VehicleIds> {
  const meanings = new Map<string, string>();
  for (let last: Omit<IdRow, 'storeId' | 'meaning'> | undefined = { element: '', id: '' }; last;) {
    const { element, id } = last;
    const rows: Omit<IdRow, 'storeId'>[] = await db
      .selectFrom('vehicleIds')
      .select(['element', 'id', 'meaning'])
      .where('storeId', '=', storeId)
      .where((row) => row(row.refTuple('element', 'id'), '>', row.tuple(element, id)))
      .orderBy('element')
      .orderBy('id')
      .limit(idsPerQuery)
      .execute();
    for (const row of rows) meanings.set(`${row.element} ${row.id}`, row.meaning);
    last = rows[idsPerQuery - 1];
  }
  return (element, id) => {
    const meaning = meanings.get(`${element.toLowerCase()} ${id}`);
    return meaning === undefined ? undefined : (JSON.parse(meaning) as Meaning);
  };
}
