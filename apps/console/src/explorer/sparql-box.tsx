import { useMutation } from '@tanstack/react-query';
import { Play } from 'lucide-react';
import { useState } from 'react';
import { useSession } from '../api/session.ts';
import { DownloadButton } from '../ui/download-button.tsx';
import { TextArea } from '../ui/fields.tsx';
import { count } from '../ui/format.ts';
import { Skeleton } from '../ui/loaded.tsx';
import { ErrorNote } from '../ui/notes.tsx';
import { Card } from '../ui/page.tsx';
import { Segments } from '../ui/segments.tsx';
import { Table } from '../ui/table.tsx';
import { namesByQuery, sparqlExamples } from './examples.ts';
import { runSparql, type Solution, type SparqlResult } from './run-sparql.ts';

const rowsShown = 500;
const charactersShown = 100_000;

export function SparqlBox() {
  const session = useSession();
  const [query, setQuery] = useState(sparqlExamples['Products for each model']);
  const run = useMutation({ mutationFn: (text: string) => runSparql(session, text) });
  return (
    <>
      <Segments
        label="Examples"
        look="chips"
        options={namesByQuery(sparqlExamples)}
        value={query}
        onChange={(example) => {
          setQuery(example);
          run.mutate(example);
        }}
      />
      <div className="card stack">
        <TextArea
          label="Query over the fitment graph"
          className="mono"
          rows={9}
          spellCheck={false}
          value={query}
          onChange={(event) => setQuery(event.target.value)}
          onKeyDown={(event) => event.key === 'Enter' && (event.ctrlKey || event.metaKey) && run.mutate(query)}
        />
        <div className="row">
          <button className="button primary" onClick={() => run.mutate(query)}>
            <Play /> Run
          </button>
          <span className="muted small">or Ctrl+Enter</span>
          <span className="grow" />
          <DownloadButton look="quiet" path="/fitment/graph.ttl" fileName="graph.ttl">
            Graph
          </DownloadButton>
          <DownloadButton look="quiet" path="/fitment/ontology.ttl" fileName="ontology.ttl">
            Ontology
          </DownloadButton>
        </div>
      </div>
      {run.isPending && <Skeleton />}
      <ErrorNote error={run.error} />
      {run.data && <Result result={run.data} />}
    </>
  );
}

function Result({ result }: { readonly result: SparqlResult }) {
  if ('text' in result) {
    return (
      <Card title="Result" lead={result.text.length > charactersShown && 'Only its beginning is shown.'}>
        <pre>{result.text.slice(0, charactersShown)}</pre>
      </Card>
    );
  }
  const { variables, solutions } = result;
  const cellOf = (name: string) => (solution: Solution) =>
    solution[name]?.value.replace('urn:answergraph:fitment#', 'ag:');
  return (
    <Card
      title="Result"
      lead={
        count(solutions.length, 'row') +
        (solutions.length > rowsShown ? `, of which the first ${rowsShown} are shown` : '')
      }
    >
      <Table
        label="Result"
        rows={solutions.slice(0, rowsShown)}
        columns={Object.fromEntries(variables.map((name) => [`?${name}`, cellOf(name)]))}
      />
    </Card>
  );
}
