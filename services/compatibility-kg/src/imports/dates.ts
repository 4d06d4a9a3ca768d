import { quote, Rejection } from './rejection.ts';

const localDate = /^(\d\d?)[/.-](\d\d?)[/.-](\d{4}|\d\d)(?!\d)/;
const isoDate = /^(\d{4})[/-](\d\d?)[/-](\d\d?)/;
const clock = /^[T, ]+(\d\d?):(\d\d)(?::(\d\d(?:\.\d+)?))? ?(?:([ap])\.? ?m\.?)? ?(Z|UTC|[+-]\d\d(?::?\d\d)?)?$/i;

const twoDigits = (number: string | number): string => String(number).padStart(2, '0');

/** Reads a column of dates. Whether 01/02/2024 is in January is told by the column's other dates, never guessed. */
export class DateColumn {
  #hasDayFirst = false;
  #hasMonthFirst = false;

  survey(cell: string): void {
    const [, first, second] = localDate.exec(cell) ?? [];
    this.#hasDayFirst ||= Number(first) > 12;
    this.#hasMonthFirst ||= Number(second) > 12;
  }

  /** In ISO 8601. */
  read(cell: string): string | Rejection {
    // A spreadsheet's date without its format: days since the end of 1899.
    if (/^[3-5]\d{4}(?:\.\d+)?$/.test(cell))
      return new Date(Date.UTC(1899, 11, 30) + Math.round(Number(cell) * 86_400) * 1_000).toISOString();
    const text = withMonthInDigits(cell);
    const local = localDate.exec(text);
    const match = local ?? isoDate.exec(text);
    const rest = text.slice(match?.[0].length);
    const time = rest && readClock(rest);
    if (!match || time === undefined) return new Rejection(`${quote(cell)} is not a date such as 2026-03-01 14:30.`);
    const [, a = '', b = '', c = ''] = match;
    if (!local) return `${a}-${twoDigits(b)}-${twoDigits(c)}${time}`;
    const isPlain = Number(a) > 12 || Number(b) > 12 || Number(a) === Number(b);
    if (!isPlain && this.#hasDayFirst === this.#hasMonthFirst)
      return new Rejection(`In ${quote(cell)} the day cannot be told from the month. Write it as year-month-day.`);
    const [day, month] = (isPlain ? Number(a) > 12 : this.#hasDayFirst) ? [a, b] : [b, a];
    return `${c.padStart(4, '20')}-${twoDigits(month)}-${twoDigits(day)}${time}`;
  }
}

const months = [
  'jan|ene',
  'fe[bv]',
  'mar',
  'a[pb]r',
  'ma[yi]',
  'jun',
  'jul',
  'aug|ago',
  'se[pt]',
  'oct|out',
  'nov',
  'de[cz]|dic',
];
const namedDate = /^(?:(\d\d?)(?: de |[ /-]))?(\p{L}{3,10})\.?(?: (\d\d?),?)?(?: de |[ /-])(\d{4})/iu;

/** "25 de março de 2024" and "Mar 25, 2024". */
function withMonthInDigits(cell: string): string {
  return cell.replace(
    namedDate,
    (date, before: string | undefined, name: string, after: string | undefined, year: string) => {
      const month = months.findIndex((start) => new RegExp(`^(?:${start})`, 'i').test(name)) + 1;
      return month > 0 && (before ?? after) ? `${year}-${month}-${before ?? after}` : date;
    },
  );
}

function readClock(text: string): string | undefined {
  const [, hour, minute, second = '00', half, zone = 'Z'] = clock.exec(text) ?? [];
  if (!hour) return undefined;
  const hours = half ? (Number(hour) % 12) + (half.toLowerCase() === 'p' ? 12 : 0) : hour;
  const digits = zone.replace(':', '').padEnd(5, '0');
  const offset = /\d/.test(zone) ? `${digits.slice(0, 3)}:${digits.slice(3)}` : 'Z';
  return `T${twoDigits(hours)}:${minute}:${second}${offset}`;
}
