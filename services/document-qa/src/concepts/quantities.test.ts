import { expect, it } from 'vitest';
import { findQuantities } from './quantities.ts';

it.for<[string, string, string[]]>([
  ['en', 'It holds 1.7 litres and draws 2,200W at 220-240 V.', ['1.7 l', '2200 W', '220..240 V']],
  ['pt', 'Cabem 1,7 L, a 1.200 rpm, por 5 a 10 minutos.', ['1.7 l', '1200 rpm', '5..10 min']],
  ['en', 'Store at -18 °C or 0 degrees Fahrenheit, with 0.125 mm of play.', ['-18 °C', '0 °F', '0.125 mm']],
  ['it', 'Un fusibile da 5 A, per 1.234,5 ore.', ['5 A', '1234.5 h']],
  ['en', 'Drive at 130 km/h, and wait 30 s.', ['130 km/h', '30 s']],
  ['en', 'The K17 m model of the 1990s has 4K, 5G and 2 hoses.', []],
  ['en', 'A 1/2 inch pipe.', []],
])('in %s, reads "%s"', ([language, text, values]) => {
  expect(findQuantities(text, [language]).map(({ value }) => value)).toEqual(values);
});
