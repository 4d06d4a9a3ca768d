import { textOf, type DocumentGraph, type Paragraph, type Sentence } from '../graph/document-graph.ts';
import { sectionWord, splitHeading } from '../graph/heading-numbers.ts';
import { headingsOf, sectionOf } from '../graph/outline.ts';
import { plain } from '../library/terms.ts';
import type { Span } from './phrase.ts';

/** Words of a sentence that send the reader to a section. */
export interface Reference extends Span {
  readonly sentence: Sentence;
  readonly target: Paragraph;
}

const sending = String.raw`see(?: also)?|refer to|consult(?:[ea]|ar|are)?|(?:described|explained|shown|listed) (?:in|under)|veja|ver|vide|v[eé]a(?:se)?|ved(?:ere|i|a)|riferimento|descri(?:t|tt)[oaie]s? (?:em|en|in|n[oa]|nel|nella)`;
const cue = new RegExp(
  String.raw`(?<!\p{L})(?:(?:${sending}):? (?:(?:the|[oa]|el|l[ao]|il|al|alla) )?(?<also>${sectionWord}\.? ?)?|(?<only>${sectionWord}\.? ?))(?<quote>["“«‘'] ?)?(?<!\p{L})(?=[\p{L}\p{N}])`,
  'giu',
);
const sectionNumber = /^(?:\d+(?:\.\d+)*|[A-Z](?:\.\d+)+|(?:[IVX]+|[A-Z])(?! \p{Ll}{4}))(?![\p{L}\p{N}])/u;
/** "section 4 of the installation guide" is not in this manual. */
const elsewhere =
  /^["”»’']? (?:of|in|d[oa]|de la|del|della|di) (?!(?:this|est[ea]|quest[oa]|presente) )(?:\S+ ){0,5}?(?:guide|manual|standard|directive|regulation|act|licen[cs]e|guia|guía|guida|norma|manuale|lei|ley|legge|ISO|IEC|EN|RFC)(?!\p{L})/iu;
const word = /[\p{L}\p{N}]+/gu;
const maxTitleWords = 20;

function keyOf(words: readonly string[]): string {
  return plain(words.join(' '));
}

/** Finds references by a section's number or whole title. A page number is no help: printed ones differ from the file's. */
export function referenceFinder(graph: DocumentGraph): (sentence: Sentence) => Reference[] {
  const byNumber = Map.groupBy(headingsOf(graph), ({ text }) => splitHeading(text).number);
  const byTitle = Map.groupBy(headingsOf(graph), ({ text }) => keyOf(splitHeading(text).title.match(word) ?? []));

  /** Of headings with one name, that in the innermost section around the sentence; none if that does not settle it. */
  function choose(headings: readonly Paragraph[] | undefined, from: Paragraph): Paragraph | undefined {
    if (!headings || headings.length === 1) return headings?.[0];
    const isIn = (inner: Paragraph | undefined, outer: Paragraph): boolean =>
      inner !== undefined && (inner.parent === outer || isIn(inner.parent, outer));
    for (let around = from.parent; around; around = around.parent) {
      const section = around;
      const near = headings.length > 100 ? [] : headings.filter((heading) => isIn(heading, section));
      if (near.length > 0) return near.length === 1 ? near[0] : undefined;
    }
    return undefined;
  }

  function readTarget(rest: string, isMarked: boolean, isSection: boolean, from: Paragraph) {
    const number = sectionNumber.exec(rest)?.[0];
    if (number && (isSection || number.includes('.')) && byNumber.has(number)) {
      return { target: choose(byNumber.get(number), from), length: number.length };
    }
    // "see the filter" is about a filter, whatever the headings are.
    if (!isMarked && !/^[\p{Lu}\d]/u.test(rest)) return undefined;
    const words = [...rest.matchAll(word).take(maxTitleWords)];
    for (let count = words.length; count > 0; count--) {
      const headings = byTitle.get(keyOf(words.slice(0, count).map(([text]) => text)));
      const last = words[count - 1];
      if (!headings || !last) continue;
      const length = last.index + last[0].length;
      // A title that goes on is another title, perhaps of another manual.
      return /^ \p{Lu}/u.test(rest.slice(length)) ? undefined : { target: choose(headings, from), length };
    }
    return undefined;
  }

  return (sentence) => {
    const { paragraph } = sentence;
    if (paragraph.kind === 'heading') return [];
    const text = textOf(sentence);
    return [...text.matchAll(cue)].flatMap(({ 0: lead, index, groups = {} }) => {
      const start = index + lead.length;
      const isSection = (groups.also ?? groups.only) !== undefined;
      const found = readTarget(text.slice(start), !!groups.quote || !!groups.also, isSection, paragraph);
      if (!found?.target || found.target === sectionOf(paragraph)) return [];
      const end = start + found.length;
      return elsewhere.test(text.slice(end)) ? [] : { sentence, target: found.target, start, end };
    });
  };
}
