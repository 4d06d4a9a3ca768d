import { textOf } from '../names/tokens.ts';
import { linkBetween } from './links.ts';
import type { Scene } from './scene.ts';

/** Names whose last word is as often a trim of the shorter name: "Explorer 2015 Sport". */
const mostlyTrims = new Set(['sport', 'gt', 'r']);

/** Settles what only the words after a model and its year show. */
export function rereadAroundYears(scene: Scene): void {
  const { parts } = scene;
  for (const [index, model] of parts.entries()) {
    const [year, next] = [parts[index + 1], parts[index + 2]];
    if (model.kind !== 'model' || year?.kind !== 'year' || !next) continue;
    if (linkBetween(scene, model.to, year.from) !== 'tight' || linkBetween(scene, year.to, next.from) !== 'tight')
      continue;
    const isDatedAgain = [next, next.kind === 'attribute' ? parts[index + 3] : undefined].some(
      (part) =>
        part?.kind === 'year' &&
        (part === next || linkBetween(scene, next.to, part.from) === 'tight') &&
        Math.abs(Number(part.value) - 2000) > 1,
    );
    if (year.value === '2000' && isDatedAgain) {
      // In "Santana 2000 ano 96" the first number is a version.
      parts[index + 1] = { ...year, kind: 'attribute', attribute: 'trim' };
      continue;
    }
    // "Onix 2020 Plus" is the Onix Plus.
    const word = textOf(scene.tokens, next.from, next.to);
    if (next.kind === 'year' || mostlyTrims.has(word.toLowerCase())) continue;
    const longer = scene.names
      .meanings(`${model.value} ${word}`, 'model', model.domain)
      .find(({ brand }) => brand === model.brand);
    if (!longer) continue;
    parts[index] = { ...model, value: longer.value };
    parts.splice(index + 2, 1);
  }
}
