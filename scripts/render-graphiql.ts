// Writes GraphiQL as one page that loads nothing from other hosts.
import { writeFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { renderGraphiQL } from '@graphql-yoga/render-graphiql';

const defaultQuery = `# Requests use the key in the Headers tab below. Press the play button.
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
// The console gives its key to the frame. The options stand in the page as a literal, and only a parent of the same origin is seen.
const signedIn = page.replace('Bearer YOUR_KEY', `Bearer " + (frameElement?.dataset.key ?? 'YOUR_KEY') + "`);
writeFileSync(new URL('../services/gateway/src/generated/graphiql.html.gz', import.meta.url), gzipSync(signedIn));
