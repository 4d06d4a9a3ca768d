import type { Client } from '@answergraph/client';
import { fill, languages, phrases } from './phrases.ts';
import { mutate, type Reply } from './reply.ts';
import { answerOf, Dice, type Asking, type Matter } from './stream.ts';

interface Group {
  readonly id: string;
  readonly repeats: { readonly nodes: readonly { readonly id: string }[] };
}

const mattersOf = ({ matters }: Asking): string =>
  matters
    .map(({ key }) => key)
    .sort()
    .join();

/** Knows the truth: answers what waits in the inbox, and judges what the desk replies by itself. */
export class Attendant {
  readonly askings = new Map<string, Asking>();
  readonly #client: Client;
  readonly #variesAnswers: boolean;
  readonly #dice = new Dice('attendant');
  readonly #answered = new Set<string>();
  /** By `ReusableAnswer.id`. */
  readonly #reused = new Map<string, Asking>();

  constructor(client: Client, variesAnswers: boolean) {
    this.#client = client;
    this.#variesAnswers = variesAnswers;
  }

  hasAnswered(asking: Asking, matter: Matter): boolean {
    return matter.kind !== 'perishable' && this.#answered.has(this.#keyOf(asking, matter));
  }

  /** Judged by where a reply came from, so that a "yes" to another question does not pass by luck. */
  isRight(asking: Asking, { sources, parts, reply }: Reply): boolean {
    const covered = sources.flatMap(({ kind, verdict, reusableAnswerId }, at) => {
      const earlier = this.#reused.get(reusableAnswerId ?? '');
      const found = asking.matters.filter(({ key, fit, answer, kind: matterKind }) => {
        if (matterKind === 'perishable') return false;
        if (kind === 'MANUAL')
          return !fit && languages.some((language) => reply?.includes(answerOf(asking.product.sku, key, language)));
        if (kind === 'EARLIER_ANSWER')
          return (
            earlier?.product === asking.product &&
            earlier.language === asking.language &&
            earlier.matters.some((matter) => matter.key === key) &&
            reply?.includes(answer)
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
      await mutate(this.#client, 'answerQuestion(id: $id, answer: $answer)', '$id: ID!, $answer: String!', {
        id,
        answer: this.#write(asking),
      });
      const { kept } = await this.#client.request<{ kept: { nodes: { id: string }[] } }>(
        'query ($sku: String) { kept: reusableAnswers(sku: $sku, first: 5) { nodes { id } } }',
        { sku: asking.product.sku },
      );
      for (const answer of kept.nodes) if (!this.#reused.has(answer.id)) this.#reused.set(answer.id, asking);
      for (const matter of asking.matters) this.#answered.add(this.#keyOf(asking, matter));
    }
  }

  #write({ language, matters }: Asking): string {
    const say = (name: string): string =>
      fill(this.#dice.pick(phrases(language, name).wordings), { shopper: language === 'en' ? 'John' : 'Maria' });
    const greeting = this.#dice.next() < 0.3 ? [say('greeting')] : [];
    return [...greeting, ...matters.map(({ answer }) => answer), ...(this.#variesAnswers ? [say('asides')] : [])].join(
      ' ',
    );
  }

  #keyOf({ product, language }: Asking, { key, kind }: Matter): string {
    return `${product.sku} ${key} ${kind === 'fit' ? '' : language}`;
  }
}
