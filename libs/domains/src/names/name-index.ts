import { nameKey } from './tokens.ts';
import { TypoIndex } from './typos.ts';

/** One thing that a name may stand for. */
export interface Meaning {
  /** A series, such as "DeskJet", begins the names of models. A keyword only tells the domain. */
  readonly kind: 'brand' | 'model' | 'series' | 'attribute' | 'keyword';
  readonly domain: string;
  /** In the catalogue's spelling. */
  readonly value: string;
  readonly brand?: string | undefined;
  /** The namesake of a far better known model, meant only where its brand is named. */
  readonly needsBrand?: boolean | undefined;
  /** What a printer's short name drops before the number: its series' initials, or letters that may tell two apart. */
  readonly lacks?: 'initials' | 'letters' | undefined;
  readonly attribute?: string | undefined;
  readonly group?: string | undefined;
}

export interface Name {
  readonly spelling: string;
  readonly meaning: Meaning;
}

const none: readonly Name[] = [];

/** A model that a store lists under a short name is the one meant by it. */
function givesWay(short: Meaning, { kind, domain, brand = short.brand }: Meaning): boolean {
  return short.lacks !== undefined && kind === 'model' && domain === short.domain && brand === short.brand;
}

/** Names by their keys, as a layer over those of another index. */
export class NameIndex {
  readonly longestKey: number;
  readonly #base: NameIndex | undefined;
  readonly #names = new Map<string, readonly Name[]>();
  #typos: TypoIndex | undefined;

  constructor(names: Iterable<Name>, base?: NameIndex) {
    this.#base = base;
    this.longestKey = base?.longestKey ?? 0;
    for (const name of names) {
      const key = nameKey(name.spelling);
      this.#names.set(key, [...this.get(key).filter(({ meaning }) => !base || !givesWay(meaning, name.meaning)), name]);
      this.longestKey = Math.max(this.longestKey, key.length);
    }
  }

  get(key: string): readonly Name[] {
    return this.#names.get(key) ?? this.#base?.get(key) ?? none;
  }

  meanings(name: string, kind: Meaning['kind'], domain?: string): Meaning[] {
    return this.get(nameKey(name))
      .map(({ meaning }) => meaning)
      .filter((meaning) => meaning.kind === kind && (domain === undefined || meaning.domain === domain));
  }

  /** The words of names that `word` is, or may be a slip for. */
  wordsLike(word: string): string[] {
    this.#typos ??= new TypoIndex(
      [...this.#names.values()]
        .flat()
        .filter(({ meaning }) => meaning.kind !== 'keyword')
        .flatMap(({ spelling }) => spelling.split(/[\s\d-]+/).map(nameKey)),
    );
    return [...new Set([...this.#typos.wordsLike(word), ...(this.#base?.wordsLike(word) ?? [])])];
  }
}
