import { builtInCatalogue } from '@answergraph/domains';

export interface Vehicle {
  readonly brand: string;
  readonly model: string;
  readonly year: number;
}

export interface Fit extends Vehicle {
  readonly sku: string;
}

export const listHeader = 'SKU,Make,Model,Year';

export function rowOf({ sku, brand, model, year }: Fit): string {
  return `${sku},"${brand}","${model}",${year}`;
}

/** From 0 to 1, and the same for the same seed (mulberry32). */
export function seededRandom(seed: number): () => number {
  return () => {
    seed = (seed + 0x6d2b79f5) | 0;
    let mixed = Math.imul(seed ^ (seed >>> 15), seed | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  };
}

/**
 * An invented parts catalogue over real model names, one fact a model year. Chassis parts follow a platform's generation,
 * engine parts an engine family, body parts one model between facelifts, and accessories no pattern. Some cars have far
 * more parts than others, and each part leaves out some of its pattern and adds a stray model now and then.
 */
export function generateFits(count: number, seed: number, modelCount = 600): Fit[] {
  const random = seededRandom(seed);
  const between = (least: number, most: number): number => least + Math.floor(random() * (most - least + 1));
  const popular = <Item>(items: readonly Item[]): Item => items[Math.floor(random() ** 2 * items.length)] as Item;
  const models = builtInCatalogue()
    .models('car')
    .flatMap(({ brand, model }) => (brand && /^[A-Z][a-z]{3,}$/.test(model) ? { brand, model, rank: random() } : []))
    .sort((a, b) => a.rank - b.rank)
    .slice(0, modelCount);
  const during = (some: readonly Omit<Vehicle, 'year'>[], from: number, years: number): Vehicle[][] =>
    some.map(({ brand, model }) => Array.from({ length: years }, (_, index) => ({ brand, model, year: from + index })));
  const anyModels = (most: number) => Array.from({ length: between(2, most) }, () => popular(models));

  const platforms: Vehicle[][][] = [];
  const bodies: Vehicle[][][] = [];
  for (let first = 0; first < models.length;) {
    const siblings = models.slice(first, (first += between(2, 6)));
    for (let from = between(1995, 2002), years = 0; from < 2018; from += years) {
      years = between(5, 8);
      platforms.push(during(siblings, from, years));
      for (const model of siblings) bodies.push(during([model], from, 3), during([model], from + 3, years - 3));
    }
  }
  const engines = Array.from({ length: modelCount / 3 }, () =>
    during(anyModels(12), between(1995, 2015), between(4, 10)),
  );
  const stray = (most: number) =>
    anyModels(most).flatMap((model) => during([model], between(1998, 2018), between(1, 6)));

  const fits: Fit[] = [];
  for (let part = 0; fits.length < count; part++) {
    const kind = random();
    const pattern = kind < 0.1 ? stray(8) : popular(kind < 0.45 ? platforms : kind < 0.75 ? engines : bodies);
    const runs = [
      ...pattern.filter((_, index) => index === 0 || random() < 0.85),
      ...(random() < 0.2 ? stray(2).slice(1) : []),
    ];
    const vehicles = runs.flatMap((run) => run.slice(Number(random() < 0.15), run.length - Number(random() < 0.15)));
    const distinct = new Map(vehicles.map((vehicle) => [JSON.stringify(vehicle), vehicle]));
    for (const vehicle of distinct.values()) fits.push({ sku: `P${seed}-${part}`, ...vehicle });
  }
  return fits.slice(0, count);
}
