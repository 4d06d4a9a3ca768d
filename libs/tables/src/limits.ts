import { Fault } from '@answergraph/service/fault';

/** As in Excel. */
export const maxCellLength = 32_767;
export const maxSheetRows = 1_048_576;

export const maxRowLength = 262_144;
export const maxColumns = 1_000;
export const maxRows = 5_000_000;
/** How far down a sheet its header may stand. */
export const maxRowsAboveHeader = 50;

export function pastLimit(what: string, limit: number, unit: string): Fault {
  return new Fault('FILE_TOO_LARGE', `${what} is past the limit of ${limit.toLocaleString('en')} ${unit}.`);
}
