import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { isWorldwide, toGtin14 } from './gtin.ts';

it('gives one form to the UPC and the EAN of a product', () => {
  expect(toGtin14('0 36000 29145 2')).toBe('00036000291452');
  expect(toGtin14('0036000291452')).toBe('00036000291452');
  expect(toGtin14('36000291452')).toBeUndefined();
});

it('accepts exactly one check digit for any number', () =>
  fc.assert(
    fc.property(fc.stringMatching(/^(\d{7}|\d{11,13})$/), (body) => {
      expect(Array.from('0123456789').filter((digit) => toGtin14(body + digit))).toHaveLength(1);
    }),
    { seed: 3 },
  ));

it.each([
  ['4006381333931', true],
  ['96385074', true],
  ['2000000000008', false],
  ['0000000000000', false],
])('%s names one product worldwide: %s', (gtin, expected) => {
  expect(isWorldwide(toGtin14(gtin)!)).toBe(expected);
});
