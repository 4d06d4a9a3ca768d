import { nameKey, type ResolvedItem } from '@answergraph/domains';
import { attributeField } from '../../imports/columns.ts';
import { quote, Rejection } from '../../imports/rejection.ts';
import { readAttributeCells } from './attribute-cells.ts';
import { readModelCell } from './model-cell.ts';
import { namedInText } from './named-in-text.ts';
import { isKnownBrand, isNamed, newModel, type Naming } from './named.ts';
import { readNotes } from './notes.ts';
import * as phrases from './phrases.ts';
import type { Cells, RowContext } from './row.ts';

/** The items that a row's brand, vehicle, model and application cells name. Never empty. */
export function namedInRow(context: RowContext, cells: Cells, hasYears: boolean): Naming[] {
  const [givenBrand, vehicle, model, application] = [cells.BRAND, cells.VEHICLE, cells.MODEL, cells.APPLICATION].map(
    (cell) => (cell && !phrases.saysNothing.test(phrases.fold(cell)) ? cell : undefined),
  );
  const brand = givenBrand && !phrases.partMaker.test(phrases.fold(givenBrand)) ? givenBrand : undefined;
  const inText = application === undefined ? undefined : namedInText(context, application, brand);
  const name = vehicle ?? model;
  if (!name) return inText ?? [new Rejection('The row has no model.')];

  // An application that names items beside a model's column is the fuller account: the model may even be the product's.
  if (inText?.some((named) => isNamed(named) && !named.isDenied)) {
    const own = context.catalogue.resolveItem({ domain: context.domain, brand, model: name })?.item;
    return inText.map((named) =>
      isNamed(named) && named.item.model === own?.model
        ? { ...named, item: { ...named.item, attributes: { ...own.attributes, ...named.item.attributes } } }
        : named,
    );
  }
  const remarks = readNotes(application ?? '');
  return namedInColumns(context, brand, name, vehicle && model, hasYears).map((named) =>
    named instanceof Rejection ? named : { ...named, notes: [...named.notes, ...remarks] },
  );
}

function namedInColumns(
  context: RowContext,
  brand: string | undefined,
  name: string,
  version: string | undefined,
  hasYears: boolean,
): Naming[] {
  const { catalogue, domain } = context;
  // Any year will do: it only tells the domain of a model that is not listed.
  const resolve = (model: string, maker = brand): ResolvedItem | undefined => {
    const input = { domain, brand: maker, model, year: hasYears ? 2000 : undefined };
    // A brand of two domains leaves it to the words of the name: "Galaxy".
    const found =
      catalogue.resolveItem(input) ??
      catalogue.resolveItem({ ...input, domain: catalogue.findItems(`${maker ?? ''} ${model}`)[0]?.domain });
    return found && { ...found, item: { ...found.item, yearFrom: undefined, yearTo: undefined } };
  };
  if (version && !phrases.saysAll.test(phrases.fold(version)) && nameKey(version) !== nameKey(name)) {
    const joined = resolve(`${name} ${version}`);
    const alone = resolve(version);
    const isKind = !resolve(name)?.known || nameKey(version).startsWith(nameKey(name));
    if (isKind && alone?.known) return [{ item: alone.item, notes: [] }];
    if (joined?.known && joined.item.model !== resolve(name)?.item.model) return [{ item: joined.item, notes: [] }];
    const asTrim = readAttributeCells({ [attributeField('trim')]: version });
    if (asTrim instanceof Rejection) return [asTrim];
    return namedInColumns(context, brand, name, undefined, hasYears).map((named) =>
      named instanceof Rejection
        ? named
        : { ...named, version: asTrim.values.trim, notes: [...named.notes, ...asTrim.notes] },
    );
  }

  const whole = resolve(name);
  const hasAlternatives = Object.keys(whole?.item.attributes ?? {}).length > 0 && /\S\S ?\/|, /.test(name);
  if (whole?.known) return hasAlternatives ? namedInText(context, name, brand) : [{ item: whole.item, notes: [] }];
  if (catalogue.findEntities(name, { domain, language: context.language }).some((entity) => entity.name === 'year')) {
    const inText = namedInText(context, name, brand);
    if (!whole || inText.some(isNamed)) return inText;
  }

  const { models, notes } = readModelCell(name, resolve);
  return models.map(({ text, found }) => {
    if (found?.known) return { item: found.item, notes };
    const other = brand === undefined ? undefined : resolve(text, '');
    if (other?.known && brand !== undefined) {
      // "VW/Audi", or the brand once more before the model.
      if (brand.split(/[/,;]| - /).some((part) => resolve(text, part)?.known)) return { item: other.item, notes };
      if (!context.isBrandOfItem && !isKnownBrand(context, brand))
        return new Rejection(
          `${quote(brand)} is not known to make ${quote(text)}. Map its column to BRAND if it does, or to IGNORED if it is the product's brand.`,
        );
    }
    return newModel(found?.item, text, notes);
  });
}
