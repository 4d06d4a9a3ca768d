import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { claimKey, type Claim } from '../graph/fact.ts';
import { Ledger } from './ledger.ts';

const claims = fc
  .record({
    sku: fc.constantFrom('A', 'B'),
    type: fc.constantFrom('FULL', 'NONE', 'CONDITIONAL'),
    condition: fc.constantFrom(undefined, 'With ABS', 'with abs', 'Front'),
    model: fc.constantFrom('Gol', 'Ka'),
    yearFrom: fc.integer({ min: 2010, max: 2013 }),
    more: fc.nat(1),
  })
  .map(({ model, yearFrom, more, ...claim }): Claim => ({
    ...claim,
    item: { domain: 'car', model, yearFrom, yearTo: yearFrom + more, attributes: {} },
  }));

it('finds the first line that said the same, and covers what any line spoke of', async () => {
  await fc.assert(
    fc.property(fc.array(claims, { maxLength: 60, size: 'max' }), claims, (listed, old) => {
      const ledger = new Ledger();
      for (const [index, claim] of listed.entries()) {
        const first = listed.findIndex((other) => claimKey(other) === claimKey(claim));
        expect(ledger.enter(claim.sku, claim, index + 1)).toBe(first < index ? first + 1 : undefined);
      }
      const overlaps = ({ sku, item }: Claim) =>
        sku === old.sku &&
        item!.model === old.item!.model &&
        item!.yearFrom! <= old.item!.yearTo! &&
        item!.yearTo! >= old.item!.yearFrom!;
      expect(ledger.covers(old)).toBe(listed.some(overlaps));
    }),
    { seed: 1 },
  );
});
