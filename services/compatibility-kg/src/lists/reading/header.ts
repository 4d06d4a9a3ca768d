import { columnKey, type Header } from '@answergraph/tables';
import type { ColumnChoice } from '../../imports/columns.ts';
import { equipment, fold, saysAll, saysNothing, type ListLanguage } from './phrases.ts';

/** A header with what it tells of the rows under it. */
export interface ListHeader extends Header<string> {
  readonly language: ListLanguage;
  /** False when the brand's column might as well name the maker of the product. */
  readonly isBrandOfItem: boolean;
  readonly hasVerdicts: boolean;
  /** What unknown columns such as "ABS" say. Leaving them out would widen a fact. */
  equipmentIn(values: readonly string[]): string;
}

const languageSigns = [
  ['es', /ñ|ción|vehículo|vehiculo|aplicacion|descripcion|armadora|submarca|hasta|producto|precio|parte\b|pieza|clave/],
  ['pt', /ç|ã|ve[ií]culo|aplicacao|descricao|montadora|\bat[eé]|produto|\banos?\b|modelo/],
  ['en', /year|make|model\b|vehicle|fit|part|application|compatib(?:le|ility)/],
] as const;

const notOfTheVehicle =
  /\b(?:ids?|k.?type|epid|type|tipo|cod\w*|code|qty|qtde?|count|price|preco|precio|supplier|fornecedor|proveedor)\b|id$/;

export function readHeader({ columns }: Header<string>, mapped: readonly ColumnChoice[]): ListHeader {
  const names = columns.map(({ name }) => name.normalize().toLowerCase().replaceAll('_', ' ')).join('\n');
  const brand = columns.find(({ field }) => field === 'BRAND');
  const isEquipment = columns.map(({ name, field }) => {
    const folded = fold(name).replaceAll('_', ' ');
    return field === undefined && equipment.test(folded) && !notOfTheVehicle.test(folded);
  });
  return {
    columns: columns.map((column, index) => (isEquipment[index] ? { ...column, field: 'NOTE' } : column)),
    language: languageSigns.find(([, signs]) => signs.test(names))?.[0],
    isBrandOfItem:
      !/^(?:brand|marca|fabricante|manufacturer)$/.test(columnKey(brand?.name ?? '')) ||
      mapped.some(({ field }) => field === 'BRAND'),
    hasVerdicts: columns.some(({ field }) => field === 'VERDICT'),
    equipmentIn(values) {
      if (!isEquipment.includes(true)) return '';
      const said = columns.flatMap(({ name }, index) => {
        const value = isEquipment[index] ? values[index] : undefined;
        return value && !saysAll.test(fold(value)) && !saysNothing.test(fold(value)) ? `${name}: ${value}` : [];
      });
      return said.join('; ');
    },
  };
}
