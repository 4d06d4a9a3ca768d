import { headingsAbove, type Paragraph } from '../graph/document-graph.ts';
import { squeeze } from '../library/terms.ts';
import type { Span } from './phrase.ts';

export interface Code extends Span {
  /** Alike for "E41", "E-41" and "E 41". */
  readonly value: string;
  /** Whether this very place calls it an error. One such place makes it an error code throughout the manual. */
  readonly isError: boolean;
}

const errorWord =
  'err(?:ors?|os?|ores|or[ei])|faults?|alarms?|alarmes?|alarmas?|allarm[ei]|falhas?|fallos?|aver[ií]as?|guast[oi]';
const codeWord = 'codes?|c[oó]digos?|codic[ei]|number|n[uú]mero|n[oº°]\\.?';
const speaksOfErrors = new RegExp(`(?<!\\p{L})(?:${errorWord}|troubleshoot|problem|anomali)`, 'iu');
const speaksOfDisplay =
  /display|shows?\b|flash|blink|appears?\b|visor|pantalla|aparec|exib|mostra|muestra|compare|lampegg/i;
const errorCueBefore = new RegExp(`(?<!\\p{L})(?:${errorWord})(?: (?:${codeWord}))?:? ["“«'#]?$`, 'iu');
const errorCueAfter = /^["”»']? (?:error|fault|alarm)\b/i;
const keyCueBefore = /(?:press|key|pression\w+|puls\w+|prem\w+|tecla|tasto) $/i;
const listJoint = /^(?:,|,? (?:and|or|e|ou|y|o|\/)) $/;
/** Nothing before it but, in a row, the name of the first column. */
const opening = /^(?:[^:;]{1,30}: )?$/;

const candidate =
  /(?<![\p{L}\p{N}_./-])(?:(?<spaced>(?:E|F|ERR|Err) \d{1,5})|0x\p{AHex}{2,8}|[\p{Lu}\d]{1,12}(?:[-‑][\p{Lu}\d]{1,12}){0,4}|Err-?\d{1,5})(?![\p{L}\p{N}_]|[.,]\d)/gu;

/** Codes in a sentence, and the numbers and capitals that follow a word such as "error". */
export function findCodes(text: string, paragraph: Paragraph): Code[] {
  const codes: Code[] = [];
  for (const { 0: written, index: start, groups } of text.matchAll(candidate)) {
    const [before, end] = [text.slice(Math.max(0, start - 40), start), start + written.length];
    const isMixed = /\d/.test(written) && /\p{L}/u.test(written);
    const last = codes.at(-1);
    const isCalledError =
      errorCueBefore.test(before) ||
      (isMixed &&
        (errorCueAfter.test(text.slice(end)) || (!!last?.isError && listJoint.test(text.slice(last.end, start)))));
    if (!isMixed && !(isCalledError && /^(?:[\d-]+|\p{Lu}{2})$/u.test(written) && /\p{Ll}/u.test(text))) continue;
    const isError =
      isCalledError ||
      (/^(?:E|F|ERR)\W?\d/i.test(written) &&
        !keyCueBefore.test(before) &&
        (speaksOfErrors.test(text) || speaksOfDisplay.test(text))) ||
      (start < 40 &&
        opening.test(before) &&
        headingsAbove(paragraph)
          .slice(-2)
          .some((heading) => speaksOfErrors.test(heading.text)));
    if (isError || !groups?.spaced) codes.push({ start, end, value: squeeze(written), isError });
  }
  return codes;
}
