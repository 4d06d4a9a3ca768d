import { ScrollText } from 'lucide-react';
import { usePages } from '../api/queries.ts';
import { FactHistoryDocument } from '../generated/operations.ts';
import { inWords } from '../ui/format.ts';
import { Paged } from '../ui/loaded.tsx';
import { Empty } from '../ui/notes.tsx';
import { Card } from '../ui/page.tsx';
import { ProductLink } from '../ui/product-link.tsx';
import { Table } from '../ui/table.tsx';
import { Time } from '../ui/time.tsx';
import { Claim } from './verdicts.tsx';

export function History() {
  const history = usePages(FactHistoryDocument, {}, (data) => data.factHistory);
  return (
    <Card title="Decisions" lead="What people have entered, corrected, retracted and settled.">
      <Paged pages={history} empty={<Empty icon={ScrollText} title="No decisions yet" />}>
        {(rows) => (
          <Table
            label="Decisions"
            rows={rows}
            columns={{
              Decision: ({ action, ruledAt }) => (
                <>
                  <strong>{inWords(action)}</strong>
                  <p className="muted small">
                    <Time iso={ruledAt} />
                  </p>
                </>
              ),
              Product: ({ product }) => <ProductLink product={product} />,
              'Holds now': ({ entered }) => entered && <Claim claim={entered} />,
              Withdrawn: ({ withdrawn }) => withdrawn.map((claim, index) => <Claim key={index} claim={claim} />),
              Note: ({ note }) => note,
            }}
          />
        )}
      </Paged>
    </Card>
  );
}
