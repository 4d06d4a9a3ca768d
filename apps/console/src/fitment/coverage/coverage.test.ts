import { expect, it } from 'vitest';
import { columnsOf, markOf, rowsOf } from './coverage.ts';

function fact(type: any, model: string, yearFrom: number | null, lastYear = yearFrom, engine?: string) {
  const attributes = engine ? [{ name: 'engine', value: engine }] : [];
  return { type, lastYear, item: { domain: 'car', brand: null, model, yearFrom, yearTo: null, attributes } };
}

function gridOf(...facts: Parameters<typeof rowsOf>[0]) {
  const rows = rowsOf(facts);
  const years = columnsOf(rows);
  return { years, marks: rows.map((row) => years.map((year) => markOf(row, year))) };
}

it('shows gaps as gaps, and a yes beside a no as neither', () => {
  expect(
    gridOf(
      fact('FULL', 'Ka', 2010, 2012),
      fact('NONE', 'Ka', 2011),
      fact('CONDITIONAL', 'Ka', 2012),
      fact('NONE', 'Ka', 2014),
    ),
  ).toEqual({
    years: [2010, 2011, 2012, 2013, 2014],
    marks: [['FULL', 'MIXED', 'CONDITIONAL', 'NO_FACT', 'NONE']],
  });
});

it('gives each version its own row', () => {
  expect(gridOf(fact('FULL', 'Ka', 2010, 2010, '1.6'), fact('NONE', 'Ka', 2010, 2010, '1.0')).marks).toEqual([
    ['NONE'],
    ['FULL'],
  ]);
});

it('keeps items without years apart, and leaves out a fact about everything', () => {
  expect(
    gridOf(fact('FULL', 'iPhone 12', null), fact('FULL', 'Ka', 2010), { type: 'FULL', lastYear: null, item: null }),
  ).toEqual({
    years: [null, 2010],
    marks: [
      ['FULL', 'NO_FACT'],
      ['NO_FACT', 'FULL'],
    ],
  });
});
