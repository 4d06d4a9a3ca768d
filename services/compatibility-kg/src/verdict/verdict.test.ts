import { builtInCatalogue, type Item } from '@answergraph/domains';
import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { lastYearOf, type CompatibilityType, type Fact, type OwnSource } from '../graph/fact.ts';
import { afterWithdrawals } from '../graph/withdrawal.ts';
import { eachYear, inYear, yearsOf } from '../graph/years.ts';
import { conflictsAmong } from '../rulings/conflicts.ts';
import { settlement } from '../rulings/decisions.ts';
import { saysItFits } from './finding.ts';
import { judge } from './judge.ts';

const catalogue = builtInCatalogue();
const statedAt = Date.UTC(2020, 5);
let position = 0;

function gol(yearFrom?: number, attributes: Item['attributes'] = {}, more: Partial<Item> = {}): Item {
  return { domain: 'car', brand: 'Volkswagen', model: 'Gol', yearFrom, yearTo: yearFrom, attributes, ...more };
}

function fact(type: CompatibilityType, item?: Item, source: OwnSource | 'SHARED' = 'CONVERSATION', id?: number): Fact {
  position++;
  const origin =
    source === 'SHARED' ? undefined : { id: id ?? position, storeId: '', source, key: `${id ?? position}`, statedAt };
  const condition = type === 'CONDITIONAL' ? 'with an adapter' : undefined;
  return { sku: 'A', type, item, condition, position, origin, statedAt, lastYear: lastYearOf(item, statedAt) };
}

const verdictOf = (item: Item, ...facts: Fact[]) => judge(catalogue, item, facts).verdict;
const [small, large] = [{ engine: '1.0' }, { engine: '1.6' }];

