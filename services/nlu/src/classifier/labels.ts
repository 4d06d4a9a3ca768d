/** What a clause of a question does. docs/understanding.md describes each label. */
export const questionLabels = ['fit', 'open', 'trouble', 'owns', 'other', 'remark'] as const;
export type QuestionLabel = (typeof questionLabels)[number];

/** What a clause of an answer does. */
export const answerLabels = [
  'agrees',
  'denies',
  'fits',
  'misfits',
  'only',
  'made-for',
  'universal',
  'if',
  'unless',
  'needs',
  'caveat',
  'likely',
  'hedge',
  'check',
  'asks',
  'elsewhere',
  'same',
  'differs',
  'item',
  'shop',
  'courtesy',
  'remark',
] as const;
export type AnswerLabel = (typeof answerLabels)[number];

/** Whether a new clause begins between two words that no punctuation parts. */
export const gapLabels = ['joins', 'parts'] as const;
export type GapLabel = (typeof gapLabels)[number];
