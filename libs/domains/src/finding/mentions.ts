import type { ItemMention } from '../item.ts';
import { joinValues } from '../structured/attribute-values.ts';
import type { Link } from './links.ts';
import type { Part } from './part.ts';
import type { Scene } from './scene.ts';

export interface LinkedPart extends Part {
  /** To the part before it. */
  readonly link: Link | undefined;
}

/** The parts that describe one model, or an item whose model is not named. */
export interface ItemParts {
  readonly parts: LinkedPart[];
  /** Years and attributes that a list of models has in common. */
  shared?: readonly LinkedPart[];
}

const subjectOf = ({ kind, attribute }: Part): string => attribute ?? kind;

/** Two years exclude each other, and so do two engine sizes. Two trims in a row are one: "Sport Touring". */
function excludes(earlier: LinkedPart, later: LinkedPart): boolean {
  if (subjectOf(earlier) !== subjectOf(later) || earlier.group !== later.group) return false;
  return earlier.value !== later.value && !(later.attribute === 'trim' && later.link === 'tight');
}

/** "2010 1.0 e 2012 1.6" is two alternatives. One that leaves something out takes it from its neighbour. */
function alternativesOf(details: readonly LinkedPart[]): { own: LinkedPart[]; all: LinkedPart[] }[] {
  const alternatives: LinkedPart[][] = [[]];
  for (const part of details) {
    const current = alternatives.at(-1) ?? [];
    const rival = current.findIndex((earlier) => excludes(earlier, part));
    const lastBreak = current.findLastIndex(({ link }, at) => at > rival && link !== 'tight');
    if (rival < 0) current.push(part);
    else alternatives.push([...(part.link === 'tight' && lastBreak > 0 ? current.splice(lastBreak) : []), part]);
  }
  const complete = (own: readonly LinkedPart[], neighbour: readonly LinkedPart[] = []): LinkedPart[] => [
    ...own,
    ...neighbour.filter((part) => !own.some((other) => subjectOf(other) === subjectOf(part))),
  ];
  const completed = alternatives.map((own) => ({ own, all: own }));
  for (const [at, each] of completed.entries()) each.all = complete(each.all, completed[at - 1]?.all);
  for (const [at, each] of [...completed.entries()].reverse()) each.all = complete(each.all, completed[at + 1]?.all);
  return completed;
}

/** One mention for each alternative. The one nearest to the model spans it; the others span only their own words. */
export function mentionsOf(scene: Scene, { parts, shared = [] }: ItemParts): ItemMention[] {
  const model = parts.find(({ kind }) => kind === 'model');
  const brand = parts.find(({ kind }) => kind === 'brand');
  const domain = (model ?? brand ?? parts[0])?.domain ?? '';
  const isDetail = (part: Part): boolean =>
    part.kind === 'year' ? scene.hasYears(domain) : part.kind === 'attribute' && part.domain === domain;
  const common = parts.filter((part) => !isDetail(part));
  const unread = common.filter(({ kind }) => kind !== 'model' && kind !== 'brand').map(({ value }) => value);
  const alternatives = alternativesOf([...parts, ...shared].filter(isDetail));
  const nearest = Math.max(
    0,
    alternatives.findLastIndex(({ own }) => model && own[0] && own[0].from < model.from),
  );

  return alternatives.map(({ own, all }, index) => {
    const year = all.find(({ kind }) => kind === 'year');
    const written = own.filter((part) => !shared.includes(part));
    const spanned = index === nearest || written.length === 0 ? [...common, ...written] : written;
    const identifying = [model, year].filter((part) => part !== undefined);
    return {
      domain,
      brand: model?.brand ?? brand?.value,
      model: model?.value,
      yearFrom: year?.years?.first,
      yearTo: year?.years?.last,
      attributes: joinValues(all),
      confidence: Math.min(...(model ? identifying : [...common, ...all]).map((part) => part.confidence)),
      unread,
      ...scene.offsets(Math.min(...spanned.map(({ from }) => from)), Math.max(...spanned.map(({ to }) => to))),
    };
  });
}
