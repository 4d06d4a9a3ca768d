import type { Client } from '@answergraph/client';
import {
  AnswerQuestionDocument,
  ApproveReplyDocument,
  DismissQuestionDocument,
  RejectReplyDocument,
  type QuestionFragment,
} from '../generated/operations.ts';
import { ActionButton } from '../ui/action-button.tsx';
import { Checkbox, TextArea } from '../ui/fields.tsx';
import { FormDialog } from '../ui/form-dialog.tsx';
import type { FormValues } from '../ui/form-values.ts';
import { Form } from '../ui/form.tsx';

interface Props {
  readonly question: QuestionFragment;
}

const sendAnswer = (id: string) => (client: Client, values: FormValues) =>
  client.request(AnswerQuestionDocument, { id, answer: values.text('answer'), private: values.checked('private') });

function AnswerFields({ text, isPrivate }: { readonly text: string | null; readonly isPrivate?: boolean }) {
  return (
    <>
      <TextArea label="Your answer" name="answer" required maxLength={10_000} defaultValue={text ?? ''} />
      <Checkbox
        name="private"
        label="For this shopper only"
        hint="It reaches no repeat, and nothing is learned."
        defaultChecked={isPrivate}
      />
    </>
  );
}

export function AnswerForm({ question: { id, draft, repeatCount } }: Props) {
  const dismiss = (
    <FormDialog
      button="Dismiss"
      title="Dismiss the question?"
      submitLabel="Dismiss"
      isDangerous
      submit={(client) => client.request(DismissQuestionDocument, { id })}
    >
      <p>It is closed without an answer{repeatCount > 0 && ', and so are its repeats'}.</p>
    </FormDialog>
  );
  return (
    <Form submit={sendAnswer(id)} submitLabel="Send answer" doneMessage="The answer is sent." otherButtons={dismiss}>
      <AnswerFields text={draft} />
    </Form>
  );
}

export function ChangeAnswer({ question: { id, reply, lesson } }: Props) {
  return (
    <FormDialog
      button="Change the answer"
      look="quiet"
      title="Change the answer"
      submit={sendAnswer(id)}
      submitLabel="Send answer"
      doneMessage="The answer is sent."
    >
      <AnswerFields text={reply} isPrivate={lesson?.notReused === 'PRIVATE'} />
    </FormDialog>
  );
}

export function DraftApproval({ question: { id, draft } }: Props) {
  return (
    <div className="reply stack tight">
      <p className="eyebrow">Draft, not yet sent</p>
      <p className="bubble words">{draft}</p>
      <div className="row">
        <ActionButton run={(client) => client.request(RejectReplyDocument, { id })}>
          Reject and write my own
        </ActionButton>
        <ActionButton
          look="primary"
          doneMessage="The reply is sent."
          run={(client) => client.request(ApproveReplyDocument, { id })}
        >
          Approve
        </ActionButton>
      </div>
    </div>
  );
}
