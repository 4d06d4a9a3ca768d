import { ArrowLeft, Inbox, MessagesSquare } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Link, useSearchParams } from 'react-router';
import { usePages, type Pages } from '../api/queries.ts';
import {
  InboxDocument,
  QuestionsDocument,
  type QuestionRowFragment,
  type QuestionState,
} from '../generated/operations.ts';
import { address } from '../ui/address.ts';
import { Select } from '../ui/fields.tsx';
import { Paged } from '../ui/loaded.tsx';
import { Empty } from '../ui/notes.tsx';
import { SearchBox } from '../ui/search-box.tsx';
import { Time } from '../ui/time.tsx';
import { QuestionBadges } from './question-badges.tsx';
import { QuestionDetail } from './question-detail.tsx';
import { states } from './wording.ts';

export function WaitingQuestions() {
  const [search, setSearch] = useState('');
  const questions = usePages(InboxDocument, { search: search || null }, (data) => data.inbox);
  return (
    <QuestionBrowser
      questions={questions}
      filter={<SearchBox label="Search waiting questions" onSearch={setSearch} />}
      empty={
        <Empty icon={Inbox} title={search ? 'No question matches' : 'Nothing is waiting'}>
          New questions appear here as they arrive.
        </Empty>
      }
    />
  );
}

export function AllQuestions() {
  const [state, setState] = useState<QuestionState | ''>('');
  const questions = usePages(QuestionsDocument, { state: state || null }, (data) => data.questions);
  const options = {
    '': 'All',
    ...Object.fromEntries(Object.entries(states).map(([value, { name }]) => [value, name])),
  };
  return (
    <QuestionBrowser
      questions={questions}
      empty={<Empty icon={Inbox} title="No such questions" />}
      filter={
        <Select
          label="Show"
          options={options}
          value={state}
          onChange={(event) => setState(event.target.value as QuestionState)}
        />
      }
    />
  );
}

interface BrowserProps {
  readonly questions: Pages<QuestionRowFragment>;
  readonly filter: ReactNode;
  readonly empty: ReactNode;
}

/** The open question is named by the address, so it stays open when its answer takes it off the list. */
function QuestionBrowser({ questions, filter, empty }: BrowserProps) {
  const openId = useSearchParams()[0].get('id');
  return (
    <div className="inbox" data-open={!!openId}>
      <section className="card stack" aria-label="Questions">
        {filter}
        <Paged pages={questions} empty={empty}>
          {(nodes) => (
            <ul className="choices">
              {nodes.map((question) => (
                <li key={question.id}>
                  <Link to={address('', { id: question.id })} aria-current={question.id === openId}>
                    <span className="row spread nowrap muted small">
                      <span className="clamp">{question.product?.sku}</span> <Time iso={question.askedAt} />
                    </span>
                    <strong className="clamp">{question.text}</strong>
                    <QuestionBadges question={question} />
                  </Link>
                </li>
              ))}
            </ul>
          )}
        </Paged>
      </section>
      <div className="stack">
        <Link className="back row" to="?">
          <ArrowLeft /> Back to the list
        </Link>
        {openId ? (
          <QuestionDetail key={openId} id={openId} />
        ) : (
          <Empty icon={MessagesSquare} title="Choose a question">
            You see what was understood, what the store already knows, and what your answer teaches.
          </Empty>
        )}
      </div>
    </div>
  );
}
