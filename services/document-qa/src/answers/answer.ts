import type { Document } from '../documents/documents.ts';
import type { Sentence } from '../graph/document-graph.ts';
import type { Scope, Source } from '../library/library.ts';
import type { Question } from '../question/question.ts';

export interface Citation {
  readonly document: Document;
  readonly sentence: Sentence;
}

/** What a search found. The rest of the API's Answer is worked out from this, when it is asked for. */
export interface Answer {
  readonly question: Question;
  readonly scope: Scope;
  readonly source: Source;
  /** The sentence that answers. */
  readonly best: Sentence;
  /** It and the neighbours that are quoted with it, in order. */
  readonly quoted: readonly Sentence[];
  readonly confidence: number;
  readonly accepted: boolean;
}
