import type { XmlElement } from '../xml.ts';

export function isOn(flag: string | undefined): boolean {
  return flag === '1' || flag === 'true';
}

function strikes(font: XmlElement | undefined): boolean {
  return font?.children.some(({ name, attributes }) => name === 'strike' && isOn(attributes.val ?? '1')) ?? false;
}

/** For each cell style, whether its font is struck out. */
export function struckStylesOf(styles: readonly XmlElement[]): boolean[] {
  const childrenOf = (name: string): XmlElement[] => styles.find((element) => element.name === name)?.children ?? [];
  const fonts = childrenOf('fonts');
  return childrenOf('cellXfs').map(({ attributes: { fontId = '0' } }) => strikes(fonts[Number(fontId)]));
}

/** Whether a part of a string is struck out, whatever the style of its cell. */
export function hasStruckRun({ children }: XmlElement): boolean {
  return children.some((run) => run.name === 'r' && run.children.some(strikes));
}
