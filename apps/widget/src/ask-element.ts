import { AnswergraphError } from '@answergraph/client';
import { Conversation } from './conversation.ts';
import type { Question } from './desk.ts';
import { h } from './dom.ts';
import styles from './styles.css';
import { codeOf, textForm } from './text-form.ts';
import { outcomeOf, thread } from './thread.ts';
import { wordingOf, type Wording } from './wording.ts';

// A constructed sheet needs no 'unsafe-inline' in the page's content security policy.
const sheet = new CSSStyleSheet();
sheet.replaceSync(styles);

/** `<answergraph-ask storefront-key="…" sku="…">`; docs/guide-frontend.md has its attributes, events and parts. */
export class AskElement extends HTMLElement {
  static readonly observedAttributes = ['storefront-key', 'sku', 'url', 'lang'];

  readonly #root = this.attachShadow({ mode: 'open' });
  readonly #threads = new WeakMap<Question, HTMLElement>();
  #shown: AbortController | undefined;
  #isStartDue = false;

  connectedCallback(): void {
    this.#startSoon();
  }

  attributeChangedCallback(_name: string, before: string | null, after: string | null): void {
    if (before !== after) this.#startSoon();
  }

  disconnectedCallback(): void {
    this.#shown?.abort();
  }

  /** Once for all the attributes that are set together. */
  #startSoon(): void {
    if (this.#isStartDue) return;
    this.#isStartDue = true;
    queueMicrotask(() => {
      this.#isStartDue = false;
      if (this.isConnected) this.#start();
    });
  }

  #start(): void {
    this.#shown?.abort();
    this.#shown = new AbortController();
    const words = wordingOf(this.closest('[lang]')?.getAttribute('lang') ?? document.documentElement.lang);
    const box = h('div', { part: 'box', lang: words.language });
    const draft = this.#root.querySelector<HTMLInputElement>('#question')?.value ?? '';
    this.#root.adoptedStyleSheets = [sheet];
    this.#root.replaceChildren(box);

    const [key, sku] = [this.getAttribute('storefront-key'), this.getAttribute('sku')];
    if (!key || !sku) {
      box.append(h('p', { part: 'note' }, words.unavailable));
      return this.#report(new AnswergraphError('INVALID_INPUT', 'The attributes storefront-key and sku are required.'));
    }
    const url = this.getAttribute('url') ?? new URL('.', import.meta.url).href;
    const list = h('ul');
    const announcer = h('p', { class: 'unseen', role: 'status' });
    const conversation: Conversation = new Conversation({ url, key, sku }, this.#shown.signal, (news) => {
      this.#showThreads(list, conversation, words);
      announcer.textContent = news ? outcomeOf(news, words) : '';
      if (news) this.#emit('answergraph-question', structuredClone(news));
    });
    const { label, placeholder, ask: button } = words;
    const send = (text: string) => this.#reporting(conversation.ask(text));
    const form = textForm({ id: 'question', label, placeholder, button, send }, words);
    form.querySelector('input')?.setAttribute('value', draft);
    box.append(form, list, announcer);
    this.#reporting(conversation.restore()).catch(() => list.after(h('p', { part: 'note' }, words.notRestored)));
  }

  /** Leaves unchanged threads in place, since the shopper may be typing in one. */
  #showThreads(list: HTMLElement, conversation: Conversation, words: Wording): void {
    const items = conversation.questions.map((question) => {
      const followUp = (text: string) => this.#reporting(conversation.followUp(question.id, text));
      const forget = () => conversation.forget(question.id);
      const item = this.#threads.get(question) ?? thread(question, words, { followUp, forget });
      item.dataset.id = question.id;
      this.#threads.set(question, item);
      return item;
    });
    const focused = this.#root.activeElement?.closest('li');
    for (const old of list.querySelectorAll('li')) if (!items.includes(old)) old.remove();
    for (const [at, item] of items.entries())
      if (list.children[at] !== item) list.insertBefore(item, list.children[at] ?? null);
    if (!focused || focused.isConnected) return;
    (items.find((item) => item.dataset.id === focused.dataset.id) ?? this.#root.querySelector('input'))?.focus();
  }

  #reporting(work: Promise<void>): Promise<void> {
    work.catch((error: unknown) => this.#report(error));
    return work;
  }

  #report(error: unknown): void {
    console.error('<answergraph-ask>', error);
    this.#emit('answergraph-error', { code: codeOf(error), message: (error as Error).message });
  }

  #emit(type: string, detail: object): void {
    this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }
}
