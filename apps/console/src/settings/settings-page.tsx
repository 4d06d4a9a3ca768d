import './settings.css';
import { Page } from '../ui/page.tsx';
import { Models } from './models.tsx';
import { FitmentSettings, OriginSettings, ReplySettings, SearchSettings } from './settings-forms.tsx';

export default function SettingsPage() {
  return (
    <Page title="Settings" lead="They hold for this store, from its next request.">
      <ReplySettings />
      <SearchSettings />
      <FitmentSettings />
      <OriginSettings />
      <Models />
    </Page>
  );
}
