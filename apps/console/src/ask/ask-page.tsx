import './ask.css';
import { useSearchParams } from 'react-router';
import { Page } from '../ui/page.tsx';
import { AskForm } from './ask-form.tsx';
import { AskResults } from './ask-results.tsx';
import { FirstSteps } from './first-steps.tsx';

export default function AskPage() {
  const [parameters] = useSearchParams();
  const question = parameters.get('q') ?? '';
  const sku = parameters.get('sku') ?? '';
  const manual = parameters.get('manual') ?? '';
  return (
    <Page title="Ask" lead="Answers in your manuals' own words, with the place that they come from.">
      <AskForm key={`form ${parameters.toString()}`} question={question} sku={sku} manual={manual} />
      {question ? (
        <AskResults key={parameters.toString()} question={question} sku={sku} manual={manual} />
      ) : (
        !manual && <FirstSteps />
      )}
    </Page>
  );
}
