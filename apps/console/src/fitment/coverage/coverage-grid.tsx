import './coverage.css';
import { useState, type KeyboardEvent } from 'react';
import type { ItemFragment } from '../../generated/operations.ts';
import { itemName, modelName, versionName } from '../items.ts';
import { columnsOf, markOf, type CoverageRow } from './coverage.ts';

const marks = {
  FULL: { sign: '✓', tone: 'good', name: 'Fits' },
  CONDITIONAL: { sign: '!', tone: 'warn', name: 'Fits on a condition' },
  NONE: { sign: '✕', tone: 'bad', name: 'Does not fit' },
  MIXED: { sign: '≠', tone: 'info', name: 'Facts differ' },
  NO_FACT: { sign: '', tone: 'plain', name: 'No fact' },
};
const moves: Record<string, readonly [rows: number, columns: number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

interface Props {
  readonly rows: readonly CoverageRow[];
  readonly chosen: ItemFragment | undefined;
  readonly onChoose: (item: ItemFragment) => void;
}

/** One stop for the Tab key; the arrow keys move within it. */
export function CoverageGrid({ rows, chosen, onChoose }: Props) {
  const years = columnsOf(rows);
  const [stop, setStop] = useState({ row: 0, column: 0 });
  const move = (event: KeyboardEvent<HTMLTableSectionElement>): void => {
    const step = moves[event.key];
    if (!step) return;
    event.preventDefault();
    event.currentTarget.rows[stop.row + step[0]]?.querySelectorAll('button')[stop.column + step[1]]?.focus();
  };
  const isStop = (row: number, column: number) =>
    row === Math.min(stop.row, rows.length - 1) && column === Math.min(stop.column, years.length - 1);
  return (
    <>
      <div className="coverage">
        <table aria-label="Coverage by model and year">
          <thead>
            <tr>
              <th scope="col">Model</th>
              {years.map((year) => (
                <th key={year} scope="col">
                  {year ?? 'Any'}
                </th>
              ))}
            </tr>
          </thead>
          <tbody onKeyDown={move}>
            {rows.map((covered, row) => (
              <tr key={covered.key}>
                <th scope="row">
                  {modelName(covered.item)} <span className="muted">{versionName(covered.item)}</span>
                </th>
                {years.map((year, column) => {
                  const item = { ...covered.item, yearFrom: year, yearTo: year };
                  const { sign, tone, name } = marks[markOf(covered, year)];
                  const label = `${itemName(item)}: ${name}`;
                  return (
                    <td key={year}>
                      <button
                        className={`cell ${tone}`}
                        title={label}
                        aria-label={label}
                        aria-pressed={!!chosen && itemName(chosen) === itemName(item)}
                        tabIndex={isStop(row, column) ? 0 : -1}
                        onFocus={() => setStop({ row, column })}
                        onClick={() => onChoose(item)}
                      >
                        {sign}
                      </button>
                    </td>
                  );
                })}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <ul className="row legend small muted">
        {Object.values(marks).map(({ sign, tone, name }) => (
          <li key={name} className="row">
            <span className={`cell ${tone}`} aria-hidden>
              {sign}
            </span>{' '}
            {name}
          </li>
        ))}
      </ul>
    </>
  );
}
