import {
  asidesIn,
  withModelOfTitle,
  type ItemMention,
  type Language,
  type Names,
  type Span,
} from '@answergraph/domains';
import { questionModels } from '../classifier/models.ts';
import { languageOf } from '../wording/language.ts';
import { isPlaceholder, wordsOf } from '../wording/words.ts';
import { aboutFit, askedItems, isAboutFit, isOther, type QuestionClause } from './asked-items.ts';
import { clausesOf, hasKind } from './clauses.ts';
import { asksOfFeature, hasOtherVerb } from './features-asked.ts';
import { withDeniedVersions, withQualifiers } from './qualifiers.ts';
import { withLabelsOfForm } from './question-forms.ts';
import { questionLabelOf, taught, textKey, withLabel, type Knowledge, type QuestionIntent } from './lessons.ts';

/** One of the things that a question asks. */
export interface QuestionPart extends Span {
  readonly intent: QuestionIntent;
  readonly confidence: number;
}

export interface Question {
  readonly language: Language | undefined;
  readonly intent: QuestionIntent;
  readonly confidence: number;
  readonly items: readonly ItemMention[];
  readonly parts: readonly QuestionPart[];
  /** What a bare "yes" would say: that it fits, that there is trouble ("do I need an adapter?"), or nothing certain. */
  readonly yesMeans: 'fits' | 'trouble' | 'unclear';
  /** The items that the product's title names. */
  readonly inTitle: readonly ItemMention[];
  readonly title: string;
  /** It asks for more than the fit, so that a no may deny only that. */
  readonly asksOfFeature: boolean;
  readonly names: Names;
  readonly clauses: readonly QuestionClause[];
}

/** A shopper who only names an item under a product ("Gol 2012?") asks whether it fits. */
function chanceOfFit(clauses: readonly QuestionClause[]): number {
  // After "can I pay later?", "it is for a Gol" only tells what the shopper owns.
  const asksElse = clauses.some((clause) => isOther(clause) && clause.asks);
  const asking = clauses.filter((clause) => !asksElse || clause.asks || hasKind(clause, 'fit'));
  const asked = Math.max(0, ...asking.map(({ belief }) => belief.chanceOf(aboutFit)));
  const named = clauses.filter(({ words }) => words.some(isPlaceholder));
  const owned = Math.max(0, ...named.map(({ belief }) => belief.chanceOf([...aboutFit, 'owns'])));
  const nothingElse = clauses.reduce((chance, { belief }) => chance * (1 - belief.chanceOf(['other'])), 1);
  return Math.max(asked, owned * nothingElse);
}

function yesMeans(clauses: readonly QuestionClause[]): Question['yesMeans'] {
  const asking = clauses.filter(isAboutFit);
  const plainlyAsking = asking.filter((clause) => clause.asks || clause.belief.confidence > 0.9);
  const labels = new Set((plainlyAsking.length > 0 ? plainlyAsking : asking).map(({ belief }) => belief.label));
  const isNegative = clauses.some((clause) => clause.belief.label === 'fit' && clause.words[0]?.kind === 'not');
  const asksMore = clauses.some(
    (clause) => isOther(clause) && (clause.asks || clause.belief.confidence > 0.7) && !hasKind(clause, 'wh'),
  );
  if (
    labels.has('open') ||
    labels.size > 1 ||
    isNegative ||
    asksMore ||
    (labels.has('fit') && asking.every(hasOtherVerb))
  )
    return 'unclear';
  return labels.has('trouble') ? 'trouble' : 'fits';
}

function partsOf(clauses: readonly QuestionClause[], chance: number): QuestionPart[] {
  const others: QuestionPart[] = [];
  for (const [index, clause] of clauses.entries()) {
    // Only a mark parts two other matters: "how many litres | does it hold" is one.
    const goesOn =
      clause.link === 'none' &&
      others.length > 0 &&
      others.at(-1)?.end === clauses[index - 1]?.end &&
      !isAboutFit(clause) &&
      !hasKind(clause, 'ITEM');
    if (!goesOn && !isOther(clause)) continue;
    const { start } = (goesOn ? others.pop() : undefined) ?? clause;
    others.push({ intent: 'OTHER', confidence: 1 - clause.belief.chanceOf(aboutFit), start, end: clause.end });
  }
  const fitting = clauses.filter((clause) => isAboutFit(clause) || clause.belief.label === 'owns');
  const [first, last] = [fitting[0], fitting.at(-1)];
  if (chance < 0.5 || !first || !last) return others;
  const fit: QuestionPart = { intent: 'COMPATIBILITY', confidence: chance, start: first.start, end: last.end };
  return [fit, ...others].sort((one, other) => one.start - other.start);
}

export function readQuestion({ catalogue, lessons }: Knowledge, text: string, title: string | undefined): Question {
  const language = languageOf(text);
  const names = catalogue.findNames(text, { context: title, language });
  const spoken = language ?? 'en';
  const read = clausesOf(wordsOf(text, names.descriptions, spoken), spoken, questionModels());
  const lesson = lessons.questions.size > 0 ? lessons.questions.get(textKey(text)) : undefined;
  const asides = asidesIn(catalogue, text, { context: title, language });
  const clauses = lesson
    ? read.map((clause) => withLabel(clause, questionLabelOf[lesson]))
    : withLabelsOfForm(taught(read, lessons.questions, questionLabelOf), { text, language: spoken, asides });
  const chance = chanceOfFit(clauses);
  const inTitle = title ? catalogue.findItems(title, { language }) : [];
  const meaningOfYes = yesMeans(clauses);
  const named = askedItems(clauses, names, asides);
  const items = named.some(({ model }) => model !== undefined) ? named : withModelOfTitle(named, inTitle);
  return {
    language,
    intent: chance >= 0.5 ? 'COMPATIBILITY' : 'OTHER',
    confidence: Math.max(chance, 1 - chance),
    items: withDeniedVersions(withQualifiers(items, clauses, text), asides, text),
    parts: partsOf(clauses, chance),
    yesMeans: meaningOfYes,
    inTitle,
    title: title ?? '',
    asksOfFeature: meaningOfYes !== 'trouble' && asksOfFeature(clauses, title ?? ''),
    names,
    clauses,
  };
}
