import type { Element, ParentNode } from 'domhandler';
import { childElements, findNamed } from '../markup/tree.ts';
import { child, numberProperty, property } from './parts.ts';

const deepestLevel = 8;
const romanDigits = Object.entries({
  m: 1000,
  cm: 900,
  d: 500,
  cd: 400,
  c: 100,
  xc: 90,
  l: 50,
  xl: 40,
  x: 10,
  ix: 9,
  v: 5,
  iv: 4,
  i: 1,
});

/** Counts list items as Word does, since their numbers are not in the text (ECMA-376, part 1, 17.9). */
export class Numbering {
  readonly #lists: ReadonlyMap<string | undefined, Element>;
  readonly #definitions: ReadonlyMap<string | undefined, Element>;
  readonly #byStyle: ReadonlyMap<string | undefined, Element>;
  /** Lists of one definition share a count, unless one of them restarts it. */
  readonly #counts = new Map<Element, number[]>();
  readonly #begun = new Set<string>();

  constructor(root: ParentNode) {
    const definitions = findNamed(root, 'abstractNum');
    this.#lists = new Map(findNamed(root, 'num').map((list) => [list.attribs.numId, list]));
    this.#definitions = new Map(definitions.map((definition) => [definition.attribs.abstractNumId, definition]));
    this.#byStyle = new Map(definitions.map((definition) => [property(definition, 'styleLink') ?? '', definition]));
  }

  /** What stands before the list's next item: "3.1", "b)", "•", or nothing. */
  next(listId: string, statedLevel = 0): string {
    const list = this.#lists.get(listId);
    const own = this.#definitions.get(property(list, 'abstractNumId'));
    const definition = this.#byStyle.get(property(own, 'numStyleLink')) ?? own;
    if (!definition) return '';
    const levelAt = (index: number) =>
      child(atLevel(list, 'lvlOverride', index), 'lvl') ?? atLevel(definition, 'lvl', index);
    const startAt = (index: number) => numberProperty(levelAt(index), 'start') ?? 1;
    const level = Math.min(Math.max(statedLevel, 0), deepestLevel);

    const counts = (this.#counts.get(definition) ?? []).slice(0, level + 1);
    const key = `${listId} ${level}`;
    const restart = this.#begun.has(key)
      ? undefined
      : numberProperty(atLevel(list, 'lvlOverride', level), 'startOverride');
    counts[level] = restart ?? (counts[level] ?? startAt(level) - 1) + 1;
    this.#counts.set(definition, counts);
    this.#begun.add(key);

    if (property(levelAt(level), 'numFmt') === 'bullet') return '•';
    return (property(levelAt(level), 'lvlText') ?? '').replace(/%([1-9])/g, (_, digit: string) => {
      const index = Number(digit) - 1;
      return spell(counts[index] ?? startAt(index), property(levelAt(index), 'numFmt') ?? 'decimal');
    });
  }
}

function atLevel(parent: Element | undefined, name: string, level: number): Element | undefined {
  return childElements(parent, name).find(({ attribs }) => attribs.ilvl === String(level));
}

function spell(number: number, format: string): string {
  if (format === 'none') return '';
  if (number < 1 || number > 3_999 || !/(?:Letter|Roman)$/.test(format)) return String(number);
  const letters = format.endsWith('Roman')
    ? roman(number)
    : String.fromCharCode(97 + ((number - 1) % 26)).repeat(Math.ceil(number / 26));
  return format.startsWith('upper') ? letters.toUpperCase() : letters;
}

function roman(number: number): string {
  const digit = romanDigits.find(([, value]) => value <= number);
  return digit ? digit[0] + roman(number - digit[1]) : '';
}
