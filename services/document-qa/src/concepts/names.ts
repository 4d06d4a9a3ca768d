import type { Paragraph } from '../graph/document-graph.ts';
import { splitHeading } from '../graph/heading-numbers.ts';
import { plain } from '../library/terms.ts';
import { continues, isCapitalised, runFrom, type Piece } from './phrase.ts';
import type { Vocabulary } from './vocabulary.ts';

/** Words that the grammar around them marks as the name of a part or a setting. */
export interface Name {
  readonly kind: 'PART' | 'SETTING';
  readonly run: readonly Piece[];
}

export const maxNameTokens = 5;
const pathSeparator = /^["”»]?\s*(?:-?>|[→›▸►])\s*["“«]?$|^ » $/;
const partsHeading =
  /^(?:(?:main |spare )?parts(?: list| and controls)?|components|(?:package|box) contents|(?:what.s )?in the box|accessories|pecas|partes|piezas|componentes|acessorios|accesorios|conte(?:udo|nido) d\w+ .*|parti|componenti|accessori|contenuto della confezione)$/;

/** What follows a verb and no noun: "the kettle switches itself off". */
const afterVerb = /^(?:the|a|an|your|itself|it|off|automatically)$/;

const isContentWord = ({ word }: Piece): boolean => !['FUNCTION', 'NEGATION', 'NUMBER', 'CODE'].includes(word.type);
/** A code is a concept of its own, and so no part of a name. */
const isLabelWord = (piece: Piece): boolean =>
  isCapitalised(piece) && piece.word.type !== 'CODE' && !/^(?:The|This|An?)$/.test(piece.word.text);

function kindOfHead({ parts, settings }: Vocabulary, head: Piece | undefined): Name['kind'] | undefined {
  if (!head) return undefined;
  return parts.has(head.folded) ? 'PART' : settings.has(head.folded) ? 'SETTING' : undefined;
}

/** "the drain hose", "the Keep Warm button", "Eco mode": the noun comes last. */
function headLastName(vocabulary: Vocabulary, pieces: readonly Piece[], first: number): Name | undefined {
  const run = runFrom(pieces, first, 4, (piece) => isContentWord(piece) || isLabelWord(piece));
  // A verb ends the name, unless it opens it, as in "the cooling fan", or is a part's noun, which taggers often miss.
  const verb = run.findIndex((piece, index) => {
    if (index === 0 || isCapitalised(piece)) return false;
    const isTaggedVerb = piece.word.type === 'VERB' || piece.word.type === 'ADVERB';
    if (!piece.folded.endsWith('s')) return isTaggedVerb && !kindOfHead(vocabulary, piece);
    const next = pieces[first + index + 1];
    return isTaggedVerb || (continues(next) && afterVerb.test(next.folded));
  });
  const nouns = verb < 0 ? run : run.slice(0, verb);
  const head = nouns.findLastIndex((piece) => kindOfHead(vocabulary, piece));
  const start = nouns.findIndex((piece) => !vocabulary.incidental.has(piece.folded) || isCapitalised(piece));
  const kind = kindOfHead(vocabulary, nouns[head]);
  return kind && { kind, run: nouns.slice(start, head + 1) };
}

/** "o filtro de água", "el botón Inicio", "la modalità eco": the noun comes first. */
function headFirstName(vocabulary: Vocabulary, pieces: readonly Piece[], first: number): Name | undefined {
  const kind = kindOfHead(vocabulary, pieces[first]);
  if (!kind) return undefined;
  const run = runFrom(pieces, first, 4, (piece) => !vocabulary.incidental.has(piece.folded));
  const [, next] = run;
  const qualifies = (piece: Piece): boolean => vocabulary.qualifiers.has(piece.folded);
  let length = 1;
  if (next && /^d(?:[eio]|[ao]s?|el\w*)?$/.test(next.folded)) {
    const last = run[2] && vocabulary.determiners.has(run[2].folded) ? 3 : 2;
    const complement = run[last];
    // With an article, "of" may as well be "from": "retire o filtro da máquina".
    const isBare = last === 2 && /^d[ei]?$/.test(next.folded);
    if (complement && isContentWord(complement) && (isBare || qualifies(complement))) length = last + 1;
  } else if (next && isLabelWord(next)) length += runFrom(run, 1, 3, isLabelWord).length;
  else if (next && (qualifies(next) || (kind === 'SETTING' && isContentWord(next) && run.length === 2))) length = 2;
  return { kind, run: run.slice(0, length) };
}

