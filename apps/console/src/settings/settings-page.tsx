import './settings.css';
import { Page } from '../ui/page.tsx';
import { FitmentSettings } from './fitment-settings.tsx';
import { Models } from './models.tsx';
import { OriginSettings } from './origin-settings.tsx';
import { ReplySettings } from './reply-settings.tsx';
import { SearchSettings } from './search-settings.tsx';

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
