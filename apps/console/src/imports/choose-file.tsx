import { useState } from 'react';
import type { FitmentImportKind } from '../generated/operations.ts';
import { DropZone } from '../ui/drop-zone.tsx';
import { ErrorNote } from '../ui/notes.tsx';
import { Card } from '../ui/page.tsx';
import { Segments } from '../ui/segments.tsx';
import { firstPlan, importKindNames, type ImportPlan } from './start-import.ts';

const samples = {
  LIST: [
    ['SKU', 'Make', 'Model', 'Years', 'Notes'],
    ['PAD-12', 'Ford', 'Focus', '2012-2018', 'Only with 16-inch wheels'],
  ],
  PRODUCTS: [
    ['SKU', 'Title', 'Category'],
    ['PAD-12', 'Front brake pads', 'Brakes'],
  ],
  QUESTION_ANSWERS: [
    ['SKU', 'Question', 'Answer'],
    ['PAD-12', 'Will they fit a 2015 Focus?', 'Yes, they will.'],
  ],
  VEHICLE_IDS: [
    ['BaseVehicleID', 'Year', 'Make', 'Model'],
    ['1001', '2015', 'Ford', 'Focus'],
  ],
} as const;

export function ChooseFile({
  error,
  onChoose,
}: {
  readonly error: Error | null;
  readonly onChoose: (plan: ImportPlan) => void;
}) {
  const [kind, setKind] = useState<FitmentImportKind>('LIST');
  const [header, row] = samples[kind];
  return (
    <Card title="Import a spreadsheet" lead="You see how it was understood before anything changes.">
      <Segments label="What the file holds" look="chips" options={importKindNames} value={kind} onChange={setKind} />
      <DropZone
        title="Drop the file here"
        hint={`CSV, Excel (.xlsx), JSON Lines${kind === 'LIST' ? ' or ACES XML' : ''}`}
        onFiles={([file]) => file && onChoose(firstPlan(kind, file))}
      />
      <ErrorNote error={error} />
      <table className="sample small">
        <caption className="muted">For example, this. Other column names and orders work too.</caption>
        <thead>
          <tr>
            {header.map((name) => (
              <th key={name} scope="col">
                {name}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          <tr>
            {row.map((cell) => (
              <td key={cell}>{cell}</td>
            ))}
          </tr>
        </tbody>
      </table>
    </Card>
  );
}
