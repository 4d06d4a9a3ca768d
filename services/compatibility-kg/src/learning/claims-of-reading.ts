import {
  AnswerIntent,
  QuestionIntent,
  type PairReading,
  type QuestionReading,
  type Statement,
} from '@answergraph/contracts/nlu/v1/reading';
import { missingIdentity, type Catalogue, type ItemMention } from '@answergraph/domains';
import { itemOfMention } from '../catalogue/variant.ts';
import { claimKey, type Claim, type CompatibilityType } from '../graph/fact.ts';
import { isConfident, type Settings } from '../settings/settings.ts';

export type SkipReason = 'NOT_ABOUT_FIT' | 'ITEM_INCOMPLETE' | 'ANSWER_UNDECIDED' | 'LOW_CONFIDENCE' | 'RETRACTED';

export interface Understanding {
  readonly claims: readonly Claim[];
  /** Set when there are no claims. */
  readonly skipped: SkipReason | undefined;
  /** Also when the question was read with too little confidence to learn from. */
  readonly isAboutFit: boolean;
}

export interface LearningRules extends Pick<Settings, 'minConfidence'> {
  readonly catalogue: Catalogue;
}

/** The paper's Ivalid. */
const typeOfIntent: Partial<Record<AnswerIntent, CompatibilityType>> = {
  [AnswerIntent.FULL]: 'FULL',
  [AnswerIntent.NONE]: 'NONE',
  [AnswerIntent.CONDITIONAL]: 'CONDITIONAL',
};

/** Algorithm 1 of the fitment paper, applied to each statement of an answer and to all three kinds of compatibility. */
export function claimsOfReading(sku: string, reading: PairReading, rules: LearningRules): Understanding {
  const claims = reading.statements
    // What an answer volunteers about another item holds whatever the question was.
    .filter((statement) => statement.secondary || asksAboutFit(reading.question, rules))
    .flatMap((statement) => claimOf(sku, statement, rules) ?? []);
  const distinct = [...new Map(claims.map((claim) => [claimKey(claim), claim])).values()];
  return {
    claims: distinct,
    skipped: distinct.length > 0 ? undefined : whySkipped(reading, rules),
    isAboutFit: reading.question?.intent === QuestionIntent.COMPATIBILITY,
  };
}

export function asksAboutFit(question: QuestionReading | undefined, rules: Pick<Settings, 'minConfidence'>): boolean {
  return question?.intent === QuestionIntent.COMPATIBILITY && isConfident(question.intentConfidence, rules);
}

function claimOf(sku: string, statement: Statement, rules: LearningRules): Claim | undefined {
  const type = typeOfIntent[statement.intent];
  const mention = statement.item;
  if (!type || !mention?.model || !isIdentified(mention, rules)) return undefined;
  if (!isConfident(statement.confidence, rules) || !isConfident(mention.confidence, rules)) return undefined;
  const item = itemOfMention(mention, mention.model);
  if (type !== 'CONDITIONAL') return { sku, type, item };
  // A condition that cannot be quoted would read as a plain yes.
  return statement.condition ? { sku, type, item, condition: statement.condition } : undefined;
}

/** The paper's Emin: every attribute that identifies an item of the domain was named. */
function isIdentified(mention: ItemMention | undefined, { catalogue }: LearningRules): boolean {
  const domain = mention && catalogue.domain(mention.domain);
  return domain !== undefined && mention !== undefined && missingIdentity(mention, domain).length === 0;
}

function whySkipped({ question, answerIntent, statements }: PairReading, rules: LearningRules): SkipReason {
  if (question?.intent !== QuestionIntent.COMPATIBILITY) return 'NOT_ABOUT_FIT';
  const mentions = [...question.items, ...statements.map(({ item }) => item)];
  if (!mentions.some((mention) => isIdentified(mention, rules))) return 'ITEM_INCOMPLETE';
  if (statements.some(({ item }) => isIdentified(item, rules))) return 'LOW_CONFIDENCE';
  return answerIntent === AnswerIntent.UNDECIDED || statements.length === 0 ? 'ANSWER_UNDECIDED' : 'ITEM_INCOMPLETE';
}
