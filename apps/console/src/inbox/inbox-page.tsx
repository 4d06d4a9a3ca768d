import './inbox.css';
import { MessageSquarePlus } from 'lucide-react';
import { Navigate, Route, Routes, useNavigate } from 'react-router';
import { address } from '../ui/address.ts';
import { TextArea } from '../ui/fields.tsx';
import { FormDialog } from '../ui/form-dialog.tsx';
import { Page } from '../ui/page.tsx';
import { SkuField } from '../ui/sku-field.tsx';
import { AllQuestions, WaitingQuestions } from './question-lists.tsx';
import { ReusableAnswers } from './reusable-answers.tsx';

const tabs = { '/inbox/waiting': 'Waiting', '/inbox/all': 'All questions', '/inbox/answers': 'Saved answers' };

export default function InboxPage() {
  return (
    <Page
      title="Inbox"
      lead="What could not be answered surely. Answer once, and it is learned."
      tabs={tabs}
      actions={<AskAsShopper />}
    >
      <Routes>
        <Route path="waiting" element={<WaitingQuestions />} />
        <Route path="all" element={<AllQuestions />} />
        <Route path="answers" element={<ReusableAnswers />} />
        <Route path="*" element={<Navigate to="/inbox/waiting" replace />} />
      </Routes>
    </Page>
  );
}

function AskAsShopper() {
  const navigate = useNavigate();
  return (
    <FormDialog
      button={
        <>
          <MessageSquarePlus /> Ask as a shopper
        </>
      }
      title="Ask as a shopper"
      submitLabel="Send"
      submit={async (client, values) => {
        const { id } = await client.submitQuestion({ sku: values.text('sku'), text: values.text('text') });
        await navigate(address('/inbox/all', { id }));
      }}
    >
      <SkuField required />
      <TextArea
        label="Question"
        name="text"
        required
        maxLength={2000}
        hint="It counts as a real question, for insights and webhooks too."
      />
    </FormDialog>
  );
}
