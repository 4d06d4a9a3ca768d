import { withModelOfTitle, type ItemMention, type Language, type Names, type Span } from '@answergraph/domains';
import type { QuestionLabel } from '../classifier/labels.ts';
import { questionModels } from '../classifier/models.ts';
import { languageOf } from '../wording/language.ts';
import { isPlaceholder, wordsOf } from '../wording/words.ts';
import { clausesOf, hasKind, type Clause } from './clauses.ts';
import { withQualifiers } from './qualifiers.ts';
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
  readonly names: Names;
  readonly clauses: readonly Clause<QuestionLabel>[];
}

type QuestionClause = Clause<QuestionLabel>;

const aboutFit: readonly QuestionLabel[] = ['fit', 'open', 'trouble'];
const isAboutFit = ({ belief }: QuestionClause): boolean => belief.chanceOf(aboutFit) >= 0.5;
const isOther = ({ belief }: QuestionClause): boolean => belief.label === 'other' && belief.chanceOf(aboutFit) < 0.5;

/** A shopper who only names an item under a product ("Gol 2012?") asks whether it fits. */
function chanceOfFit(clauses: readonly QuestionClause[]): number {
  const asked = Math.max(0, ...clauses.map(({ belief }) => belief.chanceOf(aboutFit)));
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
  if (labels.has('open') || labels.size > 1 || isNegative || asksMore) return 'unclear';
  return labels.has('trouble') ? 'trouble' : 'fits';
}

/** In "will this Gol mirror fit a Fox?" the Gol describes the product. */
function askedSpan(clause: QuestionClause, ownsAnother: boolean): Span {
  const { words } = clause;
  const verb = words.findIndex(({ kind }) => kind === 'fit');
  const namesAfter =
    verb >= 0 &&
    (ownsAnother
      ? hasKind({ words: words.slice(0, verb) }, 'this', 'of')
      : hasKind({ words: words.slice(verb) }, 'ITEM'));
  const isOwned = words.slice(0, verb).some(({ kind }) => kind === 'mine' || kind === 'have');
  return namesAfter && !isOwned ? { start: words[verb]?.start ?? clause.start, end: clause.end } : clause;
}

function askedItems(clauses: readonly QuestionClause[], names: Names): ItemMention[] {
  const owns = clauses.some((clause) => clause.belief.label === 'owns' && hasKind(clause, 'ITEM'));
  const within = (some: readonly QuestionClause[]): ItemMention[] =>
    names.itemsWithin(
      some.map((clause) => askedSpan(clause, owns)),
      true,
    );
  const hasModel = (items: readonly ItemMention[]): boolean => items.some(({ model }) => model !== undefined);
  const namesModel = (clause: QuestionClause): boolean => hasKind(clause, 'ITEM');
  // "Or only the 2015?" is about what the listing says.
  const isAside = (clause: QuestionClause, index: number): boolean =>
    index > 0 && clause.words[0]?.kind === 'or' && hasKind(clause, 'only');
  const asking = clauses.filter(
    (clause, index) =>
      (isAboutFit(clause) || clause.belief.label === 'owns' || !(isOther(clause) || hasKind(clause, 'ITEM', 'YEAR'))) &&
      !isAside(clause, index),
  );
  const items = within(asking);
  if (hasModel(items)) return items;
  const others = clauses.filter(
    (clause) =>
      !asking.includes(clause) &&
      namesModel(clause) &&
      (hasKind(clause, 'mine') || clause.belief.chanceOf(['owns', ...aboutFit]) > 0.1),
  );
  return others.length > 0
    ? within(clauses.filter((clause) => asking.includes(clause) || others.includes(clause)))
    : items;
}

function partsOf(clauses: readonly QuestionClause[], chance: number): QuestionPart[] {
  const others = clauses.filter(isOther).map(({ start, end, belief }): QuestionPart => ({
    intent: 'OTHER',
    confidence: belief.chanceOf(['other']),
    start,
    end,
  }));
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
  const clauses = lesson
    ? read.map((clause) => withLabel(clause, questionLabelOf[lesson]))
    : taught(read, lessons.questions, questionLabelOf);
  const chance = chanceOfFit(clauses);
  const inTitle = title ? catalogue.findItems(title, { language }) : [];
  const named = askedItems(clauses, names);
  const items = named.some(({ model }) => model !== undefined) ? named : withModelOfTitle(named, inTitle);
  return {
    language,
    intent: chance >= 0.5 ? 'COMPATIBILITY' : 'OTHER',
    confidence: Math.max(chance, 1 - chance),
    items: withQualifiers(items, clauses, text),
    parts: partsOf(clauses, chance),
    yesMeans: yesMeans(clauses),
    inTitle,
    names,
    clauses,
  };
}
