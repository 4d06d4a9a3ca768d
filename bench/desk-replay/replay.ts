// Plays a stream to the desk through the API, with a simulated attendant, and scores each reply against the truth.
import type { Client } from '@answergraph/client';
import { Attendant } from './attendant.ts';
import { mutate, type Reply } from './reply.ts';
import { Dice, generateAsking, generateProducts, type Asking } from './stream.ts';

export interface ReplayOptions {
  readonly questions: number;
  readonly products: number;
  readonly seed: string;
  /** The attendant ends each answer in one of several ways, rather than using one sentence for one matter. */
  readonly variedAnswers: boolean;
}

export interface Outcome {
  readonly asking: Asking;
  readonly reply: Reply;
  readonly isAutomatic: boolean;
  readonly isRight: boolean;
  /** A person has answered each of its matters for this product: in this language, unless it is about fit. */
  readonly isRepeat: boolean;
  /** No shopper has used this wording for this product. */
  readonly isInNewWords: boolean;
  readonly millis: number;
}

/** The attendant empties the inbox after this many questions, so some repeats find their first asking still waiting. */
const shift = 25;

export async function replay(client: Client, options: ReplayOptions): Promise<Outcome[]> {
  const dice = new Dice(options.seed);
  const products = generateProducts(options.products, dice);
  for (let at = 0; at < products.length; at += 1_000) {
    const batch = products.slice(at, at + 1_000).map(({ sku, title }) => ({ sku, title }));
    await client.request(
      'mutation ($batch: [ProductInput!]!) { upsertProducts(products: $batch) { userErrors { code message } } }',
      { batch },
    );
  }
  for (const { sku, manual } of products) {
    if (manual)
      await client.waitForIngestion(
        await client.ingestDocument({ key: sku, skus: [sku], file: new File([manual], 'manual.md') }),
      );
  }

  const attendant = new Attendant(client, options.variedAnswers);
  const outcomes: Outcome[] = [];
  const wordings = new Set<string>();
  while (outcomes.length < options.questions) {
    const asking = generateAsking(products, dice);
    const { product, text, matters, followUp } = asking;
    const isRepeat = matters.every((matter) => attendant.hasAnswered(asking, matter));
    const started = performance.now();
    let reply = await mutate(client, 'submitQuestion(input: $input)', '$input: SubmitQuestionInput!', {
      input: { sku: product.sku, text },
    });
    const millis = performance.now() - started;
    // A shopper who is not asked for the year gives it to the attendant all the same.
    if (followUp && reply.state !== 'ANSWERED_AUTOMATICALLY') {
      reply = await mutate(client, 'followUpQuestion(id: $id, text: $text)', '$id: ID!, $text: String!', {
        id: reply.id,
        text: followUp,
      });
    }
    const wording = `${product.sku} ${matters.map((matter) => matter.wording).join()}`;
    const isAutomatic = reply.state === 'ANSWERED_AUTOMATICALLY';
    const isRight = isAutomatic && attendant.isRight(asking, reply);
    outcomes.push({ asking, reply, isAutomatic, isRight, isRepeat, isInNewWords: !wordings.has(wording), millis });
    wordings.add(wording);
    attendant.askings.set(reply.id, asking);
    if (outcomes.length % shift === 0) await attendant.emptyInbox();
  }
  return outcomes;
}
