import type { CatalogueModel, Domain } from './domain.ts';
import { findParts } from './finding/find-parts.ts';
import { groupItems } from './finding/group-items.ts';
import { descriptionsOf, partsWithin, toEntities, type Names } from './finding/names.ts';
import { Scene, type FindOptions } from './finding/scene.ts';
import type { Entity, ItemMention } from './item.ts';
import { NameIndex, type Name } from './names/name-index.ts';
import { nameKey } from './names/tokens.ts';
import { compareAttribute, type Comparison } from './structured/attribute-values.ts';
import { resolveItem, type ItemInput, type ResolvedItem } from './structured/resolve-item.ts';

export interface CatalogueAdditions {
  readonly domains?: readonly Domain[];
  readonly models?: readonly CatalogueModel[];
}

export function namesOfDomain({ name: domain, attributes, keywords }: Domain): Name[] {
  return [
    ...keywords.map((value): Name => ({ spelling: value, meaning: { kind: 'keyword', domain, value } })),
    ...attributes.flatMap(({ name: attribute, values }) =>
      values.flatMap(({ value, aliases, group }) => {
        const meaning = { kind: 'attribute', domain, value, attribute, group } as const;
        return [value, ...aliases].map((spelling) => ({ spelling, meaning }));
      }),
    ),
  ];
}

/** Domains and the names in them. It never changes: `extend` gives another. */
export class Catalogue {
  readonly domains: readonly Domain[];
  readonly #models: readonly CatalogueModel[];
  readonly #names: NameIndex;

  constructor(domains: readonly Domain[], models: readonly CatalogueModel[], names: NameIndex) {
    this.domains = domains;
    this.#models = models;
    this.#names = names;
  }

  domain(name: string): Domain | undefined {
    return this.domains.find((domain) => domain.name === name);
  }

  models(domain: string): readonly CatalogueModel[] {
    return this.#models.filter((model) => model.domain === domain);
  }

  /** Adds domains and models. What is known keeps its meaning and spelling, and may gain aliases. */
  extend({ domains = [], models = [] }: CatalogueAdditions): Catalogue {
    const newDomains = domains.filter(({ name }) => !this.domain(name));
    const allDomains = [...this.domains, ...newDomains];
    const names = newDomains.flatMap(namesOfDomain);
    const newModels: CatalogueModel[] = [];
    const newBrands = new Map<string, string>();
    const brandOf = (domain: string, given: string): string => {
      const key = `${domain}/${nameKey(given)}`;
      const known = this.#names.meanings(given, 'brand', domain)[0]?.value ?? newBrands.get(key);
      if (known !== undefined) return known;
      newBrands.set(key, given);
      names.push({ spelling: given, meaning: { kind: 'brand', domain, value: given, brand: given } });
      return given;
    };
    for (const { domain, brand: givenBrand, model, aliases = [] } of models) {
      if (!allDomains.some(({ name }) => name === domain)) continue;
      const brand = givenBrand ? brandOf(domain, givenBrand) : undefined;
      const known = this.#names
        .meanings(model, 'model', domain)
        .filter((each) => !each.lacks && (brand ? each.brand === brand : !each.needsBrand));
      const meanings = known.length > 0 ? known : [{ kind: 'model', domain, value: model, brand } as const];
      const spellings = aliases.filter((alias) =>
        this.#names.meanings(alias, 'model', domain).every(({ needsBrand, lacks }) => needsBrand || lacks),
      );
      if (known.length === 0) {
        newModels.push({ domain, brand, model, aliases });
        spellings.push(model);
      }
      for (const meaning of meanings) names.push(...spellings.map((spelling) => ({ spelling, meaning })));
    }
    return new Catalogue(allDomains, this.#models.concat(newModels), new NameIndex(names, this.#names));
  }

  /** The names in a text, in order, one for each span. */
  findEntities(text: string, options: FindOptions = {}): Entity[] {
    return toEntities(this.#read(text, options));
  }

  /** Reads a text once, for a caller that takes it apart clause by clause. */
  findNames(text: string, options: FindOptions = {}): Names {
    const scene = this.#read(text, options);
    return {
      entities: toEntities(scene),
      descriptions: descriptionsOf(scene),
      itemsWithin: (spans, gather = false) => groupItems(scene, partsWithin(scene, spans), gather),
    };
  }

  /** The items that a text names, in order: one for each model, range of years and alternative. */
  findItems(text: string, options: FindOptions = {}): ItemMention[] {
    const scene = this.#read(text, options);
    return groupItems(scene, scene.parts, options.gather ?? false);
  }

  /** Spells a structured item as the catalogue does. Undefined when its domain is unknown or cannot be told. */
  resolveItem(input: ItemInput): ResolvedItem | undefined {
    return resolveItem(this.#names, this.domains, input);
  }

  /** How the value `a` of an attribute stands to the value `b`. */
  compareAttribute(domain: string, attribute: string, a: string, b: string): Comparison {
    return compareAttribute(this.#names, domain, attribute, a, b);
  }

  #read(text: string, { context, domain, language }: FindOptions): Scene {
    const around = context ? this.#read(context, { domain }) : undefined;
    const scene = new Scene(this.#names, this.domains, text, { domain, language, around });
    findParts(scene);
    return scene;
  }
}
