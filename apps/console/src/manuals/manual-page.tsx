import './manual.css';
import { FileX, Search } from 'lucide-react';
import { Link, useParams, useSearchParams } from 'react-router';
import { useApi } from '../api/queries.ts';
import { ReadManualDocument } from '../generated/operations.ts';
import { address } from '../ui/address.ts';
import { languageName } from '../ui/format.ts';
import { Loaded } from '../ui/loaded.tsx';
import { Empty } from '../ui/notes.tsx';
import { Page } from '../ui/page.tsx';
import { ConceptIndex } from './concept-index.tsx';
import { ManualSettings } from './manual-settings.tsx';
import { Reader } from './reader.tsx';
import { Versions } from './versions.tsx';

const views = [
  { path: 'read', name: 'Read', View: Reader },
  { path: 'index', name: 'Index', View: ConceptIndex },
  { path: 'versions', name: 'Versions', View: Versions },
  { path: 'settings', name: 'Products and settings', View: ManualSettings },
];

export default function ManualPage() {
  const { view } = useParams();
  const key = useSearchParams()[0].get('key') ?? '';
  const View = views.find(({ path }) => path === view)?.View ?? Reader;
  return (
    <Loaded query={useApi(ReadManualDocument, { key })}>
      {({ document: manual }) =>
        manual ? (
          <Page
            title={manual.title}
            parent={<Link to="/manuals">Manuals</Link>}
            lead={[manual.fileName, `version ${manual.version}`, ...manual.languages.map(languageName)].join(' · ')}
            actions={
              <Link className="button" to={address('/ask', { manual: key })}>
                <Search /> Ask this manual
              </Link>
            }
            tabs={Object.fromEntries(views.map(({ path, name }) => [address(`/manuals/${path}`, { key }), name]))}
          >
            <View key={`${key} ${manual.version}`} manual={manual} />
          </Page>
        ) : (
          <Page title="Manual" lead={key}>
            <Empty icon={FileX} title="There is no such manual">
              It may have been deleted. <Link to="/manuals">See all manuals</Link>.
            </Empty>
          </Page>
        )
      }
    </Loaded>
  );
}