describe('the verdict', () => {
  it.each<[string, Item, Fact[], string]>([
    ['a general yes covers any engine', gol(2012, small), [fact('FULL', gol(2012))], 'FITS'],
    ['a neighbouring year proves nothing', gol(2013), [fact('FULL', gol(2012)), fact('FULL', gol(2014))], 'UNKNOWN'],
    ['another engine is a gap, not a no', gol(2012, large), [fact('FULL', gol(2012, small))], 'UNKNOWN'],
    ['a missing year is asked for', gol(), [fact('FULL', gol(2012))], 'NEEDS_DETAIL'],
    ['a missing year without facts is not', gol(), [], 'UNKNOWN'],
    ['a narrower no alone', gol(2012), [fact('NONE', gol(2012, small))], 'NEEDS_DETAIL'],
    [
      'a narrower condition beside a yes',
      gol(2012),
      [fact('FULL', gol(2012)), fact('CONDITIONAL', gol(2012, small))],
      'NEEDS_DETAIL',
    ],
    [
      'a narrower no that applies',
      gol(2012, small),
      [fact('FULL', gol(2012)), fact('NONE', gol(2012, small))],
      'DOES_NOT_FIT',
    ],
    [
      'a narrower no that does not',
      gol(2012, large),
      [fact('FULL', gol(2012)), fact('NONE', gol(2012, small))],
      'FITS',
    ],
    [
      'a narrower yes against a stranger’s no',
      gol(2012, small),
      [fact('NONE', gol(2012)), fact('FULL', gol(2012, small))],
      'CONFLICTING',
    ],
    [
      '“no, only the 1.0”',
      gol(2012, small),
      [fact('NONE', gol(2012), 'CONVERSATION', 0), fact('FULL', gol(2012, small), 'CONVERSATION', 0)],
      'FITS',
    ],
    [
      'a condition beside a yes',
      gol(2012),
      [fact('FULL', gol(2012)), fact('CONDITIONAL', gol(2012))],
      'FITS_WITH_CONDITIONS',
    ],
    ['a condition beside a no', gol(2012), [fact('NONE', gol(2012)), fact('CONDITIONAL', gol(2012))], 'CONFLICTING'],
    ['an open range, the year after', gol(2021), [fact('FULL', gol(2012, {}, { yearTo: undefined }))], 'FITS'],
    ['an open range, two years after', gol(2022), [fact('FULL', gol(2012, {}, { yearTo: undefined }))], 'UNKNOWN'],
    ['a range covered in part', gol(2011, {}, { yearTo: 2012 }), [fact('FULL', gol(2012))], 'NEEDS_DETAIL'],
    [
      'a range covered by two facts',
      gol(2011, {}, { yearTo: 2012 }),
      [fact('FULL', gol(2011)), fact('FULL', gol(2012))],
      'FITS',
    ],
    ['a universal product', gol(), [fact('FULL')], 'FITS'],
    ['a no about a universal product', gol(2012), [fact('FULL'), fact('NONE', gol(2012))], 'DOES_NOT_FIT'],
    ['the same name of another brand', gol(2012, {}, { brand: 'Fiat' }), [fact('FULL', gol(2012))], 'UNKNOWN'],
    ['unread words beside a general yes', gol(2012, { variant: 'rebaixado' }), [fact('FULL', gol(2012))], 'UNKNOWN'],
    [
      'unread words that were answered',
      gol(2012, { variant: 'Rebaixado' }),
      [fact('FULL', gol(2012, { variant: 'rebaixado' }))],
      'FITS',
    ],
    [
      'unread words that a list gives as a trim',
      gol(2012, { variant: 'zafiro' }),
      [fact('FULL', gol(2012, { trim: 'Zafiro' }))],
      'FITS',
    ],
    [
      'a yes to another shopper’s unread words',
      gol(2012),
      [fact('FULL', gol(2012, { variant: 'rebaixado' }))],
      'UNKNOWN',
    ],
    ['a shared yes', gol(2012), [fact('FULL', gol(2012), 'SHARED')], 'FITS'],
    [
      'a shared yes against an own no',
      gol(2012),
      [fact('FULL', gol(2012), 'SHARED'), fact('NONE', gol(2012))],
      'DOES_NOT_FIT',
    ],
    [
      'a shared yes that has a condition at home',
      gol(2012),
      [fact('FULL', gol(2012), 'SHARED'), fact('CONDITIONAL', gol(2012), 'SHARED')],
      'UNKNOWN',
    ],
    [
      'a shared yes in the other store’s words',
      gol(2012),
      [fact('FULL', gol(2012, { trim: 'Acme special' }), 'SHARED')],
      'UNKNOWN',
    ],
  ])('%s', (_, item, facts, verdict) => {
    expect(verdictOf(item, ...facts)).toBe(verdict);
  });

  it('names the versions when all narrower facts say yes', () => {
    const facts = [small, large, { ...small, body: 'Sedan' }].map((version) => fact('FULL', gol(2012, version)));
    expect(judge(catalogue, gol(2012), facts)).toMatchObject({
      verdict: 'FITS_WITH_CONDITIONS',
      versions: [small, large],
    });
  });

  it('asks for the year before anything else', () => {
    const facts = [fact('FULL', gol(2011, small, { yearTo: 2012 })), fact('NONE', gol(2015))];
    expect(judge(catalogue, gol(), facts).missing).toEqual([{ name: 'year', options: ['2011', '2012', '2015'] }]);
  });
});

