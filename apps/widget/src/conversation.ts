import { awaitsPerson, Desk, type Question } from './desk.ts';
import { Memory } from './memory.ts';

/** A waiting question holds a connection, of which a browser opens six to one HTTP/1.1 host. */
const maxQuestions = 3;
const keptMillis = 30 * 24 * 3600 * 1000;

export interface Place {
  readonly url: string;
  readonly key: string;
  readonly sku: string;
}

/** One shopper's questions on one product, kept up to date until `signal` aborts. */
export class Conversation {
  readonly #desk: Desk;
  readonly #memory: Memory;
  readonly #sku: string;
  readonly #signal: AbortSignal;
  readonly #onChange: (news?: Question) => void;
  readonly #questions = new Map<string, Question>();
  readonly #watches = new Map<string, () => void>();

  /** `onChange` is given the question that has news, which one restored from an earlier visit has not. */
  constructor({ url, key, sku }: Place, signal: AbortSignal, onChange: (news?: Question) => void) {
    this.#desk = new Desk(url, key);
    this.#memory = new Memory(url, sku);
    this.#sku = sku;
    this.#signal = signal;
    this.#onChange = onChange;
    document.addEventListener('visibilitychange', () => this.#adjustWatches(), { signal });
    signal.addEventListener('abort', () => this.#adjustWatches());
  }

  /** Newest first. */
  get questions(): Question[] {
    return [...this.#questions.values()].sort((a, b) => b.askedAt.localeCompare(a.askedAt));
  }

  async restore(): Promise<void> {
    await Promise.all(
      this.#memory.ids().map(async (id) => {
        const question = await this.#desk.read(id);
        const isRecent = question && Date.now() - Date.parse(question.repliedAt ?? question.askedAt) < keptMillis;
        if (!isRecent) return this.forget(id);
        this.#questions.set(id, question);
        this.#changed();
      }),
    );
  }

  async ask(text: string): Promise<void> {
    const question = await this.#desk.submit(this.#sku, text);
    this.#memory.add(question.id);
    this.#questions.set(question.id, question);
    this.#changed(question);
  }

  async followUp(id: string, text: string): Promise<void> {
    this.#update(await this.#desk.followUp(id, text));
  }

  forget(id: string): void {
    this.#drop(id);
    this.#changed();
  }

  #update(question: Question): void {
    const before = this.#questions.get(question.id);
    if (!before || JSON.stringify(before) === JSON.stringify(question)) return;
    this.#questions.set(question.id, question);
    this.#changed(question);
  }

  #drop(id: string): void {
    this.#memory.remove(id);
    this.#questions.delete(id);
  }

  #changed(news?: Question): void {
    const [, ...older] = this.questions;
    // Those that still wait for their answer go last.
    older.sort((a, b) => Number(awaitsPerson(b)) - Number(awaitsPerson(a)));
    for (const { id } of older.slice(maxQuestions - 1)) this.#drop(id);
    this.#adjustWatches();
    if (!this.#signal.aborted) this.#onChange(news);
  }

  /** A hidden tab gives up its connections, and catches up when it is shown. */
  #adjustWatches(): void {
    const wanted = document.hidden || this.#signal.aborted ? [] : this.questions.filter(awaitsPerson);
    for (const [id, stop] of this.#watches) {
      if (wanted.some((question) => question.id === id)) continue;
      this.#watches.delete(id);
      stop();
    }
    for (const { id } of wanted.filter((question) => !this.#watches.has(question.id))) {
      const report = (question: Question | null): void => (question ? this.#update(question) : this.forget(id));
      this.#watches.set(id, this.#desk.watch(id, report));
    }
  }
}
