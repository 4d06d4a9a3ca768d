// Plays a stream to the desk through the API, with a simulated attendant, and scores each reply against the truth.
import type { Client } from '@answergraph/client';
import { fill, languages, phrases } from './phrases.ts';
import { answerOf, Dice, generateAsking, generateProducts, type Asking, type Matter } from './stream.ts';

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

interface Reply {
  readonly id: string;
  readonly state: string;
  readonly reply: string | null;
  readonly parts: readonly { readonly item: { readonly name: string } | null }[];
  readonly sources: readonly { kind: string; verdict: string | null; reusableAnswerId: string | null }[];
}

const fields =
  'question { id state reply parts { item { name } } sources { kind verdict reusableAnswerId } } userErrors { code message }';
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

  const attendant = new Attendant(client, options);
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

async function mutate(client: Client, call: string, declared: string, variables: object): Promise<Reply> {
  return (
    await client.request<{ done: { question: Reply } }>(
      `mutation (${declared}) { done: ${call} { ${fields} } }`,
      variables,
    )
  ).done.question;
}

interface Group {
  readonly id: string;
  readonly repeats: { readonly nodes: readonly { readonly id: string }[] };
}

const mattersOf = ({ matters }: Asking): string =>
  matters
    .map(({ key }) => key)
    .sort()
    .join();

class Attendant {
  readonly askings = new Map<string, Asking>();
  readonly #client: Client;
  readonly #options: ReplayOptions;
  readonly #dice = new Dice('attendant');
  readonly #answered = new Set<string>();
  /** By `ReusableAnswer.id`. */
  readonly #reused = new Map<string, Asking>();

  constructor(client: Client, options: ReplayOptions) {
    this.#client = client;
    this.#options = options;
  }

  hasAnswered(asking: Asking, matter: Matter): boolean {
    return matter.kind !== 'perishable' && this.#answered.has(this.#keyOf(asking, matter));
  }

  /** Judged by where a reply came from, so that a "yes" to another question does not pass by luck. */
  isRight(asking: Asking, { sources, parts, reply }: Reply): boolean {
    const covered = sources.flatMap(({ kind, verdict, reusableAnswerId }, at) => {
      const earlier = this.#reused.get(reusableAnswerId ?? '');
      const found = asking.matters.filter(({ key, fit, kind: matterKind }) => {
        if (matterKind === 'perishable') return false;
        if (kind === 'MANUAL')
          return !fit && languages.some((language) => reply?.includes(answerOf(asking.product.sku, key, language)));
        if (kind === 'EARLIER_ANSWER')
          return (
            earlier?.product === asking.product &&
            earlier.language === asking.language &&
            earlier.matters.some((matter) => matter.key === key)
          );
        return fit && parts[at]?.item?.name.endsWith(key) && verdict === (fit.fits ? 'FITS' : 'DOES_NOT_FIT');
      });
      return found.length > 0 ? found : [undefined];
    });
    return (
      !covered.includes(undefined) &&
      asking.matters.every((matter) => covered.includes(matter)) &&
      !/Maria|John/.test(reply ?? '')
    );
  }

  async emptyInbox(): Promise<void> {
    const query = '{ inbox(first: 1000) { nodes { id repeats(first: 100) { nodes { id } } } } }';
    for (const { id, repeats } of (await this.#client.request<{ inbox: { nodes: Group[] } }>(query)).inbox.nodes) {
      const asking = this.askings.get(id) as Asking;
      const strangers = repeats.nodes
        .map((repeat) => this.askings.get(repeat.id) as Asking)
        .filter((other) => mattersOf(other) !== mattersOf(asking));
      if (strangers[0]) throw new Error(`The inbox grouped "${asking.text}" with "${strangers[0].text}".`);
      const { done } = await this.#client.request<{
        done: { question: { lesson: { reusableAnswer: { id: string } | null } } };
      }>(
        'mutation ($id: ID!, $answer: String!) { done: answerQuestion(id: $id, answer: $answer) { question { lesson { reusableAnswer { id } } } } }',
        { id, answer: this.#write(asking) },
      );
      this.#reused.set(done.question.lesson.reusableAnswer?.id ?? 'none', asking);
      for (const matter of asking.matters) this.#answered.add(this.#keyOf(asking, matter));
    }
  }

  #write({ language, matters }: Asking): string {
    const say = (name: string): string =>
      fill(this.#dice.pick(phrases(language, name).wordings), { shopper: language === 'en' ? 'John' : 'Maria' });
    const greeting = this.#dice.next() < 0.3 ? [say('greeting')] : [];
    return [
      ...greeting,
      ...matters.map(({ answer }) => answer),
      ...(this.#options.variedAnswers ? [say('asides')] : []),
    ].join(' ');
  }

  #keyOf({ product, language }: Asking, { key, kind }: Matter): string {
    return `${product.sku} ${key} ${kind === 'fit' ? '' : language}`;
  }
}
