import type { ReactNode } from 'react';

interface Props<Row> {
  readonly label: string;
  readonly rows: readonly Row[];
  readonly keyOf?: (row: Row) => string;
  /** What each column shows, by its heading. */
  readonly columns: Readonly<Record<string, (row: Row) => ReactNode>>;
  readonly actions?: (row: Row) => ReactNode;
}

/** On a phone each row becomes a block, in which a cell shows its `data-label`. */
export function Table<Row>({ label, rows, keyOf, columns, actions }: Props<Row>) {
  return (
    <div className="table" role="group" aria-label={label} tabIndex={0}>
      <table>
        <thead>
          <tr>
            {Object.keys(columns).map((name) => (
              <th key={name} scope="col">
                {name}
              </th>
            ))}
            {actions && (
              <th scope="col">
                <span className="unseen">Actions</span>
              </th>
            )}
          </tr>
        </thead>
        <tbody>
          {rows.map((row, index) => (
            <tr key={keyOf?.(row) ?? index}>
              {Object.entries(columns).map(([name, cellOf]) => (
                <td key={name} data-label={name}>
                  <div>{cellOf(row)}</div>
                </td>
              ))}
              {actions && (
                <td className="actions">
                  <div className="row">{actions(row)}</div>
                </td>
              )}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
