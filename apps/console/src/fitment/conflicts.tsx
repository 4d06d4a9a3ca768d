import { Scale } from 'lucide-react';
import { usePages } from '../api/queries.ts';
import { ConflictsDocument, SettleConflictDocument } from '../generated/operations.ts';
import { FormDialog } from '../ui/form-dialog.tsx';
import { Paged } from '../ui/loaded.tsx';
import { Empty } from '../ui/notes.tsx';
import { Card } from '../ui/page.tsx';
import { ProductLink } from '../ui/product-link.tsx';
import { Evidence } from './evidence.tsx';
import { noteField } from './fact-actions.tsx';
import { itemName } from './items.ts';
import { Claim } from './verdicts.tsx';

export function Conflicts() {
  const conflicts = usePages(ConflictsDocument, {}, (data) => data.conflicts);
  return (
    <Paged
      pages={conflicts}
      empty={
        <Empty icon={Scale} title="No conflicts">
          When a list and an answer disagree, both show here for you to decide.
        </Empty>
      }
    >
      {(nodes) =>
        nodes.map(({ id, product, item, facts }) => (
          <Card
            key={id}
            title={itemName(item)}
            lead={
              <>
                <ProductLink product={product} /> · shoppers get no verdict until you decide
              </>
            }
          >
            <ul className="list">
              {facts.map((fact) => (
                <Evidence key={fact.id} fact={fact}>
                  <FormDialog
                    button="This is right"
                    title="Settle the conflict"
                    submitLabel="Settle"
                    doneMessage="The conflict is settled."
                    submit={(client, values) =>
                      client.request(SettleConflictDocument, {
                        input: { id, keep: fact.id, note: values.optional('note') },
                      })
                    }
                  >
                    <Claim claim={{ ...fact, item }} />
                    <p className="muted">The other side is withdrawn for this vehicle only.</p>
                    {noteField}
                  </FormDialog>
                </Evidence>
              ))}
            </ul>
          </Card>
        ))
      }
    </Paged>
  );
}
