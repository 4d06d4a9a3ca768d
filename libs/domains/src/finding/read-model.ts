import type { Match } from '../names/matches.ts';
import type { Meaning } from '../names/name-index.ts';
import { isOrdinary } from '../names/words.ts';
import { yearOf } from '../years/year-phrase.ts';
import { signsOf, trust } from './model-signs.ts';
import { confidence, type Part } from './part.ts';
import type { Scene } from './scene.ts';

/** The brand that is named directly before a model or, as in "Ka da Ford", after it. */
function brandsBeside(scene: Scene, match: Match, leading: readonly Part[]): Meaning[] {
  const before = leading.find(({ kind }) => kind !== 'year' && kind !== 'attribute');
  if (before?.kind === 'brand') return scene.names.meanings(before.value, 'brand');
  const at = scene.skipFillers(match.to);
  if (!scene.continues(match.to) || /^\d+$/.test(match.key) || isOrdinary(match.key, scene.language)) return [];
  const after = scene.matchesAt(at)[0]?.meanings.filter(({ kind }) => kind === 'brand') ?? [];
  return after.filter((brand) => match.meanings.some((meaning) => meaning.brand === brand.value));
}

function preferring<Each>(all: readonly Each[], test: (each: Each) => boolean): readonly Each[] {
  const passing = all.filter(test);
  return passing.length > 0 ? passing : all;
}

export function readModel(scene: Scene, match: Match): Part | undefined {
  const models = match.meanings.filter(({ kind }) => kind === 'model');
  if (models.length === 0) return undefined;
  const { from, to } = match;
  const leading = scene.leadingParts(from);
  const isMended = scene.tokens.slice(from, to).some(({ key }, index) => key !== scene.keys[from + index]);
  const brands = brandsBeside(scene, match, leading);
  const isNamed = ({ value }: Meaning): boolean => scene.named.some((part) => part.value === value);
  const [ofBrand, ...namesakes] = preferring(
    models.filter((model) => brands.some(({ value, domain }) => value === model.brand && domain === model.domain)),
    isNamed,
  );
  if (ofBrand) {
    const isYear = yearOf(scene.tokens[from]) !== undefined && scene.hasYears(ofBrand.domain) && match.key.length === 4;
    // In "Peugeot 2008 207" the first number is the year.
    const yields =
      isYear && scene.matchesAt(to).some(({ meanings }) => meanings.some((m) => m.brand === ofBrand.brand));
    if (yields && scene.continues(to) && scene.key(to) !== match.key) return undefined;
    // HP has an Envy 4500 and an OfficeJet 4500.
    const isOpen = ofBrand.lacks === 'letters' || namesakes.some(({ value }) => value !== ofBrand.value);
    const sure = isMended ? confidence.clear : confidence.certain;
    return { ...ofBrand, kind: 'model', from, to, confidence: isOpen ? confidence.doubtful : sure };
  }

  let trusted: readonly (Meaning & { sure: number })[] = models.flatMap((meaning) => {
    const sure = trust(scene, match, meaning, leading);
    return sure === undefined ? [] : [{ ...meaning, sure }];
  });
  const best = Math.max(...trusted.map(({ sure }) => sure));
  trusted = preferring(trusted, ({ sure }) => sure === best);
  trusted = preferring(trusted, ({ domain }) => scene.topics.has(domain));
  trusted = preferring(trusted, ({ brand }) => brand !== undefined && scene.named.some((part) => part.brand === brand));
  trusted = preferring(trusted, isNamed);
  const [chosen] = trusted;
  if (!chosen) return undefined;

  const signs = isMended ? signsOf(scene, match, chosen, leading) : undefined;
  if (signs && to === from + 1 && !signs.dated) {
    // Beside another model, "the center" is a word sooner than a slip for the Canter.
    const hasRival =
      scene.named.some(({ kind, value }) => kind === 'model' && value !== chosen.value) && !scene.standsOut(from);
    if (hasRival || !signs.introduced || !scene.mayBeAbout(chosen.domain) || scene.key(from).length <= 4)
      return undefined;
  }
  const isAmbiguous =
    chosen.lacks === 'letters' ||
    trusted.some(({ domain, value }) => domain !== chosen.domain || value !== chosen.value);
  const statedBrand = brands.find(({ domain }) => domain === chosen.domain)?.value;
  const isOfOtherBrand = statedBrand !== undefined && chosen.brand !== undefined;
  if (isOfOtherBrand && isMended) return undefined;
  const isShared = trusted.some(({ brand }) => brand !== chosen.brand);
  const sure = isMended ? Math.min(best, confidence.likely) : best;
  return {
    kind: 'model',
    domain: chosen.domain,
    value: chosen.value,
    brand: statedBrand ?? (isShared ? undefined : chosen.brand),
    from,
    to,
    confidence: isAmbiguous || isOfOtherBrand ? confidence.doubtful : sure,
  };
}
