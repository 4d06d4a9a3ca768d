import { checkProduct, type ProductInput } from '../products/product-input.ts';
import { writeProducts } from '../products/write-products.ts';
import { lostDigits, readFlag, readSku } from './cells.ts';
import type { RecordImport } from './import-records.ts';
import { productColumns } from './product-columns.ts';
import { Rejection } from './rejection.ts';

export function productImport(storeId: string): RecordImport<ProductInput> {
  return {
    layout: { names: productColumns, required: [['SKU']] },
    read({ cells }) {
      const sku = readSku(cells.SKU);
      const gtin = readGtin(cells.GTIN);
      const active = readFlag(cells.ACTIVE, 'active');
      const universal = readFlag(cells.UNIVERSAL, 'universal');
      if (sku instanceof Rejection) return sku;
      if (gtin instanceof Rejection) return gtin;
      if (active instanceof Rejection) return active;
      if (universal instanceof Rejection) return universal;
      return checkProduct({ sku, title: cells.TITLE, gtin, category: cells.CATEGORY, active, universal }, []);
    },
    prepare: (products) => ({ write: (trx) => writeProducts(trx, storeId, products) }),
  };
}

function readGtin(cell: string | undefined): string | undefined | Rejection {
  // Invoices and marketplaces want words where there is no number: "SEM GTIN", "Does not apply".
  if (!cell || !/[1-9]/.test(cell)) return undefined;
  const digits = cell.replace(/^'/, '');
  // A spreadsheet drops the zeros that a UPC starts with. They do not change the check digit.
  return lostDigits(cell) ?? (/^\d{10,11}$/.test(digits) ? digits.padStart(12, '0') : digits);
}
