// The library's own declarations import without extensions, which Node's resolution cannot follow. These are the parts we use.
import * as library from '@huggingface/tokenizers';

export interface PieceModel {
  tokens_to_ids: Map<string, number>;
  unk_token_id: number | undefined;
}

export interface FramedTokens {
  readonly tokens: string[];
  readonly token_type_ids?: number[];
}

export interface LibraryTokenizer {
  model: PieceModel;
  readonly post_processor: {
    post_process(first: string[], second: string[] | null, addSpecialTokens: boolean): FramedTokens;
  };
  tokenize(text: string): string[];
  token_to_id(token: string): number | undefined;
}

export const { Model, Tokenizer } = library as unknown as {
  Model: new (config: { fuse_unk: boolean }) => PieceModel;
  Tokenizer: new (tokenizerJson: object, config: object) => LibraryTokenizer;
};
