import { BookOpen, Inbox, Sheet, type LucideIcon } from 'lucide-react';
import { Link } from 'react-router';
import { useApi } from '../api/queries.ts';
import { RecentlyAnsweredDocument } from '../generated/operations.ts';
import { address } from '../ui/address.ts';

export function FirstSteps() {
  const answered = useApi(RecentlyAnsweredDocument).data?.questions?.nodes ?? [];
  const telling = answered.filter(
    ({ text, sources }) => text.length < 80 && sources.some(({ kind }) => kind !== 'EARLIER_ANSWER'),
  );
  const examples = [...new Map(telling.map((question) => [question.text, question])).values()].slice(0, 6);
  return (
    <>
      {examples.length > 0 && (
        <section className="stack tight">
          <h2 className="eyebrow">Try what shoppers asked</h2>
          <div className="row">
            {examples.map(({ text, product }) => (
              <Link key={text} className="chip" to={address('/ask', { q: text, sku: product?.sku })}>
                {text}
              </Link>
            ))}
          </div>
        </section>
      )}
      <section className="stack tight">
        <h2 className="eyebrow">Bring your own</h2>
        <div className="first-steps">
          <Step to="/manuals" icon={BookOpen} title="Add a manual">
            Drop a PDF or a Word file, then ask it anything.
          </Step>
          <Step to="/fitment/import" icon={Sheet} title="Import a spreadsheet">
            Turn your list of what fits what into verdicts.
          </Step>
          <Step to="/inbox" icon={Inbox} title="Answer a shopper">
            Answer once, and nobody has to answer it again.
          </Step>
        </div>
      </section>
    </>
  );
}

interface StepProps {
  readonly to: string;
  readonly icon: LucideIcon;
  readonly title: string;
  readonly children: string;
}

function Step({ to, icon: Icon, title, children }: StepProps) {
  return (
    <Link className="card stack tight" to={to}>
      <span className="emblem">
        <Icon />
      </span>
      <strong>{title}</strong>
      <span className="muted">{children}</span>
    </Link>
  );
}
