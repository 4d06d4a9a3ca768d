import { Link } from 'react-router';
import { costly, useApi } from '../api/queries.ts';
import { Claim } from '../fitment/verdicts.tsx';
import { NearestEvidenceDocument, type QuotedPassageFragment } from '../generated/operations.ts';
import { headingPath } from '../manuals/heading-path.ts';
import { address } from '../ui/address.ts';
import { Loaded } from '../ui/loaded.tsx';
import { Card } from '../ui/page.tsx';

export function PassageSource({ passage }: { readonly passage: QuotedPassageFragment }) {
  return (
    <Link to={address('/manuals/read', { key: passage.documentKey })}>
      {headingPath(passage.documentTitle, passage.headings)}
      {passage.page && `, page ${passage.page}`}
    </Link>
  );
}

export function NearestEvidence({ id }: { readonly id: string }) {
  return (
    <Card title="What comes nearest" lead="From the facts, the saved answers and the manuals.">
      <Loaded query={useApi(NearestEvidenceDocument, { id }, costly)}>
        {({ question }) => {
          const { facts, answers, passages } = question?.nearestEvidence ?? {};
          if (!facts?.length && !answers?.length && !passages?.length)
            return <p className="muted">Nothing related was found.</p>;
          return (
            <ul className="list">
              {facts?.map((fact) => (
                <li key={fact.id}>
                  <Claim claim={fact} />
                </li>
              ))}
              {answers?.map((earlier) => (
                <li key={earlier.id} className="words">
                  <p className="muted small">Asked before: {earlier.question}</p>
                  {earlier.answer}
                </li>
              ))}
              {passages?.map((passage, index) => (
                <li key={index} className="words">
                  <p className="small">
                    <PassageSource passage={passage} />
                  </p>
                  {passage.text}
                </li>
              ))}
            </ul>
          );
        }}
      </Loaded>
    </Card>
  );
}