describe('any facts', () => {
  const engines = ['1.0', '1.6'];
  const bodies = ['Sedan', 'Hatch'];
  const attributes = fc.record(
    { engine: fc.constantFrom(...engines), body: fc.constantFrom(...bodies) },
    { requiredKeys: [] },
  );
  const items = fc
    .tuple(fc.integer({ min: 2010, max: 2013 }), fc.nat(2), attributes, fc.constantFrom('Gol', 'Gol', 'Gol', 'Golf'))
    .map(([year, span, named, model]) => gol(year, { ...named }, { yearTo: year + span, model }));
  const sources = fc.constantFrom<[OwnSource, number?]>(['CONVERSATION'], ['ENTERED'], ['LIST', -1], ['LIST', -2]);
  const factSets = fc.array(
    fc
      .tuple(fc.constantFrom<CompatibilityType>('FULL', 'FULL', 'NONE', 'CONDITIONAL'), items, sources)
      .map(([type, item, source]) => fact(type, item, ...source)),
    { maxLength: 6 },
  );
  const settings = { seed: 5, numRuns: 1_500 };

  /** Every fully described car that a question may be about. */
  const carsOf = (item: Item): Item[] =>
    eachYear(yearsOf(item)).flatMap((year) =>
      engines
        .flatMap((engine) => bodies.map((body) => ({ engine, body })))
        .filter((car) => hasAll(car, item.attributes))
        .map((car) => ({ ...inYear(item, year), attributes: car })),
    );
  const hasAll = (car: Item['attributes'], named: Item['attributes']) =>
    Object.entries(named).every(([name, value]) => car[name] === value);
  const isAbout = ({ item }: Pick<Fact, 'item'>, car: Item) =>
    item!.model === car.model &&
    item!.yearFrom! <= car.yearFrom! &&
    car.yearFrom! <= item!.yearTo! &&
    hasAll(car.attributes, item!.attributes);
  const stated = (facts: Fact[], car: Item, type: CompatibilityType) =>
    facts.filter((each) => each.type === type && isAbout(each, car));

  it('give FITS only where, for every car that may be meant, someone said yes and nobody as narrowly said otherwise', () =>
    fc.assert(
      fc.property(items, factSets, (asked, facts) => {
        if (verdictOf(asked, ...facts) !== 'FITS') return;
        for (const car of carsOf(asked)) {
          const yeses = stated(facts, car, 'FULL');
          expect(yeses).not.toEqual([]);
          for (const doubt of [...stated(facts, car, 'NONE'), ...stated(facts, car, 'CONDITIONAL')]) {
            const narrowness = (each: Fact) => Object.keys(each.item!.attributes).length;
            expect(Math.max(...yeses.map(narrowness))).toBeGreaterThan(narrowness(doubt));
          }
        }
      }),
      settings,
    ));

  it('give DOES_NOT_FIT only where someone said no of every car that may be meant', () =>
    fc.assert(
      fc.property(items, factSets, (asked, facts) => {
        if (verdictOf(asked, ...facts) !== 'DOES_NOT_FIT') return;
        for (const car of carsOf(asked)) expect(stated(facts, car, 'NONE')).not.toEqual([]);
      }),
      settings,
    ));

  it('keep a yes when the shopper adds details that meet its conditions', () =>
    fc.assert(
      fc.property(items, factSets, (asked, facts) => {
        const finding = judge(catalogue, asked, facts);
        if (!saysItFits(finding)) return;
        const meets = (car: Item) =>
          finding.versions.length === 0 || finding.versions.some((version) => hasAll(car.attributes, version));
        for (const car of carsOf(asked).filter(meets)) expect(verdictOf(car, ...facts)).toMatch(/^FITS/);
      }),
      settings,
    ));

  it('give the same verdict in any order, and never lack what to ask for', () =>
    fc.assert(
      fc.property(items, factSets, (asked, facts) => {
        const { verdict, missing } = judge(catalogue, asked, facts);
        expect(verdictOf(asked, ...facts.toReversed())).toBe(verdict);
        expect(missing.length > 0).toBe(verdict === 'NEEDS_DETAIL');
      }),
      settings,
    ));

  it('have a listed conflict for every CONFLICTING car, and none once all are settled', () =>
    fc.assert(
      fc.property(factSets, fc.array(fc.nat(), { minLength: 30, maxLength: 30 }), (all, choices) => {
        let facts = all.filter(({ item }) => item!.model === 'Gol');
        const cars = carsOf(gol(2010, {}, { yearTo: 2015 }));
        const disputed = () => cars.filter((car) => verdictOf(car, ...facts) === 'CONFLICTING');
        for (const choice of choices) {
          const conflicts = conflictsAmong(catalogue, facts);
          for (const car of disputed()) expect(conflicts.some((conflict) => isAbout(conflict, car))).toBe(true);
          const conflict = conflicts[choice % conflicts.length];
          if (!conflict) break;
          const kept = conflict.facts[choice % conflict.facts.length]!;
          const { withdrawn = [], entered } = settlement(catalogue, conflict, kept);
          const left = facts.flatMap((each) =>
            afterWithdrawals(each, each.origin!, withdrawn).map(({ item }) => ({
              ...each,
              item,
              lastYear: item!.yearTo,
              position: ++position,
            })),
          );
          facts = [...left, fact(entered!.type, entered!.item, 'ENTERED')];
          const wrong = kept.type === 'NONE' ? /^FITS|CONFLICTING/ : /DOES_NOT_FIT|CONFLICTING/;
          expect(verdictOf(conflict.item, ...facts)).not.toMatch(wrong);
        }
        expect(disputed()).toEqual([]);
      }),
      { ...settings, numRuns: 400 },
    ));
});
