import { readFileSync } from 'node:fs';
import { Tokenizer, type FramedTokens, type LibraryTokenizer } from './tokenizer-library.ts';
import { FlatUnigram, type UnigramConfig } from './unigram.ts';

export interface Tokens {
  readonly ids: readonly number[];
  /** Which text of a pair each token belongs to, for the models that are told. */
  readonly types: readonly number[];
}

/** Tokens from `start` up to, but without, `end`. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

/** Text -> what a model reads: its tokens, cut to the model's length, between the model's special tokens. */
export class TextEncoder {
  readonly #tokenizer: LibraryTokenizer;

  constructor(tokenizerPath: string) {
    const config = JSON.parse(readFileSync(tokenizerPath, 'utf8')) as { model: UnigramConfig | { type?: 'other' } };
    const { model } = config;
    if (model.type === 'Unigram') {
      this.#tokenizer = new Tokenizer({ ...config, model: { ...model, vocab: model.vocab.slice(0, 1) } }, {});
      this.#tokenizer.model = new FlatUnigram(model);
    } else {
      this.#tokenizer = new Tokenizer(config, {});
    }
  }

  /** No token spans a space, so the parts one by one give the tokens of the parts joined by spaces. */
  encodeParts(parts: readonly string[], maxTokens: number): Tokens & { readonly spans: readonly Span[] } {
    const frame = this.#frame([''], null).tokens;
    const [offset, room] = [frame.indexOf(''), maxTokens - (frame.length - 1)];
    const tokens: string[] = [];
    const spans = parts.map((part) => {
      const start = offset + tokens.length;
      if (tokens.length < room) tokens.push(...this.#tokenizer.tokenize(part).slice(0, room - tokens.length));
      return { start, end: offset + tokens.length };
    });
    return { ...this.#toIds(tokens, null), spans };
  }

  /** When both do not fit, the longer text is cut first. */
  encodePair(question: string, passage: string, maxTokens: number): Tokens {
    const room = maxTokens - this.#frame([], []).tokens.length;
    const [first, second] = [this.#tokenizer.tokenize(question), this.#tokenizer.tokenize(passage)];
    const firstLength = Math.min(first.length, Math.max(room - second.length, Math.floor(room / 2)));
    return this.#toIds(first.slice(0, firstLength), second.slice(0, room - firstLength));
  }

  #frame(first: string[], second: string[] | null): FramedTokens {
    return this.#tokenizer.post_processor.post_process(first, second, true);
  }

  #toIds(first: string[], second: string[] | null): Tokens {
    const { tokens, token_type_ids } = this.#frame(first, second);
    const unknown = this.#tokenizer.model.unk_token_id ?? 0;
    const ids = tokens.map((token) => this.#tokenizer.token_to_id(token) ?? unknown);
    return { ids, types: token_type_ids ?? ids.map(() => 0) };
  }
}
