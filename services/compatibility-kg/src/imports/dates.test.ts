import { expect, it } from 'vitest';
import { DateColumn } from './dates.ts';

function readFirst(...cells: string[]) {
  const column = new DateColumn();
  for (const cell of cells) column.survey(cell);
  return column.read(cells[0]!);
}

it.for([
  [['2024-03-02'], '2024-03-02'],
  [['2024-03-02 09:05:01 -0300'], '2024-03-02T09:05:01-03:00'],
  [['02/03/2024', '25/03/2024'], '2024-03-02'],
  [['2/3/24 1:30 PM', '3/25/24'], '2024-02-03T13:30:00Z'],
  [['25 de março de 2024'], '2024-03-25'],
  [['Dec 5, 2023 10:00'], '2023-12-05T10:00:00Z'],
  [['45376.5'], '2024-03-25T12:00:00.000Z'],
  [['03.03.2024'], '2024-03-03'],
] as const)('reads the first of %j', ([cells, iso]) => expect(readFirst(...cells)).toBe(iso));

it.for([[['02/03/2024']], [['02/03/2024', '25/03/2024', '03/25/2024']]] as const)(
  'does not guess the month in %j',
  ([cells]) =>
    expect(readFirst(...cells)).toMatchObject({ reason: expect.stringContaining('cannot be told from the month') }),
);
