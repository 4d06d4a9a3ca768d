import { present, Transport } from '@answergraph/client';
import { createClient, type Client as EventClient } from 'graphql-sse';
import {
  FollowUpDocument,
  ReadDocument,
  SubmitDocument,
  WatchDocument,
  type QuestionFragment as Question,
  type WatchSubscription,
} from './generated/operations.ts';

export type { Question };

const inTime = () => ({ signal: AbortSignal.timeout(30_000) });
const longestPauseMillis = 30_000;

export function awaitsPerson({ state }: Question): boolean {
  return state === 'WAITING' || state === 'AWAITING_APPROVAL';
}

/** What a shopper may do at a store's desk. */
export class Desk {
  readonly #transport: Transport;
  readonly #events: EventClient;

  constructor(url: string, key: string) {
    this.#transport = new Transport({ url, key });
    const headers = { authorization: `Bearer ${key}` };
    this.#events = createClient({ url: `${this.#transport.url}/graphql`, headers, retryAttempts: 0 });
  }

  async submit(sku: string, text: string): Promise<Question> {
    const { submitQuestion } = await this.#transport.request(SubmitDocument, { sku, text }, inTime());
    return present(submitQuestion?.question);
  }

  async followUp(id: string, text: string): Promise<Question> {
    const { followUpQuestion } = await this.#transport.request(FollowUpDocument, { id, text }, inTime());
    return present(followUpQuestion?.question);
  }

  /** Null once the question is erased. */
  async read(id: string): Promise<Question | null> {
    return (await this.#transport.request(ReadDocument, { id }, inTime())).question;
  }

  /** Reports the question now and at each change, through any break in the connection. Gives the way to stop. */
  watch(id: string, report: (question: Question | null) => void): () => void {
    let isStopped = false;
    let pauseMillis = 500;
    let close = (): void => {};

    const open = (): void => {
      if (isStopped) return;
      close = this.#events.subscribe<WatchSubscription>(
        { query: WatchDocument.toString(), variables: { id } },
        {
          next: ({ data }) => {
            if (!data?.questionChanged || isStopped) return;
            pauseMillis = 500;
            report(data.questionChanged);
          },
          error: () => void reopen(),
          complete: () => void reopen(),
        },
      );
    };
    // A stream ends alike when its question is erased and when its gateway stops, so a query tells which it was.
    const reopen = async (): Promise<void> => {
      if (isStopped) return;
      const question = await this.read(id).catch(() => undefined);
      if (question !== undefined && !isStopped) report(question);
      pauseMillis = Math.min(pauseMillis * 2, longestPauseMillis);
      setTimeout(open, pauseMillis * (0.5 + Math.random()));
    };

    open();
    return () => {
      isStopped = true;
      close();
    };
  }
}
