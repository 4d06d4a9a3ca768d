import { ExternalLink } from 'lucide-react';
import { useState } from 'react';
import { useSession } from '../api/session.ts';
import { address } from '../ui/address.ts';
import { Empty } from '../ui/notes.tsx';
import { Segments } from '../ui/segments.tsx';
import { namesByQuery, graphqlExamples } from './examples.ts';

export function GraphiqlFrame() {
  const { client, key } = useSession();
  const [query, setQuery] = useState(graphqlExamples['Ask the manuals']);
  const url = address(`${client.url}/graphql`, { query });
  return (
    <>
      <Segments
        label="Examples"
        look="chips"
        options={namesByQuery(graphqlExamples)}
        value={query}
        onChange={setQuery}
      />
      {new URL(url).origin === location.origin ? (
        <div className="graphiql">
          <iframe key={url} title="GraphiQL" src={url} data-key={key} />
        </div>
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
