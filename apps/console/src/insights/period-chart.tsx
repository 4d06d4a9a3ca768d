import { ChartColumn } from 'lucide-react';
import type { PeriodFragment } from '../generated/operations.ts';
import { Empty } from '../ui/notes.tsx';
import { Table } from '../ui/table.tsx';

const series: readonly { name: string; tone: string; of: (period: PeriodFragment) => number }[] = [
  { name: 'Automatic', tone: 'good', of: (period) => period.automatic },
  { name: 'By a person', tone: 'info', of: (period) => period.byPerson },
  { name: 'Waiting', tone: 'warn', of: (period) => period.waiting },
  {
    name: 'Dismissed or asked back',
    tone: 'plain',
    of: ({ asked, automatic, byPerson, waiting }) => asked - automatic - byPerson - waiting,
  },
];
const steps = 4;

export function PeriodChart({
  periods,
  isHourly,
}: {
  readonly periods: readonly PeriodFragment[];
  readonly isHourly: boolean;
}) {
  const most = Math.max(...periods.map(({ asked }) => asked));
  if (most <= 0) return <Empty icon={ChartColumn} title="No questions in this period" />;
  const step = roundStep(most / steps);
  // Days and weeks are cut in UTC, so they are named in it.
  const format = new Intl.DateTimeFormat(
    'en',
    isHourly ? { hour: 'numeric' } : { month: 'short', day: 'numeric', timeZone: 'UTC' },
  );
  const nameOf = ({ start }: PeriodFragment) => format.format(new Date(start));
  return (
    <>
      <div
        className="chart"
        role="img"
        aria-label="Questions in each period, by what became of them. The figures follow as a table."
      >
        <div className="scale">
          {Array.from({ length: steps + 1 }, (_, index) => (
            <span key={index}>{(index * step).toLocaleString('en')}</span>
          ))}
        </div>
        <div className="bars" data-dense={isHourly}>
          {periods.map((period) => (
            <div
              key={period.start}
              data-name={nameOf(period)}
              title={[nameOf(period), ...series.map(({ name, of }) => `${name}: ${of(period)}`)].join('\n')}
            >
              {series.map(
                ({ name, tone, of }) =>
                  of(period) > 0 && (
                    <span key={name} className={tone} style={{ height: `${(100 * of(period)) / (step * steps)}%` }} />
                  ),
              )}
            </div>
          ))}
        </div>
      </div>
      <ul className="row legend small muted">
        {series.map(({ name, tone }) => (
          <li key={name}>
            <span className={`dot ${tone}`} />
            {name}
          </li>
        ))}
      </ul>
      <details className="small">
        <summary>Show the figures</summary>
        <Table
          label="Questions in each period"
          rows={periods}
          columns={{ Period: nameOf, ...Object.fromEntries(series.map(({ name, of }) => [name, of])) }}
        />
      </details>
    </>
  );
}

/** A whole number with one leading digit. */
function roundStep(least: number): number {
  const power = 10 ** Math.max(Math.floor(Math.log10(least)), 0);
  return Math.ceil(least / power) * power;
}
