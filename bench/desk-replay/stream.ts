// Generates a shop and the questions put to it. Everything follows from the seed, and the truth of each question is known.
import { createHash } from 'node:crypto';
import { fill, languages, phrases, type Language } from './phrases.ts';

export interface Product {
  readonly sku: string;
  readonly title: string;
  readonly kind: 'parts' | 'goods';
  /** Which of its kind's names it has. */
  readonly name: number;
  /** Most of its shoppers write in this. */
  readonly language: Language;
  readonly topics: readonly string[];
  readonly manual: string | undefined;
}

/** One thing that is asked. Two with the same key about a product are repeats; any others must not be merged. */
export interface Matter {
  readonly key: string;
  readonly kind: 'fit' | 'lasting' | 'perishable';
  readonly wording: string;
  readonly answer: string;
  readonly fit?: { readonly car: string; readonly year: number; readonly fits: boolean };
}

export interface Asking {
  readonly product: Product;
  readonly language: Language;
  readonly text: string;
  readonly matters: readonly Matter[];
  /** What the shopper says when asked for the year. */
  readonly followUp: string | undefined;
}

/** Topics in one group are near misses of each other: another accessory, side or number, or a negation. */
const topicGroups = {
  parts:
    'warranty, weight, material, origin, genuine, screws gasket, grommet bushing, left right, fitting, primed, rust',
  goods:
    'warranty, weight, size, material, charger cable, case dock, v110 v220, water, battery charging, withApp withoutApp, cleaning, noise, timer',
};
const perishable = ['stock', 'price', 'order'];

export class Dice {
  readonly #seed: string;
  #throws = 0;

  constructor(seed: string) {
    this.#seed = seed;
  }

  next(): number {
    return createHash('sha256').update(`${this.#seed} ${this.#throws++}`).digest().readUInt32BE() / 2 ** 32;
  }

  /** A `skew` above 1 favours the first items. */
  pick<Item>(items: readonly Item[], skew = 1): Item {
    return items[Math.floor(this.next() ** skew * items.length)] as Item;
  }
}

export function answerOf(sku: string, topic: string, language: Language): string {
  const truth = new Dice(`${sku} ${topic}`);
  return fill(truth.pick(phrases(language, topic).answers), { n: 2 + Math.floor(truth.next() * 23) });
}

export function generateProducts(count: number, dice: Dice): Product[] {
  return Array.from({ length: count }, (_, at) => {
    const [sku, kind, language] = [`SKU-${at}`, at % 2 === 0 ? 'parts' : 'goods', dice.pick(languages)] as const;
    const groups = topicGroups[kind].split(', ').map((group) => ({ group, place: dice.next() }));
    const topics = groups
      .sort((one, other) => one.place - other.place)
      .slice(0, 4)
      .flatMap(({ group }) => group.split(' '));
    const name = Math.floor(dice.next() * phrases(language, kind).wordings.length);
    const title = `${dice.pick(['Norvik', 'Altura', 'Kestrel', 'Bravia Sul'])} ${phrases(language, kind).wordings[name]}`;
    // Every tenth product has a manual, which holds the figures of some topics and says nothing of their near misses.
    const stated = ['warranty', 'weight', 'battery', 'cleaning', 'material'].map((topic) =>
      answerOf(sku, topic, language),
    );
    const manual =
      at % 10 === 1
        ? `# ${title}\n\n${stated.map((text, place) => `## ${place + 1}\n\n${text}`).join('\n\n')}\n`
        : undefined;
    return { sku, title, kind, name, language, topics, manual };
  });
}

export function generateAsking(products: readonly Product[], dice: Dice): Asking {
  const product = dice.pick(products, 2);
  const language = dice.next() < 0.85 ? product.language : dice.pick(languages);
  const say = (name: string, values = {}): string =>
    fill(dice.pick(phrases(language, name).wordings), {
      name: phrases(language, product.kind).wordings[product.name] ?? '',
      ...values,
    });
  const about = (topic: string, kind: Matter['kind']): Matter => ({
    key: topic,
    kind,
    wording: say(topic),
    answer: answerOf(product.sku, topic, language),
  });
  const lasting = (): Matter => about(dice.pick(product.topics, 1.3), 'lasting');

  let matters: Matter[];
  let followUp: string | undefined;
  const chance = dice.next();
  if (chance < 0.05) matters = [about(dice.pick(perishable), 'perishable')];
  else if (product.kind === 'parts' && chance < 0.55) {
    const cars = phrases(language, 'cars').wordings;
    const car = cars[(product.name + Math.floor(dice.next() * 2)) % cars.length] ?? '';
    const year = 2014 + Math.floor(dice.next() * 4);
    // The fit ends between two neighbouring years.
    const fits = year <= new Dice(`${product.sku} ${modelOf(car)}`).pick([2013, 2014, 2015, 2016, 2017]);
    const lacksYear = dice.next() < 0.08;
    const wording = say(lacksYear ? 'fitWithoutYear' : 'fit', { car, year });
    const answer = phrases(language, 'fit').answers[fits ? 0 : 1] ?? '';
    followUp = lacksYear ? say('year', { year }) : undefined;
    matters = [
      { key: `${modelOf(car)} ${year}`, kind: 'fit', wording, answer, fit: { car: modelOf(car), year, fits } },
    ];
    if (!lacksYear && dice.next() < 0.08) matters.push(lasting());
  } else matters = [lasting()];

  const asked = [
    dice.next() < 0.3 ? say('before') : [],
    matters.map(({ wording }) => wording),
    dice.next() < 0.2 ? say('after') : [],
  ]
    .flat()
    .join(' ');
  const isHasty = dice.next() < 0.2;
  const text = isHasty
    ? asked
        .normalize('NFD')
        .replace(/\p{M}|[¿¡]/gu, '')
        .toLowerCase()
    : asked;
  return { product, language, text, matters, followUp };
}

function modelOf(car: string): string {
  return car.split(' ').at(-1) ?? car;
}
