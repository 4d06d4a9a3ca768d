import type { Element, ParentNode } from 'domhandler';
import { findNamed } from '../markup/tree.ts';
import { child, numberProperty, property, switchProperty } from './parts.ts';

/** What a style, a paragraph or a run states. What it leaves out is inherited. */
export interface Format {
  readonly styleName?: string;
  /** From 0; 9 is body text. */
  readonly outlineLevel?: number;
  readonly listId?: string;
  readonly listLevel?: number;
  readonly halfPoints?: number;
  readonly font?: string;
  readonly isBold?: boolean;
  readonly isItalic?: boolean;
  readonly isHidden?: boolean;
  readonly position?: string;
  /** Of a table style that sets its first row apart. */
  readonly marksFirstRow?: boolean;
}

const maxAncestors = 20;

export class Styles {
  readonly defaults: Format;
  readonly #elements: ReadonlyMap<string | undefined, Element>;
  readonly #formats = new Map<string | undefined, Format>();

  constructor(root: ParentNode) {
    const styles = findNamed(root, 'style');
    this.#elements = new Map(styles.map((style) => [style.attribs.styleId ?? '', style]));
    const normal = styles.find(
      ({ attribs }) => attribs.type === 'paragraph' && /^(?:1|true)$/.test(attribs.default ?? ''),
    );
    this.defaults = {
      ...runFormat(child(findNamed(root, 'rPrDefault')[0], 'rPr')),
      ...this.of(normal?.attribs.styleId),
    };
  }

  of(id: string | undefined, ancestors = 0): Format {
    const known = this.#formats.get(id);
    const style = this.#elements.get(id);
    if (known || !style || ancestors > maxAncestors) return known ?? {};
    // Word translates a built-in style's id, but never its name.
    const styleName = property(style, 'name')?.toLowerCase();
    const headingNumber = /^heading ([1-9])$/.exec(styleName ?? '')?.[1];
    const format = {
      ...this.of(property(style, 'basedOn'), ancestors + 1),
      ...stated({
        styleName,
        outlineLevel: headingNumber ? Number(headingNumber) - 1 : undefined,
        marksFirstRow: findNamed(style, 'tblStylePr').some(({ attribs }) => attribs.type === 'firstRow') || undefined,
      }),
      ...paragraphFormat(child(style, 'pPr')),
      ...runFormat(child(style, 'rPr')),
    };
    this.#formats.set(id, format);
    return format;
  }
}

export function paragraphFormat(properties: Element | undefined): Format {
  const list = child(properties, 'numPr');
  return stated({
    outlineLevel: numberProperty(properties, 'outlineLvl'),
    listId: property(list, 'numId'),
    listLevel: numberProperty(list, 'ilvl'),
  });
}

export function runFormat(properties: Element | undefined): Format {
  if (!properties) return {};
  return stated({
    halfPoints: numberProperty(properties, 'sz'),
    font: child(properties, 'rFonts')?.attribs.ascii,
    isBold: switchProperty(properties, 'b'),
    isItalic: switchProperty(properties, 'i'),
    isHidden: switchProperty(properties, 'vanish'),
    position: property(properties, 'vertAlign'),
  });
}

function stated(format: { [Key in keyof Format]: Format[Key] | undefined }): Format {
  return Object.fromEntries(Object.entries(format).filter(([, value]) => value !== undefined));
}
