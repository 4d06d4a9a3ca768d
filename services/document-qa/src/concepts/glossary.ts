import { textOf, type DocumentGraph, type Sentence } from '../graph/document-graph.ts';
import { findCodes, type Code } from './codes.ts';
import { findNames, maxNameTokens, type Name } from './names.ts';
import { isCapitalised, piecesOf, runFrom, spanOf, type Piece, type Span } from './phrase.ts';
import { findQuantities } from './quantities.ts';
import { vocabulariesOf, type Vocabulary } from './vocabulary.ts';

export type ConceptKind = 'ERROR_CODE' | 'IDENTIFIER' | 'PART' | 'SETTING' | 'QUANTITY';

export interface Mention extends Span {
  readonly key: string;
  readonly kind: ConceptKind;
}

function mention(kind: ConceptKind, value: string, { start, end }: Span): Mention {
  return { key: `${kind.toLowerCase()}:${value}`, kind, start, end };
}

function stemsOf(run: readonly Piece[]): string {
  return run.map(({ word }) => word.stem).join(' ');
}

/** The names and error codes of one manual. A name is learned where its grammar is plain, then found wherever it is. */
export class Glossary {
  readonly #graph: DocumentGraph;
  readonly #languages: readonly string[];
  readonly #vocabularies: readonly Vocabulary[];
  readonly #names = new Map<string, Name['kind']>();
  readonly #firstStems = new Set<string | undefined>();
  readonly #errorCodes = new Set<string>();
  /** The one code that has these digits, or null if several do. */
  readonly #codeWithNumber = new Map<number, string | null>();

  constructor(graph: DocumentGraph, languages: readonly string[]) {
    this.#graph = graph;
    this.#languages = languages;
    this.#vocabularies = vocabulariesOf(languages);
  }

  learn(sentence: Sentence): void {
    for (const { kind, run } of findNames(this.#vocabularies, sentence.paragraph, piecesOf(this.#graph, sentence))) {
      if (!this.#names.has(stemsOf(run))) this.#names.set(stemsOf(run), kind);
      this.#firstStems.add(run[0]?.word.stem);
    }
    for (const { value, isError } of findCodes(textOf(sentence), sentence.paragraph)) {
      if (!isError || this.#errorCodes.has(value)) continue;
      this.#errorCodes.add(value);
      const number = /^[a-z]+(\d+)$/.exec(value)?.[1];
      if (number) this.#codeWithNumber.set(Number(number), this.#codeWithNumber.has(Number(number)) ? null : value);
    }
  }

  /** In order, and never overlapping. */
  mentionsIn(sentence: Sentence): Mention[] {
    const text = textOf(sentence);
    const byPrecedence = [
      ...findQuantities(text, this.#languages).map((found) => mention('QUANTITY', found.value, found)),
      ...findCodes(text, sentence.paragraph).map((code) => this.#mentionOfCode(code)),
      ...this.#namesIn(piecesOf(this.#graph, sentence)),
    ];
    const kept: Mention[] = [];
    for (const found of byPrecedence) {
      if (!kept.some(({ start, end }) => start < found.end && found.start < end)) kept.push(found);
    }
    return kept.sort((one, other) => one.start - other.start);
  }

  #mentionOfCode(code: Code): Mention {
    if (!this.#errorCodes.has(code.value)) return mention('IDENTIFIER', code.value, code);
    const fullCode = /^\d+$/.test(code.value) ? this.#codeWithNumber.get(Number(code.value)) : undefined;
    return mention('ERROR_CODE', fullCode ?? code.value, code);
  }

  #namesIn(pieces: readonly Piece[]): Mention[] {
    const found: Mention[] = [];
    for (let first = 0; first < pieces.length; first++) {
      if (!this.#firstStems.has(pieces[first]?.word.stem)) continue;
      for (const run = runFrom(pieces, first, maxNameTokens, () => true); run.length > 0; run.pop()) {
        const kind = this.#names.get(stemsOf(run));
        if (!kind || !this.#isMeant(kind, run, pieces[first - 1], pieces)) continue;
        found.push(mention(kind, stemsOf(run), spanOf(run)));
        first += run.length - 1;
        break;
      }
    }
    return found;
  }

  /** The same words may as well be a verb ("switch it off") or everyday speech ("the picture size is wrong"). */
  #isMeant(kind: Name['kind'], run: readonly Piece[], before: Piece | undefined, sentence: readonly Piece[]): boolean {
    const anyVocabulary = (test: (vocabulary: Vocabulary) => boolean): boolean => this.#vocabularies.some(test);
    if (sentence.filter(({ word }) => word.type !== 'NUMBER').length === run.length) return true;
    if (kind === 'PART') {
      const word = before?.folded ?? '';
      const last = run.at(-1)?.word;
      if (last && last.type !== 'NOUN' && /^\w{3,}(?:ed|ing)$/.test(last.text) && last.lemma !== last.text)
        return false;
      return (
        run.length > 1 || anyVocabulary(({ determiners, incidental }) => determiners.has(word) || incidental.has(word))
      );
    }
    if (run.length > 1 && anyVocabulary(({ settings }) => run.some(({ folded }) => settings.has(folded)))) return true;
    return (
      isCapitalised(run[0]) &&
      (run.length > 1 ||
        (before !== undefined && !/[:.;]/.test(run[0]?.gap ?? '')) ||
        /[>→›]/.test(sentence[1]?.gap ?? ''))
    );
  }
}
