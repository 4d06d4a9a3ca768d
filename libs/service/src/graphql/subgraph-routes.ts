import type { IncomingMessage, ServerResponse } from 'node:http';
import { z } from 'zod';
import type { Caller } from '../caller.ts';
import { endOfTurn } from '../end-of-turn.ts';
import { readJson, sendJson } from '../http/body.ts';
import { closeSignal, sendStream } from '../http/streams.ts';
import { checkInput } from '../input.ts';
import type { Operation, Subgraph } from './subgraph.ts';

export const jsonLinesType = 'application/jsonl';

/** The gateway refuses a request past its own, lower limit; this one leaves room for how it rewrites the query. */
const maxBodyBytes = 64 * 2 ** 20;

const operationSchema = z.object({
  query: z.string(),
  variables: z.record(z.string(), z.unknown()).nullish(),
  operationName: z.string().nullish(),
});

/** Answers a gateway in another process. One that accepts JSON Lines is subscribing, and gets a line for each event. */
export async function serveSubgraph(
  subgraph: Subgraph,
  request: IncomingMessage,
  response: ServerResponse,
  caller: Caller,
  stopping: AbortSignal,
): Promise<void> {
  const body = checkInput(operationSchema, await readJson(request, maxBodyBytes), ['body']);
  await endOfTurn();
  const operation: Operation = {
    query: body.query,
    variables: body.variables ?? undefined,
    operationName: body.operationName ?? undefined,
  };
  if (request.headers.accept !== jsonLinesType)
    return sendJson(response, 200, await subgraph.execute(operation, caller, request.headers));

  const signal = AbortSignal.any([closeSignal(response), stopping]);
  const events = await subgraph.subscribe(operation, caller, signal);
  if (!(Symbol.asyncIterator in events)) return sendJson(response, 200, events);
  void sendStream(response, jsonLinesType, asLines(events), signal);
}

async function* asLines(events: AsyncIterable<unknown>): AsyncGenerator<string> {
  for await (const event of events) yield `${JSON.stringify(event)}\n`;
}
