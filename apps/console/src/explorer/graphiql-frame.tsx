import { ExternalLink } from 'lucide-react';
import { useState } from 'react';
import { useSession } from '../api/session.ts';
import { address } from '../ui/address.ts';
import { Empty } from '../ui/notes.tsx';
import { ExampleChips } from './example-chips.tsx';
import { graphqlExamples } from './examples.ts';

export function GraphiqlFrame() {
  const { client, key } = useSession();
  const [query, setQuery] = useState(graphqlExamples['Ask the manuals']);
  const url = address(`${client.url}/graphql`, { query });
  return (
    <>
      <ExampleChips examples={graphqlExamples} current={query} onChoose={setQuery} />
      {new URL(url).origin === location.origin ? (
        <iframe key={url} className="graphiql" title="GraphiQL" src={url} data-key={key} />
      ) : (
        <Empty icon={ExternalLink} title="GraphiQL runs on the gateway">
          Only the gateway's own pages may frame it.{' '}
          <a href={url} target="_blank" rel="noreferrer">
            Open this example in a new tab
          </a>
          , and put your key in its Headers tab.
        </Empty>
      )}
    </>
  );
}
