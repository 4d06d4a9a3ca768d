import type { Element } from 'domhandler';
import { sharedStyle, type Style } from '../layout/page.ts';
import { childElements, findElements, textContent } from '../markup/tree.ts';
import { hasWords, isMonospacedFont, raiseDigits } from '../structure/characters.ts';
import { child, property } from './parts.ts';
import { paragraphFormat, runFormat, type Format, type Styles } from './styles.ts';

export interface WordParagraph {
  /** With "\f" where a page ends and U+FFFC for a picture. */
  readonly text: string;
  readonly format: Format;
  readonly style: Style;
  /** Its text boxes and its references to notes, which are read after it. */
  readonly attachments: readonly Element[];
}

/** Tracked deletions, and the copy of a drawing that is kept for older programs. */
const unseen = /^(?:del|moveFrom|Fallback|pPr|rt)$/;
const characterOf: Readonly<Record<string, string>> = {
  tab: '\t',
  ptab: '\t',
  cr: '\n',
  noBreakHyphen: '-',
  lastRenderedPageBreak: '\f',
  drawing: '\ufffc',
  pict: '\ufffc',
  AlternateContent: '\ufffc',
};
/** The signs of the Symbol font that change what a value means. */
const symbolOf: Readonly<Record<string, string>> = {
  '57': 'Ω',
  '6D': 'µ',
  A3: '≤',
  B0: '°',
  B1: '±',
  B3: '≥',
  B4: '×',
  AE: '→',
  C6: 'Ø',
};

export function readParagraph(paragraph: Element, styles: Styles): WordParagraph {
  const properties = child(paragraph, 'pPr');
  const format = { ...styles.defaults, ...styles.of(property(properties, 'pStyle')), ...paragraphFormat(properties) };
  const attachments: Element[] = [];
  const runs = findSeen(paragraph, /^r$/).flatMap((run) => {
    const own = child(run, 'rPr');
    const looks = { ...format, ...styles.of(property(own, 'rStyle')), ...runFormat(own) };
    if (looks.isHidden) return [];
    for (const attachment of findSeen(run, /^(?:txbxContent|(?:foot|end)noteReference)$/)) attachments.push(attachment);
    const text = childElements(run).map(textOf).join('');
    return {
      text: looks.position === 'superscript' ? raiseDigits(text) : text,
      size: (looks.halfPoints ?? 20) / 2,
      isBold: looks.isBold ?? false,
      isItalic: looks.isItalic ?? false,
      isMonospaced: isMonospacedFont(looks.font ?? ''),
    };
  });
  const style = sharedStyle(runs.filter(({ text }) => hasWords(text)));
  return { text: runs.map(({ text }) => text).join(''), format, style, attachments };
}

/** The outermost descendants of a name, wherever links, fields and content controls have wrapped them. */
export function findSeen(parent: Element, name: RegExp): Element[] {
  return findElements(parent, (element) => name.test(element.name) || unseen.test(element.name)).filter((element) =>
    name.test(element.name),
  );
}

function textOf(element: Element): string {
  const { name, attribs } = element;
  if (name === 't') return textContent(element);
  if (name === 'br') return attribs.type === 'page' ? '\f' : '\n';
  if (name === 'sym' && attribs.font === 'Symbol') return symbolOf[attribs.char?.slice(-2).toUpperCase() ?? ''] ?? '';
  return Object.hasOwn(characterOf, name) ? (characterOf[name] ?? '') : '';
}
