import type { z } from 'zod';
import { Fault } from './fault.ts';

export const maxQuestionLength = 2_000;
export const maxNameLength = 255;

export function checkQuestion(question: string, field: readonly string[]): string {
  if (question.length > maxQuestionLength) {
    const message = `The question has ${question.length} characters; the limit is ${maxQuestionLength}.`;
    throw new Fault('QUESTION_TOO_LONG', message, { field });
  }
  if (!question.trim()) throw new Fault('QUESTION_EMPTY', 'The question is empty.', { field });
  return question;
}

/** A caller's own name for something: a SKU, the key of a manual or of a list. */
export function checkName(name: string, field: readonly string[]): string {
  if (name.trim() && name.length <= maxNameLength) return name;
  const cause = name.trim() ? `has ${name.length} characters; the limit is ${maxNameLength}` : 'is empty';
  throw new Fault('INVALID_INPUT', `${field.join('.')} ${cause}.`, { field });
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
