import { tokenize } from '../names/tokens.ts';
import { conjunctions, modelWords, wordSet, yearWords, type Language } from '../names/words.ts';
import { yearPhraseAt } from './year-phrase.ts';

export interface YearRange {
  readonly from: number;
  /** Unset for an open range. */
  readonly to?: number;
}

const leadingWords = new Set([...conjunctions, ...yearWords, ...modelWords, ...wordSet('de del from entre between')]);

/**
 * The years of a seller's cell: "2010 a 2014", "2012>", "03/04", "2010, 2012". Undefined unless all of it is
 * understood and each range has a first year that is not after its last. Only in Portuguese, which is assumed when no
 * language is given, is "2003/2004" the one model year 2004.
 */
export function parseYears(cell: string, language?: Language): YearRange[] | undefined {
  if (cell.includes('<') || /^\s*(\.{2,}|…|-|>(?!=))/.test(cell)) return undefined;
  const text = cell
    // A year that a spreadsheet formatted as an amount: 2,005 or 2005.0.
    .replace(/^\s*(?:([12])[.,\s]?(\d{3})|(\d\d)(?![.,]00))(?:[.,]0+)?\s*$/, '$1$2$3')
    .replace(/^\s*(?:>=|≥)(.*)|(.*\d)\s*(?:[-–/]|\.{2,}|…)\s*$/, '$1$2>');
  const tokens = tokenize(text);
  const tail = text.slice(tokens.at(-1)?.end);
  const ranges: YearRange[] = [];
  for (let at = 0; at < tokens.length;) {
    const phrase = yearPhraseAt(tokens, at, language, tail);
    if (!phrase && leadingWords.has(tokens[at]?.key ?? '')) {
      at++;
      continue;
    }
    if (phrase?.first === undefined || phrase.first > (phrase.last ?? Infinity)) return undefined;
    ranges.push(phrase.last === undefined ? { from: phrase.first } : { from: phrase.first, to: phrase.last });
    at = phrase.to;
  }
  return ranges.length > 0 ? ranges : undefined;
}

/** Whether a cell for the last year says that there is none: "Present", "em diante", ">". */
export function isOpenEnd(cell: string): boolean {
  if (/\d/.test(cell) || !/[\p{L}>+.…]/u.test(cell)) return false;
  return [`2000 ${cell}`, `2000-${cell.trim()}`].some((text) => {
    const [range] = parseYears(text) ?? [];
    return range !== undefined && range.to === undefined;
  });
}
