import type { Block, ParsedDocument } from '../parsed-document.ts';
import {
  cleanCharacters,
  endsSentence,
  hasWords,
  isInCapitals,
  oneLine,
  startsInLowerCase,
} from '../structure/characters.ts';
import { hasLeader } from '../structure/contents.ts';
import { assignLevels, type LooseHeading } from '../structure/heading-levels.ts';
import { groupLists } from '../structure/lists.ts';
import { couldBeHeading, readListMarker, sectionDepth } from '../structure/markers.ts';
import { tableBlocks } from '../structure/tables.ts';
import { LineJoiner } from '../structure/wrapped-lines.ts';
import { readTextTable } from './text-table.ts';

const underline = /^\s*([=\-~*^_#])\1{2,}$/;
const prominence = { underlined: 40, hashes: 30, capitals: 20, numbered: 10, alone: 5 };

export function readPlainText(source: string): ParsedDocument {
  const lines = cleanCharacters(source)
    .split(/[\n\f]/)
    .map((line) => line.trimEnd());
  const joiner = new LineJoiner(lines);
  const chunks = lines
    .join('\n')
    .split(/\n{2,}/)
    .map((chunk) => chunk.split('\n').filter(Boolean));
  const blocks = chunks.flatMap((chunk, index): (Block | LooseHeading)[] => {
    const table = readTextTable(chunk);
    return table
      ? tableBlocks(table, index + 1)
      : readChunk(chunk, chunks[index - 1] ?? [], chunks[index + 1] ?? [], joiner);
  });
  return { title: undefined, blocks: groupLists(assignLevels(blocks)), warnings: [] };
}

/** Reads the lines between two blank ones. */
function readChunk(lines: string[], before: string[], after: string[], joiner: LineJoiner): (Block | LooseHeading)[] {
  // A numbered heading may be long enough to wrap.
  const whole = lines.length <= 3 ? oneLine(lines.join(' ')) : '';
  const isNumbered = (line: string) => sectionDepth(line.trim()) !== undefined;
  const isWrapped = whole.length > 70 && lines.slice(1).every((line) => hasWords(line) && !isNumbered(line));
  if (isWrapped && (sectionDepth(whole) ?? 0) > 1 && /[^.,;:\d]$/.test(whole) && !isNumbered(after[0] ?? '')) {
    const isQuestionOrShort = whole.endsWith('?') || couldBeHeading(whole);
    if (isQuestionOrShort) return [{ kind: 'looseHeading', text: whole, prominence: prominence.numbered }];
  }
  const width = lines.reduce((widest, line) => Math.max(widest, line.length), 0);
  const blocks: (Block | LooseHeading)[] = [];
  let open: string[] = [];
  const flush = () => {
    const text = joiner.join(open.map(oneLine));
    if (text) blocks.push(readListMarker(text) ?? { kind: 'paragraph', text });
    open = [];
  };
  for (const [index, line] of lines.entries()) {
    const last = open.at(-1);
    if (!hasWords(line) || (last !== undefined && !continues(last, line, width))) flush();
    if (!hasWords(line)) continue;
    const neighbours = [lines[index - 1] ?? before[0], lines[index + 1] ?? after[0]];
    const rank = open.length === 0 ? headingRank(line, lines[index + 1], neighbours, lines.length === 1) : undefined;
    if (rank) blocks.push({ kind: 'looseHeading', text: oneLine(line.replace(/^#+ /, '')), prominence: rank });
    else open.push(line);
  }
  flush();
  return blocks;
}

/** A line was wrapped if the next word would not have fitted on it. */
function continues(line: string, next: string, width: number): boolean {
  const text = next.trim();
  if (readListMarker(text) || hasLeader(line) || ((sectionDepth(text) ?? 0) > 1 && endsSentence(line))) return false;
  if (startsInLowerCase(text) && !endsSentence(line)) return true;
  const isField = (candidate: string) => /^[^:.]{1,30}: \S/.test(candidate);
  if ((isField(line) && isField(text)) || (isInCapitals(text) && !isInCapitals(line) && endsSentence(line)))
    return false;
  return width >= 40 && width <= 132 && line.length + 1 + `${text} `.indexOf(' ') > width * 0.9;
}

function headingRank(
  line: string,
  next: string | undefined,
  neighbours: (string | undefined)[],
  isAlone: boolean,
): number | undefined {
  const text = line.trim();
  const mark = underline.exec(next ?? '')?.[1];
  if (mark && text.length <= 120) return prominence.underlined - '#*=-~^_'.indexOf(mark);
  const hashes = /^#{1,6}(?= )/.exec(text)?.[0];
  if (hashes) return prominence.hashes - hashes.length;
  const [previous = '', following = ''] = neighbours.map((neighbour) => neighbour?.trim());
  if (text.length > 70 || !couldBeHeading(text) || /[.!]$|: \S/.test(text) || hasLeader(text) || !following)
    return undefined;
  if (next !== undefined && startsInLowerCase(following)) return undefined;
  const depth = sectionDepth(text);
  // "2. Lift the lid" is a step when it stands beside "1." or "3.".
  const isListed = [previous, following].some((other) => sectionDepth(other) === depth);
  if (depth && !isListed) return isInCapitals(text) ? prominence.capitals : prominence.numbered;
  if (depth || readListMarker(text)) return undefined;
  if (isInCapitals(text) && (isAlone || !isInCapitals(following))) return prominence.capitals;
  const leadsText = following.length > text.length || readListMarker(following);
  return isAlone && leadsText && /^[\p{Lu}¿]/u.test(text) && !text.endsWith(':') ? prominence.alone : undefined;
}
