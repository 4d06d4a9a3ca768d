import type { z } from 'zod';
import { Fault } from './fault.ts';

export const maxQuestionLength = 2_000;
export const maxAnswerLength = 10_000;
export const maxNameLength = 255;

export function checkQuestion(question: string, field: readonly string[]): string {
  if (question.length > maxQuestionLength) {
    const message = `The question has ${question.length} characters; the limit is ${maxQuestionLength}.`;
    throw new Fault('QUESTION_TOO_LONG', message, { field });
  }
  if (!question.trim()) throw new Fault('QUESTION_EMPTY', 'The question is empty.', { field });
  return question;
}

export function checkLength(text: string, most: number, field: readonly string[]): string {
  if (text.length <= most) return text;
  const message = `${field.join('.')} has ${text.length} characters; the limit is ${most}.`;
  throw new Fault('INVALID_INPUT', message, { field });
}

/** A caller's own name for something: a SKU, the key of a manual or of a list. */
export function checkName(name: string, field: readonly string[]): string {
  if (name.trim()) return checkLength(name, maxNameLength, field);
  throw new Fault('INVALID_INPUT', `${field.join('.')} is empty.`, { field });
}

export function checkCount<Item>(items: readonly Item[], most: number, field: readonly string[]): readonly Item[] {
  if (items.length <= most) return items;
  throw new Fault('TOO_MANY_ITEMS', `${field.join('.')} has ${items.length} items; the limit is ${most}.`, { field });
}

export function checkInput<Value>(schema: z.ZodType<Value>, input: unknown, field: readonly string[]): Value {
  const result = schema.safeParse(input);
  if (result.success) return result.data;
  const [issue] = result.error.issues;
  const path = [...field, ...(issue?.path.map(String) ?? [])];
  throw new Fault('INVALID_INPUT', `${path.join('.')}: ${issue?.message}`, { field: path });
}
