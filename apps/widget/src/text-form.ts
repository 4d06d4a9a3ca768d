import { AnswergraphError } from '@answergraph/client';
import { h } from './dom.ts';
import { apologyFor, type Wording } from './wording.ts';

export interface TextFormOptions {
  /** Unique within the element. */
  readonly id: string;
  readonly label: string;
  readonly button: string;
  readonly placeholder: string;
  /** Texts that one press sends. */
  readonly options?: readonly string[];
  readonly send: (text: string) => Promise<void>;
}

const maxQuestionLength = 2000;
const maxButtons = 12;

export function codeOf(error: unknown): string {
  return error instanceof AnswergraphError ? error.code : 'SERVICE_UNAVAILABLE';
}

/** A line of text to send, with its loading and error states. What was typed stays until it has been accepted. */
export function textForm(
  { id, label, button, placeholder, options = [], send }: TextFormOptions,
  words: Wording,
): HTMLFormElement {
  const input = h('input', {
    id,
    part: 'input',
    placeholder,
    required: '',
    autocomplete: 'off',
    enterkeyhint: 'send',
    maxlength: String(maxQuestionLength),
  });
  const submit = h('button', { part: 'button' }, button);
  const progress = h('p', { part: 'progress', role: 'status' });
  const problem = h('p', { part: 'error', role: 'alert' });
  const form = h('form', { part: 'form' }, h('label', { for: id, part: 'label' }, label));

  async function trySending(text: string): Promise<void> {
    // Not `disabled`, which would throw a keyboard's focus out of the form.
    if (input.readOnly || !text) return;
    const showBusy = (isBusy: boolean): void => {
      input.readOnly = isBusy;
      submit.setAttribute('aria-disabled', String(isBusy));
      progress.textContent = isBusy ? words.sending : '';
    };
    problem.textContent = '';
    showBusy(true);
    try {
      await send(text);
      input.value = '';
    } catch (error) {
      problem.textContent = apologyFor(codeOf(error), words);
    }
    showBusy(false);
  }

  if (options.length > maxButtons) {
    input.setAttribute('list', `${id}-options`);
    form.append(h('datalist', { id: `${id}-options` }, ...options.map((value) => h('option', { value }))));
  } else if (options.length > 0) {
    const buttons = options.map((text) => {
      const option = h('button', { type: 'button', part: 'option' }, text);
      option.addEventListener('click', () => void trySending(text));
      return option;
    });
    form.append(h('div', { class: 'options' }, ...buttons));
  }
  form.append(h('div', { class: 'line' }, input, submit), progress, problem);
  form.addEventListener('submit', (event) => {
    event.preventDefault();
    void trySending(input.value.trim());
  });
  return form;
}
