import { Plus } from 'lucide-react';
import { useState } from 'react';
import { Link } from 'react-router';
import { FactFields, readFact } from '../fitment/fact-fields.tsx';
import { Claim } from '../fitment/verdicts.tsx';
import {
  CorrectLearningDocument,
  type ClaimFragment,
  type LessonFragment,
  type QuestionFragment,
} from '../generated/operations.ts';
import { FormDialog } from '../ui/form-dialog.tsx';
import { count } from '../ui/format.ts';
import { Card } from '../ui/page.tsx';
import { notReusedReasons, skipReasons } from './wording.ts';

interface Props {
  readonly question: QuestionFragment;
  readonly lesson: LessonFragment;
}

export function LessonCard({ question, lesson }: Props) {
  const remarks = [
    lesson.pending && 'The answer is still being read.',
    lesson.skipped && skipReasons[lesson.skipped],
    lesson.notReused && notReusedReasons[lesson.notReused],
    lesson.repeatsReached > 0 && `It also reached ${count(lesson.repeatsReached, 'shopper')} who asked the same.`,
    lesson.corrected && 'A person has corrected this.',
  ].filter((remark) => typeof remark === 'string');
  return (
    <Card
      title="What this answer taught"
      actions={lesson.notReused !== 'PRIVATE' && <CorrectLesson question={question} lesson={lesson} />}
    >
      <div className="stack tight">
        {lesson.facts.map((fact) => (
          <Claim key={fact.id} claim={fact} />
        ))}
        {lesson.reusableAnswer && (
          <p>
            It is now a <Link to="/inbox/answers">saved answer</Link>: the next shopper who asks this gets it at once.
          </p>
        )}
        {remarks.map((remark) => (
          <p key={remark} className="muted">
            {remark}
          </p>
        ))}
      </div>
    </Card>
  );
}

function CorrectLesson({ question, lesson }: Props) {
  const item = question.parts.find((part) => part.item)?.item;
  return (
    <FormDialog
      button="Correct"
      title="What the answer says about fit"
      submitLabel="Save"
      doneMessage="The lesson is corrected."
      submit={(client, values) => {
        const facts = values
          .all('prefix')
          .map((prefix) => readFact(values, prefix))
          .map(({ item: named, ...fact }) => ({ ...named, ...fact }));
        return client.request(CorrectLearningDocument, { input: { questionId: question.id, facts } });
      }}
    >
      <FactRows initial={lesson.facts.length > 0 ? lesson.facts : [{ item }]} />
    </FormDialog>
  );
}

function FactRows({ initial }: { readonly initial: readonly Partial<ClaimFragment>[] }) {
  const [rows, setRows] = useState(initial.map((claim, number) => ({ claim, number })));
  return (
    <>
      {rows.map((row) => (
        <fieldset key={row.number} className="card stack">
          <input type="hidden" name="prefix" value={row.number} />
          <FactFields claim={row.claim} prefix={String(row.number)} />
          <button
            type="button"
            className="button quiet more"
            onClick={() => setRows(rows.filter((other) => other !== row))}
          >
            Remove this fact
          </button>
        </fieldset>
      ))}
      {rows.length === 0 && <p className="muted">The answer says nothing about fit.</p>}
      <button
        type="button"
        className="button more"
        onClick={() => setRows([...rows, { claim: {}, number: (rows.at(-1)?.number ?? 0) + 1 }])}
      >
        <Plus /> Add a fact
      </button>
    </>
  );
}
