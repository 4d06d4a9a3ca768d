import './explorer.css';
import { Navigate, Route, Routes } from 'react-router';
import { Page } from '../ui/page.tsx';
import { GraphiqlFrame } from './graphiql-frame.tsx';
import { SparqlBox } from './sparql-box.tsx';

const tabs = { '/explorer/graphql': 'GraphQL', '/explorer/sparql': 'SPARQL' };

export default function ExplorerPage() {
  return (
    <Page
      title="API explorer"
      lead="Everything in this console goes through the same API. Requests here are real."
      tabs={tabs}
    >
      <Routes>
        <Route path="graphql" element={<GraphiqlFrame />} />
        <Route path="sparql" element={<SparqlBox />} />
        <Route path="*" element={<Navigate to="/explorer/graphql" replace />} />
      </Routes>
    </Page>
  );
}
