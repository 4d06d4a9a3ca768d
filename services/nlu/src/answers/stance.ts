import type { Catalogue, ItemMention } from '@answergraph/domains';
import type { Question } from '../reading/question.ts';
import { relationOf, type Relation } from './relation.ts';
import type { Saying } from './sayings.ts';

/** What one clause says of one item. `decide` weighs them against each other. */
export type Stance =
  | 'yes'
  | 'no'
  /** A no that outweighs a wider yes: "except the Rebel". */
  | 'exception'
  | 'condition'
  /** A condition beside a yes, and nothing alone. */
  | 'limit'
  /** Holds a yes to a narrower item, and is none itself. */
  | 'within'
  /** "It should fit": a yes only with `support` or a `reason`. */
  | 'likely'
  | 'support'
  /** A yes or a no that is implied, and gives way to a plain word. */
  | 'reason'
  | 'hint'
  /** Spoils a yes. */
  | 'qualm'
  /** Spoils everything. */
  | 'doubt'
  | 'silent';

export interface Setting {
  readonly catalogue: Catalogue;
  readonly question: Question;
  readonly sayings: readonly Saying[];
}

/** `unnamed`: the clause names no item. */
export type Scope = Relation | 'unnamed';

/** A clause of an answer, by its place there, and how it stands to an item. */
export interface Placed {
  readonly saying: Saying;
  readonly index: number;
  readonly scope: Scope;
}

export function scopeOf({ items }: Saying, asked: ItemMention, catalogue: Catalogue): Scope {
  if (items.length === 0) return 'unnamed';
  const relations = items.map((item) => relationOf(item, asked, catalogue));
  return (['covers', 'narrower', 'unclear'] as const).find((relation) => relations.includes(relation)) ?? 'apart';
}
