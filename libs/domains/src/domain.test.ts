import { describe, expect, it } from 'vitest';
import { builtInCatalogue, builtInDomains, domainSchema, missingIdentity } from './index.ts';

const coffee = domainSchema.parse({
  name: ' Coffee Machine ',
  identifiedBy: ['model', 'voltage'],
  attributes: [{ name: 'Voltage', values: [{ value: '127 V', aliases: ['110v'] }, { value: '220 V' }] }],
  keywords: ['cafeteira'],
});
const builtIn = builtInCatalogue();

describe('a domain', () => {
  it('is identified by its model, and its year if it has years', () => {
    expect(domainSchema.parse({ name: 'drone' }).identifiedBy).toEqual(['model']);
    expect(domainSchema.parse({ name: 'boat', hasYears: true }).identifiedBy).toEqual(['model', 'year']);
  });

  it("that is built in obeys the rules for a store's own", () => {
    expect(builtInDomains.flatMap((domain) => domainSchema.safeParse(domain).error?.issues ?? [])).toEqual([]);
  });

  it.each([
    [{ name: '4x4' }, 'name'],
    [{ identifiedBy: ['brand'] }, 'identifiedBy'],
    [{ identifiedBy: ['model', 'year'] }, 'identifiedBy.1'],
    [{ identifiedBy: ['model', 'colour'] }, 'identifiedBy.1'],
    [{ attributes: [{ name: 'Brand' }] }, 'attributes.0.name'],
    [{ attributes: [{ name: 'size' }, { name: 'SIZE' }] }, 'attributes.1.name'],
    [{ keywords: ['?!'] }, 'keywords.0'],
  ])('refuses %j', (fault, path) => {
    const { error } = domainSchema.safeParse({ name: 'drone', ...fault });
    expect(error?.issues.map((issue) => issue.path.join('.'))).toEqual([path]);
  });
});

describe('an extended catalogue', () => {
  const catalogue = builtIn.extend({
    domains: [coffee],
    models: [
      { domain: 'coffee machine', brand: 'Nespresso', model: 'Inissia', aliases: ['D40'] },
      { domain: 'car', brand: 'VW', model: 'gol', aliases: ['Golzeira', 'Golf'] },
      { domain: 'car', model: 'Ascona' },
      { domain: 'car', model: 'Corolle' },
    ],
  });

  it('reads the new domain as it does a built-in one', () => {
    const [item] = catalogue.findItems('Serve na inisia 110v?');
    expect(item).toMatchObject({
      domain: coffee.name,
      brand: 'Nespresso',
      model: 'Inissia',
      attributes: { voltage: '127 V' },
    });
    expect(missingIdentity(item!, coffee)).toEqual([]);
    expect(missingIdentity(catalogue.findItems('Serve na Inissia?')[0]!, coffee)).toEqual(['voltage']);
  });

  it('settles a name that two domains share by their keywords', () => {
    expect(catalogue.findItems('Serve na cafeteira D40?')).toMatchObject([{ model: 'Inissia' }]);
    expect(catalogue.findItems('Esse farol serve na D40?')).toMatchObject([{ brand: 'Chevrolet', model: 'D40' }]);
  });

  it('gives a known model an alias, unless that is the name of another', () => {
    expect(catalogue.findItems('Serve no golzeira 2012?')).toMatchObject([{ brand: 'Volkswagen', model: 'Gol' }]);
    expect(catalogue.findItems('Serve no Golf 2012?')).toMatchObject([{ model: 'Golf' }]);
  });

  it('knows by itself a name that otherwise needs its brand', () => {
    expect(builtIn.findItems('Serve no Ascona 1988?')).toMatchObject([{ model: undefined }]);
    expect(catalogue.findItems('Serve no Ascona 1988?')).toMatchObject([{ model: 'Ascona' }]);
  });

  it('takes a new name for itself, not for a typo', () => {
    expect(catalogue.findItems('Serve no corolle 2012?')).toMatchObject([{ model: 'Corolle' }]);
  });

  it('leaves the built-in one as it was', () => {
    expect(builtIn.domain(coffee.name)).toBeUndefined();
    expect(builtIn.findEntities('Serve na Inissia?')).toEqual([]);
  });
});
