import { Bookmark, Plus } from 'lucide-react';
import { usePages } from '../api/queries.ts';
import {
  AddReusableAnswerDocument,
  DeleteReusableAnswerDocument,
  ReusableAnswersDocument,
  UpdateReusableAnswerDocument,
} from '../generated/operations.ts';
import { TextArea, TextField } from '../ui/fields.tsx';
import { FormDialog } from '../ui/form-dialog.tsx';
import type { FormValues } from '../ui/form-values.ts';
import { count } from '../ui/format.ts';
import { Paged } from '../ui/loaded.tsx';
import { Empty } from '../ui/notes.tsx';
import { Card } from '../ui/page.tsx';
import { ProductLink } from '../ui/product-link.tsx';
import { SkuField } from '../ui/sku-field.tsx';
import { Table } from '../ui/table.tsx';

const readPair = (values: FormValues) => ({ question: values.text('question'), answer: values.text('answer') });

function PairFields({ question, answer }: { readonly question?: string; readonly answer?: string }) {
  return (
    <>
      <TextField label="Question" name="question" required maxLength={2000} defaultValue={question} />
      <TextArea label="Answer" name="answer" required maxLength={10_000} defaultValue={answer} />
    </>
  );
}

export function ReusableAnswers() {
  const answers = usePages(ReusableAnswersDocument, {}, (data) => data.reusableAnswers);
  const addButton = (
    <FormDialog
      button={
        <>
          <Plus /> Add an answer
        </>
      }
      title="Add an answer"
      submitLabel="Add"
      doneMessage="Saved."
      submit={(client, values) =>
        client.request(AddReusableAnswerDocument, { input: { sku: values.text('sku'), ...readPair(values) } })
      }
    >
      <SkuField required />
      <PairFields />
    </FormDialog>
  );
  return (
    <Card title="Saved answers" lead="Given again when a product's question is repeated." actions={addButton}>
      <Paged
        pages={answers}
        empty={
          <Empty icon={Bookmark} title="No saved answers yet">
            Answer a question in the inbox, or add one before anybody asks.
          </Empty>
        }
      >
        {(rows) => (
          <Table
            label="Saved answers"
            rows={rows}
            keyOf={({ id }) => id}
            columns={{
              Answer: ({ question, answer }) => (
                <div className="words">
                  <strong>{question}</strong>
                  <p className="muted">{answer}</p>
                </div>
              ),
              Product: ({ product }) => <ProductLink product={product} />,
              Used: ({ uses }) => count(uses, 'time'),
            }}
            actions={({ id, question, answer }) => (
              <>
                <FormDialog
                  button="Edit"
                  look="quiet"
                  title="Edit the answer"
                  submitLabel="Save"
                  doneMessage="Saved."
                  submit={(client, values) =>
                    client.request(UpdateReusableAnswerDocument, { input: { id, ...readPair(values) } })
                  }
                >
                  <PairFields question={question} answer={answer} />
                </FormDialog>
                <FormDialog
                  button="Delete"
                  look="quiet"
                  title="Delete the answer?"
                  submitLabel="Delete"
                  isDangerous
                  submit={(client) => client.request(DeleteReusableAnswerDocument, { id })}
                >
                  <p>“{question}” will go to a person again.</p>
                </FormDialog>
              </>
            )}
          />
        )}
      </Paged>
    </Card>
  );
}
