import { usePages } from '../api/queries.ts';
import { RatingsDocument } from '../generated/operations.ts';
import { Paged } from '../ui/loaded.tsx';
import { Badge } from '../ui/notes.tsx';
import { Card } from '../ui/page.tsx';
import { Table } from '../ui/table.tsx';

export function Ratings() {
  const ratings = usePages(RatingsDocument, {}, (data) => data.ratings);
  return (
    <Card title="Rated answers" lead="What shoppers and staff said of answers from the manuals.">
      <Paged
        pages={ratings}
        empty={<p className="muted">No answer has been rated yet. Use the thumbs under an answer.</p>}
      >
        {(rows) => (
          <Table
            label="Rated answers"
            rows={rows}
            columns={{
              Question: ({ question, sentence }) => (
                <>
                  {question}
                  <p className="muted small">{sentence ?? 'No answer was found.'}</p>
                </>
              ),
              Shoppers: ({ helpfulVotes, unhelpfulVotes }) => `${helpfulVotes} for, ${unhelpfulVotes} against`,
              Staff: ({ staffVerdict }) =>
                staffVerdict !== null && (
                  <Badge tone={staffVerdict ? 'good' : 'bad'}>{staffVerdict ? 'Helpful' : 'Not helpful'}</Badge>
                ),
            }}
          />
        )}
      </Paged>
    </Card>
  );
}