/** A label runs on to the next word of grammar ("Do not disturb", "Modo de imagem") or, if that is far, while it has capitals. */
function labelAt(pieces: readonly Piece[], first: number): Piece[] {
  const isJoint = (piece: Piece | undefined): boolean => /^(?:de|di|my|not)$/.test(piece?.word.text ?? '');
  const belongs = (piece: Piece): boolean =>
    isLabelWord(piece) || isJoint(piece) || (isContentWord(piece) && piece.word.type !== 'ADVERB');
  const run = runFrom(pieces, first, maxNameTokens, belongs);
  return run.length < maxNameTokens && !isJoint(run.at(-1)) ? run : runFrom(pieces, first, 4, isLabelWord);
}

/** Each step of "Settings > Picture > Picture Mode". */
function menuPathNames(vocabularies: readonly Vocabulary[], pieces: readonly Piece[]): Name[] {
  const steps = pieces.flatMap(({ gap }, index) => (index > 0 && pathSeparator.test(gap) ? index : []));
  const runs: Piece[][] = [];
  for (const [place, start] of steps.entries()) {
    const whole = runFrom(pieces, start, maxNameTokens, () => true);
    const isInner = start + whole.length === steps[place + 1];
    runs.push(isInner ? whole : labelAt(pieces, start));
    if (runs.at(-2)?.at(-1) === pieces[start - 1]) continue;
    const isVerb = (piece: Piece): boolean => vocabularies.some(({ choosing }) => choosing.has(piece.folded));
    let first = start - 1;
    while (first > 1 && start - first < 3 && continues(pieces[first]) && isCapitalised(pieces[first - 1])) first--;
    runs.splice(
      -1,
      0,
      pieces.slice(first, start).filter((piece) => !isVerb(piece)),
    );
  }
  return runs.filter(([first]) => first && isLabelWord(first)).map((run) => ({ kind: 'SETTING', run }));
}

/** An entry of a list of parts is one, whatever its noun. */
function listedPart({ kind, parent }: Paragraph, pieces: readonly Piece[]): Name[] {
  if ((kind !== 'item' && kind !== 'step') || !parent) return [];
  if (!partsHeading.test(plain(splitHeading(parent.text).title))) return [];
  const first = pieces.findIndex(isContentWord);
  const run = runFrom(pieces, first, maxNameTokens, ({ word }) => word.type !== 'NUMBER');
  return first >= 0 && run.length < maxNameTokens ? [{ kind: 'PART', run }] : [];
}

export function findNames(vocabularies: readonly Vocabulary[], paragraph: Paragraph, pieces: readonly Piece[]): Name[] {
  const names = [...menuPathNames(vocabularies, pieces), ...listedPart(paragraph, pieces)];
  for (const vocabulary of vocabularies) {
    const readName = vocabulary.isHeadLast ? headLastName : headFirstName;
    for (const [index, piece] of pieces.entries()) {
      const before = pieces[index - 1];
      if (!before || !continues(piece)) continue;
      const startsLabel = isLabelWord(piece) && (index === 1 || !isCapitalised(before));
      const mayStart = vocabulary.determiners.has(before.folded) || (vocabulary.isHeadLast && startsLabel);
      const name = mayStart && (isContentWord(piece) || startsLabel) ? readName(vocabulary, pieces, index) : undefined;
      if (name && (name.kind === 'PART' || name.run.length > 1)) names.push(name);
      else if (vocabulary.choosing.has(before.folded) && isLabelWord(piece) && paragraph.kind !== 'heading') {
        names.push({ kind: 'SETTING', run: labelAt(pieces, index) });
      }
    }
  }
  return names;
}
