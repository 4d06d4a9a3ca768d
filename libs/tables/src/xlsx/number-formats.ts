import { format, isDateFormat } from 'numfmt';
import type { XmlElement } from '../xml.ts';

export type NumberFormat = (value: number) => string;

/** ECMA-376 part 1, 18.8.30: the built-in formats that are not plain numbers. */
const builtIn: Readonly<Record<string, string>> = { 2: '0.00', 14: 'd', 15: 'd', 16: 'd', 17: 'd', 22: 'd' };

const daysFrom1900To1904 = 1_462;

/** Excel keeps 15 digits, and writes the noise of the 17th into the file. */
export const plainNumber: NumberFormat = (value) =>
  String(Number.isInteger(value) ? value : Number(value.toPrecision(15)));

/**
 * One format for each cell style. Zeros that a format adds are part of a code or an engine (00412, 1.0) and stay;
 * a date is given in ISO 8601; thousands separators and currencies go.
 */
export function numberFormatsOf(styles: readonly XmlElement[], startsIn1904: boolean): NumberFormat[] {
  const childrenOf = (name: string): XmlElement[] => styles.find((element) => element.name === name)?.children ?? [];
  const patterns = new Map(childrenOf('numFmts').map(({ attributes }) => [attributes.numFmtId, attributes.formatCode]));
  return childrenOf('cellXfs').map(({ attributes: { numFmtId = '0' } }): NumberFormat => {
    const pattern = patterns.get(numFmtId) ?? builtIn[numFmtId] ?? 'General';
    if (/^0[0\\ ./"-]*$/.test(pattern)) {
      const keepsDecimals = pattern.includes('.');
      return (value) =>
        keepsDecimals || Number.isInteger(value) ? format(pattern, value, { throws: false }) : plainNumber(value);
    }
    if (!isDateFormat(pattern)) return plainNumber;
    return (value) =>
      format(
        Number.isInteger(value) ? 'yyyy-mm-dd' : 'yyyy-mm-dd"T"hh:mm:ss',
        value + (startsIn1904 ? daysFrom1900To1904 : 0),
      );
  });
}
