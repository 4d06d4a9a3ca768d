import { specification, type Item } from '@answergraph/domains';
import { withoutVariant } from '../catalogue/variant.ts';
import type { Compatibility } from '../verdict/compatibility.ts';
import type { Details } from '../verdict/coverage.ts';
import type { Language } from './language.ts';
import { phrases } from './phrases.ts';
import { valueIn } from './value-words.ts';

/** All of them must hold: the seller's own conditions, and the versions that the product is known to fit. */
export function conditionsOf({ conditions, versions, inquiry }: Compatibility): string[] {
  return [...conditions, ...wordVersions(versions, inquiry.language)];
}

/** Null when a person should answer. */
export function replyOf(compatibility: Compatibility): string | null {
  const { verdict, item, missing, parts } = compatibility;
  const { language } = compatibility.inquiry;
  const say = phrases[language];
  if (verdict === 'NEEDS_DETAIL') {
    const names = parts.flatMap((part) => (part.item ? nameOf(withoutVariant(part.item), language) : []));
    if (names.length > 0) return say.askWhich(list(names, language, 'disjunction'));
    const details = missing.map(({ name }) => labelsOf(name, language)[1]);
    return say.askFor(list(details, language, 'conjunction'), item && nameOf(item, language));
  }
  if (!item) return null;
  if (verdict === 'FITS') return say.fits(nameOf(item, language));
  if (verdict === 'DOES_NOT_FIT') return say.doesNotFit(nameOf(item, language));
  if (verdict !== 'FITS_WITH_CONDITIONS') return null;
  const conditions = conditionsOf(compatibility).map((condition) => condition.replace(/[\s.!]+$/, ''));
  return say.fitsIf(nameOf(item, language), conditions.join('; '));
}

/** One condition for each attribute only when any combination of their values is known to fit. */
function wordVersions(versions: readonly Details[], language: Language): string[] {
  if (versions.length === 0) return [];
  const names = [...new Set(versions.flatMap((version) => Object.keys(version)))].sort();
  const valuesOf = (name: string): string[] => [...new Set(versions.flatMap((version) => version[name] ?? []))].sort();
  const word = (name: string, values: readonly string[]): string => wordDetail(name, values, language);
  const isInAll = (name: string): boolean => versions.every((version) => Object.hasOwn(version, name));
  const combinations = names.reduce((count, name) => count * valuesOf(name).length, 1);
  if (names.every(isInAll) && combinations === versions.length) return names.map((name) => word(name, valuesOf(name)));

  const common = names.filter((name) => isInAll(name) && valuesOf(name).length === 1);
  const choices = versions.map((version) => {
    const own = Object.entries(version).filter(([name]) => !common.includes(name));
    const words = list(
      own.map(([name, value]) => word(name, [value])),
      language,
      'conjunction',
    );
    return own.length > 1 ? `(${words})` : words;
  });
  return [...common.map((name) => word(name, valuesOf(name))), list(choices.sort(), language, 'disjunction')];
}

function nameOf({ brand, model, yearFrom, yearTo, attributes }: Item, language: Language): string {
  const years = yearFrom === undefined || yearFrom === yearTo ? yearFrom : phrases[language].range(yearFrom, yearTo);
  const name = [brand, model, years].filter(Boolean).join(' ');
  const details = Object.entries(attributes)
    .filter(([attribute]) => attribute !== specification)
    .map(([attribute, value]) => wordDetail(attribute, [value], language));
  return details.length > 0 ? `${name} (${details.join(', ')})` : name;
}

function wordDetail(name: string, values: readonly string[], language: Language): string {
  const words = values.map((value) => valueIn(language, name, value));
  return `${labelsOf(name, language)[0]} ${list(words, language, 'disjunction')}`.trim();
}

/** A store's own attribute goes by the name that the store gave it. */
function labelsOf(name: string, language: Language): readonly [string, string] {
  const { details } = phrases[language];
  return (Object.hasOwn(details, name) && details[name]) || [name, name];
}

const listFormats = new Map<string, Intl.ListFormat>();

function list(words: readonly string[], language: Language, type: 'conjunction' | 'disjunction'): string {
  if (words.length === 1) return words.join();
  const format = listFormats.get(language + type) ?? new Intl.ListFormat(language, { type });
  listFormats.set(language + type, format);
  return format.format(words);
}
