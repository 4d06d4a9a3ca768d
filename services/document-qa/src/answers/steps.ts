import type { DocumentGraph, Paragraph } from '../graph/document-graph.ts';
import type { Answer } from './answer.ts';

const maxSteps = 50;

/** The paragraphs of the list that `member` is in, with whatever is nested in its items. */
function listAround({ paragraphs }: DocumentGraph, member: Paragraph): Paragraph[] {
  const belongs = (paragraph: Paragraph | undefined): boolean =>
    paragraph !== undefined &&
    paragraph.parent === member.parent &&
    (paragraph.list === member.list || paragraph.kind === 'code');
  let [first, end] = [member.position, member.position + 1];
  while (member.position - first < 4 * maxSteps && belongs(paragraphs[first - 1])) first--;
  while (end - first < 8 * maxSteps && belongs(paragraphs[end])) end++;
  return paragraphs.slice(first, end);
}

/** The steps of the numbered list that a paragraph is in, or that comes right after it. */
function stepsAt(graph: DocumentGraph, paragraph: Paragraph): Paragraph[] {
  const next = graph.paragraphs[paragraph.position + 1];
  const member = paragraph.list === undefined && next?.kind === 'step' ? next : paragraph;
  if (member.list === undefined || member.kind === 'row') return [];
  return listAround(graph, member)
    .filter(({ kind }) => kind === 'step')
    .slice(0, maxSteps);
}

/** The steps at an answer's sentence, or else those that its text goes on to. */
export function stepsOf({ source, best, quoted }: Answer): string[] {
  const step = quoted.slice(quoted.indexOf(best)).find(({ paragraph }) => paragraph.kind === 'step');
  const own = stepsAt(source.manual.graph, best.paragraph);
  return (own.length === 0 && step ? stepsAt(source.manual.graph, step.paragraph) : own).map(({ text }) => text);
}
