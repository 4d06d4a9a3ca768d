import { awaitsPerson, type Question } from './desk.ts';
import { h } from './dom.ts';
import { textForm } from './text-form.ts';
import type { Wording } from './wording.ts';

type Passage = NonNullable<Question['sources'][number]['passage']>;

export interface ThreadActions {
  readonly followUp: (text: string) => Promise<void>;
  readonly forget: () => void;
}

/** The reply, or why there is none. */
export function outcomeOf(question: Question, words: Wording): string {
  return question.reply ?? (question.state === 'DISMISSED' ? words.dismissed : words.waiting);
}

/** A question with what became of it. */
export function thread(question: Question, words: Wording, { followUp, forget }: ThreadActions): HTMLElement {
  const { id, state, reply, language: lang } = question;
  const remove = h('button', { part: 'remove', 'aria-label': words.remove, title: words.remove }, '×');
  remove.addEventListener('click', forget);
  const asked = h('p', { part: 'question', lang }, [question.text, ...question.followUps].join(' — '));
  const item = h('li', { part: 'thread', tabindex: '-1' }, h('div', { class: 'asked' }, asked, remove));

  if (reply === null) {
    item.append(h('p', { part: awaitsPerson(question) ? 'note waiting' : 'note' }, outcomeOf(question, words)));
  } else if (state === 'NEEDS_DETAIL') {
    const options = question.missing[0]?.options ?? [];
    const placeholder = options.length > 0 ? words.other : '';
    const form = textForm({ id, label: words.detail, placeholder, button: words.send, options, send: followUp }, words);
    item.append(h('p', { part: 'reply', lang }, reply), form);
  } else {
    const author = state === 'ANSWERED_BY_PERSON' ? words.byPerson : words.automatic;
    item.append(...badgeOf(question, words), ...answerOf(reply, question, words), h('p', { part: 'note' }, author));
  }
  return item;
}

function badgeOf({ sources }: Question, words: Wording): HTMLElement[] {
  const verdict = sources.find((source) => source.verdict)?.verdict;
  if (verdict !== 'FITS' && verdict !== 'FITS_WITH_CONDITIONS' && verdict !== 'DOES_NOT_FIT') return [];
  return [h('p', { part: `verdict ${verdict.toLowerCase().replaceAll('_', '-')}` }, words[verdict])];
}

/** A reply is plain text that holds each passage, then its place in brackets. Those are set apart as quotations. */
function answerOf(reply: string, { sources, language: lang }: Question, words: Wording): HTMLElement[] {
  const paragraph = (text: string) => (text.trim() ? [h('p', { part: 'reply', lang }, text.trim())] : []);
  const blocks: HTMLElement[] = [];
  let rest = reply;
  for (const { passage } of sources) {
    const start = passage ? rest.indexOf(passage.text) : -1;
    if (!passage || start < 0) continue;
    blocks.push(...paragraph(rest.slice(0, start)), quotation(passage, words));
    rest = rest.slice(start + passage.text.length).replace(/^\n\(.*\)/, '');
  }
  return [...blocks, ...paragraph(rest)];
}

function quotation({ text, documentTitle, headings, page }: Passage, words: Wording): HTMLElement {
  const place = [...new Set([documentTitle, ...headings])].join(' › ');
  return h(
    'figure',
    { part: 'passage' },
    h('blockquote', { part: 'reply' }, text),
    h('figcaption', { part: 'source' }, page === null ? place : `${place}, ${words.page} ${page}`),
  );
}
