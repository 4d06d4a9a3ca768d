/** A file's text in reading order, whatever its format. */
export interface ParsedDocument {
  /** From the file's metadata or its top heading. */
  readonly title: string | undefined;
  readonly blocks: readonly Block[];
  /** What could be read only in part, each naming its page. */
  readonly warnings: readonly string[];
}

export type Block = Heading | TextBlock;

interface BlockBase {
  /** Plain text without markup; on one line, except in code. */
  readonly text: string;
  /** The page on which the block starts, from 1. Unset for formats without pages. */
  readonly page?: number;
  /** Offsets into `text` at which a later page starts. */
  readonly pageBreaks?: readonly { readonly offset: number; readonly page: number }[];
}

export interface Heading extends BlockBase {
  readonly kind: 'heading';
  /** From 1. Levels may be skipped. */
  readonly level: number;
}

export interface TextBlock extends BlockBase {
  /**
   * A step is an item of a numbered list, and its text starts with its number ("2. Lift the lid."). A row is one
   * sentence that carries its column names ("Code: E41; Cause: Door open").
   */
  readonly kind: 'paragraph' | 'item' | 'step' | 'row' | 'code';
  /** Shared by the items of one list, or the rows of one table. */
  readonly group?: number;
}
