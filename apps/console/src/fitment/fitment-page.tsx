import { Navigate, Route, Routes } from 'react-router';
import { ImportFlow } from '../imports/import-flow.tsx';
import { Lists } from '../imports/lists.tsx';
import { Page } from '../ui/page.tsx';
import { Check } from './check.tsx';
import { Conflicts } from './conflicts.tsx';
import { History } from './history.tsx';
import { Products } from './products.tsx';
import { Suggestions } from './suggestions.tsx';

const tabs = {
  '/fitment/check': 'Check',
  '/fitment/products': 'Coverage',
  '/fitment/import': 'Import',
  '/fitment/lists': 'Lists',
  '/fitment/conflicts': 'Conflicts',
  '/fitment/suggestions': 'Suggestions',
  '/fitment/history': 'History',
};

export default function FitmentPage() {
  return (
    <Page
      title="Fitment"
      lead="What fits what, from your lists and your past answers. Without evidence, the verdict is unknown."
      tabs={tabs}
    >
      <Routes>
        <Route path="check" element={<Check />} />
        <Route path="products" element={<Products />} />
        <Route path="import" element={<ImportFlow />} />
        <Route path="lists" element={<Lists />} />
        <Route path="conflicts" element={<Conflicts />} />
        <Route path="suggestions" element={<Suggestions />} />
        <Route path="history" element={<History />} />
        <Route path="*" element={<Navigate to="/fitment/check" replace />} />
      </Routes>
    </Page>
  );
}
