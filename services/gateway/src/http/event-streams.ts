import type { ServerResponse } from 'node:http';
import { Admission, closeSignal, sendStream, type Outcome } from '@answergraph/service';

const checkMillis = 1_000;
/** Well within the idle time after which proxies close a connection. */
const checksPerPing = 15;

/** Sends results by the GraphQL over SSE protocol, in its "distinct connections" mode. */
export class EventStreams {
  /** Apart from the limit on requests, so that idle listeners cannot crowd those out. */
  readonly #admission: Admission;
  readonly #stopping: AbortSignal;

  constructor(maxStreams: number, stopping: AbortSignal) {
    this.#admission = new Admission(maxStreams, 'subscriptions');
    this.#stopping = stopping;
  }

  /** Returns once the stream is open; it then runs until its end, or until `checkKey` rejects. */
  open(
    response: ServerResponse,
    start: (signal: AbortSignal) => Promise<Outcome>,
    checkKey: () => Promise<unknown>,
  ): Promise<void> {
    return new Promise((opened, refused) => {
      this.#admission
        .admit(async () => {
          const signal = AbortSignal.any([closeSignal(response), this.#stopping]);
          const outcome = await start(signal);
          opened();
          let checks = 0;
          const watch = setInterval(() => {
            checkKey().catch(() => response.destroy());
            if (++checks % checksPerPing === 0) response.write(':\n\n');
          }, checkMillis);
          await sendStream(response, 'text/event-stream; charset=utf-8', asEvents(outcome), signal);
          clearInterval(watch);
        })
        .catch(refused);
    });
  }
}

async function* asEvents(outcome: Outcome): AsyncGenerator<string> {
  for await (const result of Symbol.asyncIterator in outcome ? outcome : [outcome])
    yield `event: next\ndata: ${JSON.stringify(result)}\n\n`;
  yield 'event: complete\ndata:\n\n';
}
