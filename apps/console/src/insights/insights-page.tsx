import './insights.css';
import { keepPreviousData } from '@tanstack/react-query';
import { useState } from 'react';
import { Link } from 'react-router';
import { useApi } from '../api/queries.ts';
import { checkAddress } from '../fitment/check-address.ts';
import { itemName } from '../fitment/items.ts';
import { InsightsDocument, type InsightInterval, type PeriodFragment } from '../generated/operations.ts';
import { address } from '../ui/address.ts';
import { percent } from '../ui/format.ts';
import { Loaded } from '../ui/loaded.tsx';
import { Card, Page } from '../ui/page.tsx';
import { Segments } from '../ui/segments.tsx';
import { Stats } from '../ui/stats.tsx';
import { PeriodChart } from './period-chart.tsx';
import { Ranking } from './ranking.tsx';
import { Ratings } from './ratings.tsx';

const periodCounts = { HOUR: 24, DAY: 14, WEEK: 12 };

export default function InsightsPage() {
  const [interval, setInterval] = useState<InsightInterval>('DAY');
  const query = useApi(
    InsightsDocument,
    { interval, last: periodCounts[interval] },
    { placeholderData: keepPreviousData },
  );
  return (
    <Page
      title="Insights"
      lead="How much is answered by itself, and what to write down next."
      actions={
        <Segments
          label="Period"
          options={{ HOUR: '24 hours', DAY: '14 days', WEEK: '12 weeks' }}
          value={interval}
          onChange={setInterval}
        />
      }
    >
      <Loaded query={query}>
        {({ insights }) =>
          insights && (
            <>
              <Totals periods={insights.automaticShare} />
              <Card title="What became of the questions">
                <PeriodChart periods={insights.automaticShare} isHourly={interval === 'HOUR'} />
              </Card>
              <div className="columns">
                <Card title="Products with waiting questions" lead="Their manuals or listings leave something out.">
                  <Ranking
                    tone="warn"
                    empty="No question is waiting."
                    entries={insights.unanswered.map(({ product, waiting, questions }) => ({
                      name: product.sku,
                      amount: waiting,
                      detail: questions.map(({ question }) => (
                        <Link key={question.id} className="clamp" to={address('/inbox/waiting', { id: question.id })}>
                          {question.text}
                        </Link>
                      )),
                    }))}
                  />
                </Card>
                <Card title="Vehicles asked about in vain" lead="A fact about each would answer the next shopper.">
                  <Ranking
                    tone="info"
                    empty="Every vehicle that was asked about is covered."
                    entries={insights.unknownItems.map(({ item, asked, products }) => ({
                      name: itemName(item),
                      amount: asked,
                      detail: (
                        <span className="row">
                          {products.map(({ sku }) => (
                            <Link key={sku} to={checkAddress(sku, item)}>
                              {sku}
                            </Link>
                          ))}
                        </span>
                      ),
                    }))}
                  />
                </Card>
              </div>
            </>
          )
        }
      </Loaded>
      <Ratings />
    </Page>
  );
}

function Totals({ periods }: { readonly periods: readonly PeriodFragment[] }) {
  const total = (name: Exclude<keyof PeriodFragment, 'start'>) =>
    periods.reduce((sum, period) => sum + period[name], 0);
  const share = total('asked') > 0 ? percent(total('automatic') / total('asked')) : '–';
  return (
    <Stats
      values={{
        Questions: total('asked'),
        'Answered automatically': share,
        'Answered by a person': total('byPerson'),
        'Still waiting': total('waiting'),
      }}
    />
  );
}
