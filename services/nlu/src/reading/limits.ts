import { Fault } from '@answergraph/service';

const maxAnswerLength = 10_000;
const maxTitleLength = 2_000;

export function checkLength(text: string, most: number, field: readonly string[]): string {
  if (text.length <= most) return text;
  throw new Fault('INVALID_INPUT', `${field.join('.')} has ${text.length} characters; the limit is ${most}.`, {
    field,
  });
}

export function checkAnswer(answer: string, field: readonly string[]): string {
  return checkLength(answer, maxAnswerLength, field);
}

export function checkTitle(title: string, field: readonly string[]): string {
  return checkLength(title, maxTitleLength, field);
}
