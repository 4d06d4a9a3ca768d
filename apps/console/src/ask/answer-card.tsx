import { BookOpen, ExternalLink, ThumbsDown, ThumbsUp } from 'lucide-react';
import { Link } from 'react-router';
import { RateAnswerDocument, type AnswerFragment } from '../generated/operations.ts';
import { placeAddress } from '../manuals/addresses.ts';
import { headingPath } from '../manuals/heading-path.ts';
import { ActionButton } from '../ui/action-button.tsx';
import { percent } from '../ui/format.ts';
import { MarkedText } from '../ui/marked-text.tsx';
import { Badge } from '../ui/notes.tsx';

export function AnswerCard({ question, answer }: { readonly question: string; readonly answer: AnswerFragment }) {
  const { citation, handle } = answer;
  const related = new Map(
    answer.related.map(({ citation: place }) => [place.headings.at(-1) ?? place.document.title, place]),
  );
  const rate = (helpful: boolean, name: string) => (
    <ActionButton
      look="quiet"
      doneMessage="Your rating is recorded."
      run={(client) => client.request(RateAnswerDocument, { input: { question, handle, helpful } })}
    >
      {helpful ? <ThumbsUp /> : <ThumbsDown />} <span className="unseen">{name}</span>
    </ActionButton>
  );
  return (
    <article className="card stack answer" aria-label="Answer" aria-live="polite">
      <div className="row spread">
        <h2>
          <Link to={placeAddress(citation)}>{headingPath(citation.document.title, citation.headings)}</Link>
        </h2>
        <div className="row">
          {citation.page && <Badge>Page {citation.page}</Badge>}
          <Badge tone={answer.accepted ? 'good' : 'warn'}>
            {percent(answer.confidence)} confidence{!answer.accepted && ', too low for shoppers'}
          </Badge>
        </div>
      </div>
      <p className="passage words grow">
        <MarkedText text={answer.text} marked={answer.sentenceSpan} bold={answer.highlights} />
      </p>
      {answer.steps.some((step) => !answer.text.includes(step)) && (
        <details>
          <summary>All {answer.steps.length} steps</summary>
          <p className="words">{answer.steps.join('\n')}</p>
        </details>
      )}
      {related.size > 0 && (
        <p className="row small">
          <span className="muted">Read on:</span>
          {[...related].map(([heading, place]) => (
            <Link key={heading} className="chip" to={placeAddress(place)}>
              {heading}
            </Link>
          ))}
        </p>
      )}
      <div className="row">
        <Link className="button" to={placeAddress(citation)}>
          <BookOpen /> Open in manual
        </Link>
        {citation.url && (
          <a className="button" href={citation.url} target="_blank" rel="noreferrer">
            <ExternalLink /> Original
          </a>
        )}
        <span className="grow" />
        {rate(true, 'Helpful')}
        {rate(false, 'Not helpful')}
      </div>
    </article>
  );
}
