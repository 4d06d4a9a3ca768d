// Writes GraphiQL as one page that loads nothing from other hosts.
import { writeFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { renderGraphiQL } from '@graphql-yoga/render-graphiql';

const defaultQuery = `# Put your key in the Headers tab below, then press the play button.
{
  ask(input: { question: "How do I descale the kettle?" }) {
    outcome
    answers {
      text
      confidence
      citation { document { title } headings }
    }
  }
}
`;
const page = renderGraphiQL({
  title: 'Answergraph',
  endpoint: '/graphql',
  defaultQuery,
  headers: JSON.stringify({ Authorization: 'Bearer YOUR_KEY' }),
  defaultEditorToolsVisibility: 'headers',
  shouldPersistHeaders: false,
});
writeFileSync(new URL('../services/gateway/src/generated/graphiql.html.gz', import.meta.url), gzipSync(page));
