import { useApi } from '../api/queries.ts';
import { ModelsDocument } from '../generated/operations.ts';
import { inWords, percent } from '../ui/format.ts';
import { Loaded } from '../ui/loaded.tsx';
import { Badge } from '../ui/notes.tsx';
import { Table } from '../ui/table.tsx';
import { Section } from './section.tsx';

const tones = { NOT_LOADED: 'plain', DOWNLOADING: 'info', LOADING: 'info', READY: 'good', FAILED: 'bad' } as const;

export function Models() {
  return (
    <Section title="Models" lead="The multilingual ones load when first needed.">
      <Loaded query={useApi(ModelsDocument, {}, { refetchInterval: 5_000 })}>
        {({ models }) => (
          <Table
            label="Models"
            rows={models ?? []}
            columns={{
              Model: ({ name, error }) => (
                <>
                  {name}
                  {error && <p className="muted small">{error}</p>}
                </>
              ),
              Use: ({ family, use }) => `${inWords(family)} ${use.toLowerCase()}`,
              State: ({ state, progress }) => (
                <Badge tone={tones[state]}>
                  {inWords(state)} {state === 'DOWNLOADING' && percent(progress)}
                </Badge>
              ),
            }}
          />
        )}
      </Loaded>
    </Section>
  );
}
