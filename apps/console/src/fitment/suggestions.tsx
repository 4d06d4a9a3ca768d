import { Lightbulb } from 'lucide-react';
import { usePages } from '../api/queries.ts';
import { ConfirmSuggestionDocument, DismissSuggestionDocument, SuggestionsDocument } from '../generated/operations.ts';
import { ActionButton } from '../ui/action-button.tsx';
import { count } from '../ui/format.ts';
import { Paged } from '../ui/loaded.tsx';
import { Badge, Empty } from '../ui/notes.tsx';
import { Card } from '../ui/page.tsx';
import { ProductLink } from '../ui/product-link.tsx';
import { Table } from '../ui/table.tsx';
import { itemName } from './items.ts';

export function Suggestions() {
  const suggestions = usePages(SuggestionsDocument, {}, (data) => data.fitSuggestions);
  const decide = (id: string, type: 'FULL' | 'NONE', name: string) => (
    <ActionButton
      doneMessage="Entered as a fact."
      run={(client) => client.request(ConfirmSuggestionDocument, { input: { id, type } })}
    >
      {name}
    </ActionButton>
  );
  return (
    <Card title="Likely fits" lead="Guesses from the graph. No shopper sees one until you confirm it.">
      <Paged
        pages={suggestions}
        empty={
          <Empty icon={Lightbulb} title="No suggestions">
            They come from gaps between years, and from products that fit the same vehicles.
          </Empty>
        }
      >
        {(rows) => (
          <Table
            label="Suggestions"
            rows={rows}
            keyOf={({ id }) => id}
            columns={{
              Product: ({ product }) => <ProductLink product={product} />,
              'May fit': ({ item, timesAsked }) => (
                <>
                  {itemName(item)} {timesAsked > 0 && <Badge tone="info">Asked {count(timesAsked, 'time')}</Badge>}
                </>
              ),
              Because: ({ fillsGap, similarProducts }) => (
                <div className="muted small">
                  {fillsGap && <p>It fits the years before and after.</p>}
                  {similarProducts.length > 0 && (
                    <p>Similar products fit: {similarProducts.map(({ sku, title }) => title ?? sku).join(', ')}.</p>
                  )}
                </div>
              ),
            }}
            actions={({ id }) => (
              <>
                {decide(id, 'FULL', 'It fits')}
                {decide(id, 'NONE', 'It does not')}
                <ActionButton
                  look="quiet"
                  doneMessage="Dismissed."
                  run={(client) => client.request(DismissSuggestionDocument, { id })}
                >
                  Dismiss
                </ActionButton>
              </>
            )}
          />
        )}
      </Paged>
    </Card>
  );
}
