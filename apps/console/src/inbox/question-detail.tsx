import { MessageSquareOff } from 'lucide-react';
import { useApi } from '../api/queries.ts';
import { itemName } from '../fitment/items.ts';
import { VerdictBadge } from '../fitment/verdicts.tsx';
import { EraseQuestionDocument, ReadQuestionDocument, type QuestionFragment } from '../generated/operations.ts';
import { FormDialog } from '../ui/form-dialog.tsx';
import { Loaded } from '../ui/loaded.tsx';
import { Empty } from '../ui/notes.tsx';
import { ProductLink } from '../ui/product-link.tsx';
import { Time } from '../ui/time.tsx';
import { AnswerForm, ChangeAnswer, DraftApproval } from './answer-form.tsx';
import { LessonCard } from './lesson-card.tsx';
import { NearestEvidence, PassageSource } from './nearest-evidence.tsx';
import { QuestionBadges } from './question-badges.tsx';

export function QuestionDetail({ id }: { readonly id: string }) {
  const query = useApi(
    ReadQuestionDocument,
    { id },
    { refetchInterval: ({ state }) => (state.data?.question?.lesson?.pending ? 1_000 : false) },
  );
  return (
    <Loaded query={query}>
      {({ question }) =>
        question ? (
          <>
            <Conversation question={question} />
            {question.lesson && <LessonCard question={question} lesson={question.lesson} />}
            {question.state === 'WAITING' && <NearestEvidence id={id} />}
          </>
        ) : (
          <Empty icon={MessageSquareOff} title="This question is erased" />
        )
      }
    </Loaded>
  );
}

function Conversation({ question }: { readonly question: QuestionFragment }) {
  const { id, product, state, reply } = question;
  return (
    <section className="card stack" aria-label="Conversation">
      <div className="row nowrap">
        <div className="row grow">
          <h2>{product && <ProductLink product={product} />}</h2>
          <QuestionBadges question={question} />

          <span className="muted small">
            <Time iso={question.askedAt} />
          </span>
        </div>
        <FormDialog
          button="Erase"
          look="quiet"
          title="Erase the question?"
          submitLabel="Erase"
          isDangerous
          submit={(client) => client.request(EraseQuestionDocument, { id })}
        >
          <p>The question, its reply and all that was learned from them are deleted for good.</p>
        </FormDialog>
      </div>
      {[question.text, ...question.followUps].map((text, index) => (
        <p key={index} className="bubble words">
          {text}
        </p>
      ))}
      {question.parts.map(
        ({ item, verdict }, index) =>
          item && (
            <p key={index} className="muted small">
              Understood: {itemName(item)} {verdict && <VerdictBadge verdict={verdict} />}
            </p>
          ),
      )}
      {reply && (
        <div className="reply stack tight">
          <p className="bubble words">{reply}</p>
          {question.sources.map(({ kind, passage }, index) => (
            <p key={index} className="muted small">
              From{' '}
              {passage ? (
                <PassageSource passage={passage} />
              ) : kind === 'FITMENT' ? (
                'the fitment graph'
              ) : (
                'an earlier answer'
              )}
            </p>
          ))}
          {state !== 'NEEDS_DETAIL' && <ChangeAnswer question={question} />}
        </div>
      )}
      {state === 'AWAITING_APPROVAL' && <DraftApproval question={question} />}
      {(state === 'WAITING' || state === 'NEEDS_DETAIL') && <AnswerForm question={question} />}
    </section>
  );
}
