import { checkLength, maxAnswerLength } from '@answergraph/service';

const maxTitleLength = 2_000;

export function checkAnswer(answer: string, field: readonly string[]): string {
  return checkLength(answer, maxAnswerLength, field);
}

export function checkTitle(title: string, field: readonly string[]): string {
  return checkLength(title, maxTitleLength, field);
}
