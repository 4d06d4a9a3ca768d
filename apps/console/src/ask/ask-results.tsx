import { SearchX } from 'lucide-react';
import { lazy, Suspense, useState } from 'react';
import { Link } from 'react-router';
import { costly, useApi } from '../api/queries.ts';
import { VerdictCard } from '../fitment/verdict-card.tsx';
import { AskAboutFitDocument, AskDocument, type AnswerFragment } from '../generated/operations.ts';
import { address } from '../ui/address.ts';
import { Loaded, Skeleton } from '../ui/loaded.tsx';
import { Empty, ErrorNote } from '../ui/notes.tsx';
import { AnswerCard } from './answer-card.tsx';
import { AnswerList } from './answer-list.tsx';
import type { Asked } from './ask-form.tsx';

const AnswerGraph = lazy(() => import('./graph/answer-graph.tsx'));

const leastWorthShowing = 0.02;

export function AskResults({ question, sku, manual }: Asked) {
  const input = {
    question,
    sku: sku || null,
    documentKeys: manual ? [manual] : null,
    first: 4,
    includeUncertain: true,
  };
  const search = useApi(AskDocument, { input }, costly);
  // Asked by itself, so that the manuals answer while the fitment service is down.
  const fit = useApi(AskAboutFitDocument, { question, sku }, { ...costly, enabled: sku !== '' });
  const compatibility = fit.data?.ask?.compatibility;
  const [showsUncertain, setShowsUncertain] = useState(false);
  return (
    <>
      {!search.error && <ErrorNote error={fit.error} />}
      {compatibility && <VerdictCard compatibility={compatibility} />}
      <Loaded query={search}>
        {({ ask }) => {
          const answers = ask?.answers ?? [];
          if (showsUncertain) return <Answers question={question} answers={answers} />;
          if (ask?.outcome === 'ANSWERED') {
            const plausible = answers.filter(({ accepted, confidence }) => accepted || confidence >= leastWorthShowing);
            return <Answers question={question} answers={plausible} />;
          }
          if (fit.isLoading) return <Skeleton />;
          if (compatibility) return null;
          return (
            <div className="card stack tight" role="status">
              <Empty icon={SearchX} title="The manuals do not answer this">
                {sku
                  ? 'Only the manuals linked to this product were searched. '
                  : 'No passage is likely enough to be right. '}
                <Link to="/manuals">Add a manual</Link>, or{' '}
                <Link to={address('/fitment/check', { q: question, sku })}>check it as a question of fit</Link>.
              </Empty>
              {answers.length > 0 && (
                <button className="button more" onClick={() => setShowsUncertain(true)}>
                  Show the nearest passages
                </button>
              )}
            </div>
          );
        }}
      </Loaded>
    </>
  );
}

function Answers({ question, answers }: { readonly question: string; readonly answers: readonly AnswerFragment[] }) {
  const [chosen, setChosen] = useState<string>();
  const answer = answers.find(({ handle }) => handle === chosen) ?? answers[0];
  if (!answer) return null;
  return (
    <>
      <div className="answers">
        <AnswerCard key={answer.handle} question={question} answer={answer} />
        {answers.length > 1 && <AnswerList answers={answers} current={answer} onChoose={setChosen} />}
      </div>
      <Suspense fallback={<Skeleton />}>
        <AnswerGraph key={answer.handle} answer={answer} answers={answers} />
      </Suspense>
    </>
  );
}
