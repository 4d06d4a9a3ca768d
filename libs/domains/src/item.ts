/** A name in a text: a brand, a model, a year or range of years, or a value of one of a domain's attributes. */
export interface Entity {
  readonly domain: string;
  /** "brand", "model", "year", or an attribute such as "trim", "engine", "body" or "position". */
  readonly name: string;
  /** In the catalogue's spelling. */
  readonly value: string;
  /** In UTF-16 code units, as `String.prototype.slice` counts. */
  readonly start: number;
  readonly end: number;
  readonly confidence: number;
}

/** A thing that a shopper owns. */
export interface Item {
  readonly domain: string;
  readonly brand?: string | undefined;
  readonly model: string;
  /** Unset when no year is named. */
  readonly yearFrom?: number | undefined;
  /** Unset with `yearFrom` set: an open range. */
  readonly yearTo?: number | undefined;
  readonly attributes: Readonly<Record<string, string>>;
}

/** An item as far as a text named it, which may be no more than a year or an engine. */
export interface ItemMention extends Omit<Item, 'model'> {
  readonly model?: string | undefined;
  /** The lowest confidence among the entities that identify the item. */
  readonly confidence: number;
  /** Words beside the name that narrow the item in a way that was not understood. */
  readonly unread: readonly string[];
  readonly start: number;
  readonly end: number;
}
