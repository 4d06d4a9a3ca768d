import type { ItemMention } from '../item.ts';
import { linkBetween } from './links.ts';
import { mentionsOf, type ItemParts, type LinkedPart } from './mentions.ts';
import type { Part } from './part.ts';
import type { Scene } from './scene.ts';

const isModel = ({ kind }: Part): boolean => kind === 'model';
const isYear = ({ kind }: Part): boolean => kind === 'year';
const isDetail = ({ kind }: Part): boolean => kind === 'year' || kind === 'attribute';

/** Stretches of parts with no other talk between them. */
function runsOf(scene: Scene, parts: readonly Part[]): LinkedPart[][] {
  const runs: LinkedPart[][] = [];
  for (const [index, part] of parts.entries()) {
    const previous = parts[index - 1];
    const run = runs.at(-1);
    const link = previous && linkBetween(scene, previous.to, part.from);
    // "Fits the 2012. The 2015 does not": a second year in another sentence is another item.
    const isRepeated =
      link === 'loose' && run?.some((other) => other.kind === part.kind && other.attribute === part.attribute);
    if (run && link && !isRepeated) run.push({ ...part, link });
    else runs.push([{ ...part, link: undefined }]);
  }
  return runs;
}

/** Whether a part names another item than the one that `head` begins. A brand before an unknown model does. */
function beginsItem(run: readonly LinkedPart[], at: number, head: LinkedPart | undefined): boolean {
  const part = run[at];
  if (part?.kind === 'model') return true;
  if (part?.kind === 'unread') return part.link !== 'tight';
  if (part?.kind !== 'brand' || (head && part.link === 'tight' && (head.brand ?? part.value) === part.value))
    return false;
  const next = run.slice(at + 1, at + 4).find((other) => !isDetail(other) || other.link !== 'tight');
  return !(next?.kind === 'model' && next.link === 'tight');
}

/** Shares out the parts between two models: "2012 Civic, 2014 Accord" puts years first, "Gol 2012, Uno 2014" last. */
function describe(run: readonly LinkedPart[]): ItemParts[] {
  const heads: number[] = [];
  for (const at of run.keys()) if (beginsItem(run, at, run[heads.at(-1) ?? -1])) heads.push(at);
  const starts = [0];
  for (const [index, head] of heads.entries()) {
    const previous = heads[index - 1];
    if (previous === undefined) continue;
    const between = Array.from({ length: head - previous }, (_, offset) => previous + 1 + offset);
    // A list that opened with years goes on so past a model without any: "2007 Silverado, Sierra 2015 Tahoe".
    const lastYear = between.findLast((at) => run[at]?.kind === 'year');
    const goesOnSo =
      lastYear !== undefined &&
      run.slice(0, heads[0]).some(isYear) &&
      run.slice(lastYear + 1, head + 1).every(({ link }) => link === 'tight');
    const yearsLead = goesOnSo || run.slice(starts.at(-1), previous).some(isYear);
    const breaks = between.filter((at) => run[at]?.link !== 'tight');
    const opener = between.find((at) => run[at]?.kind === 'brand' || (yearsLead && run[at]?.kind === 'year')) ?? head;
    starts.push((yearsLead ? breaks.findLast((at) => at <= opener) : breaks.at(-1)) ?? opener);
  }
  const descriptions = starts.map((start, index) => ({ parts: run.slice(start, starts[index + 1]) }));
  shareDetails(descriptions);
  return descriptions;
}

/** "Gol e Voyage 2012" and "2012 Civic or Accord" give both models the year. */
function shareDetails(descriptions: readonly ItemParts[]): void {
  const isBare = ({ parts }: ItemParts): boolean => !parts.some(isYear);
  const share = (taker: ItemParts, giver: ItemParts | undefined, side: 'before' | 'after'): void => {
    if (!giver || !isBare(taker) || taker.shared?.length) return;
    const link = (side === 'after' ? giver : taker).parts[0]?.link;
    const model = giver.parts.findIndex(isModel);
    if (link === 'loose' || model < 0) return;
    const details = (side === 'after' ? giver.parts.slice(model) : giver.parts.slice(0, model)).filter(isDetail);
    const offered = details.some(isYear) ? details : isBare(giver) ? (giver.shared ?? []) : [];
    taker.shared = offered.filter(
      ({ attribute }) => !attribute || !taker.parts.some((own) => own.attribute === attribute),
    );
  };
  for (const [index, taker] of [...descriptions.entries()].reverse()) share(taker, descriptions[index + 1], 'after');
  for (const [index, taker] of descriptions.entries()) share(taker, descriptions[index - 1], 'before');
}

/** Gives the only model of a text the details that stand apart from it, where it has none of their kind. */
function gatherDetails(descriptions: readonly ItemParts[]): readonly ItemParts[] {
  const [owner, other] = descriptions.filter(({ parts }) => parts.some(isModel));
  if (!owner || other) return descriptions;
  const slotOf = ({ kind, attribute, group }: Part): string => `${kind} ${attribute} ${group}`;
  return descriptions.filter((description) => {
    const taken = new Set(owner.parts.map(slotOf));
    if (description === owner || !description.parts.every((part) => isDetail(part) && !taken.has(slotOf(part))))
      return true;
    owner.parts.push(...description.parts);
    return false;
  });
}

export function groupItems(scene: Scene, parts: readonly Part[], gather: boolean): ItemMention[] {
  const descriptions = runsOf(scene, parts).flatMap(describe);
  return (gather ? gatherDetails(descriptions) : descriptions).flatMap((each) => mentionsOf(scene, each));
}
