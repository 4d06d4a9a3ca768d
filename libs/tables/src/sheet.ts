export interface SheetRow {
  /** Where the row starts, from 1. */
  readonly line: number;
  readonly values: readonly string[];
  /** The share of the file that has been read, from 0 to 1. */
  readonly progress: number;
  /** The columns whose text is struck out, in whole or in part. */
  readonly struck?: readonly number[];
  /** Hidden by hand, not by a filter or a folded group. */
  readonly isHidden?: boolean;
}

/** Cells before they have names. */
export interface Sheet {
  readonly name?: string;
  readonly rows: AsyncIterable<SheetRow>;
}
