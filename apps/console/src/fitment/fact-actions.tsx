import { Plus } from 'lucide-react';
import {
  CorrectFactDocument,
  EnterFactDocument,
  RetractFactDocument,
  type FactFragment,
  type ItemFragment,
} from '../generated/operations.ts';
import { TextField } from '../ui/fields.tsx';
import { FormDialog } from '../ui/form-dialog.tsx';
import { FactFields, readFact } from './fact-fields.tsx';
import { Claim } from './verdicts.tsx';

export const noteField = <TextField label="Note for the history (optional)" name="note" maxLength={1000} />;

export function EnterFact({ sku, item }: { readonly sku: string; readonly item?: ItemFragment }) {
  return (
    <FormDialog
      button={
        <>
          <Plus /> Enter a fact
        </>
      }
      title={`Enter a fact about ${sku}`}
      submitLabel="Enter"
      doneMessage="The fact is entered."
      submit={(client, values) =>
        client.request(EnterFactDocument, { input: { sku, fact: readFact(values), note: values.optional('note') } })
      }
    >
      <FactFields claim={{ item }} />
      {noteField}
    </FormDialog>
  );
}

export function FactActions({ fact }: { readonly fact: FactFragment }) {
  const { id } = fact;
  return (
    <div className="row">
      {fact.item && (
        <FormDialog
          button="Correct"
          look="quiet"
          title="Correct the fact"
          submitLabel="Correct"
          doneMessage="The fact is corrected."
          submit={(client, values) =>
            client.request(CorrectFactDocument, {
              input: { id, fact: readFact(values), note: values.optional('note') },
            })
          }
        >
          <FactFields claim={fact} />
          {noteField}
        </FormDialog>
      )}
      <FormDialog
        button="Retract"
        look="quiet"
        title="Retract the fact?"
        submitLabel="Retract"
        isDangerous
        doneMessage="The fact is retracted."
        submit={(client, values) =>
          client.request(RetractFactDocument, { input: { id, note: values.optional('note') } })
        }
      >
        <Claim claim={fact} />
        <p className="muted">It stays out even when its list or its answer is sent again.</p>
        {noteField}
      </FormDialog>
    </div>
  );
}
