export { fold } from './function-words.ts';
export { detectLanguage } from './language.ts';
export { splitSentences } from './sentences.ts';
export { textRpc } from './text-rpc.ts';
export { tokenize, type Token, type TokenType } from './tokens.ts';
export type { Span } from './words.ts';
