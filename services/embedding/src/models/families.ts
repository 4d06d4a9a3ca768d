import type { Fault } from '@answergraph/service';
import type { ModelUse } from '../compiling/compiled-model.ts';
import type { ModelSource } from '../files/model-source.ts';
import type { Settings } from '../settings.ts';
import { Model, type FamilyName, type ModelDependencies } from './model.ts';

export type ModelFamily = Readonly<Record<ModelUse, Model>>;
export type Families = Readonly<Record<FamilyName, ModelFamily>>;

export function sourceOf(settings: Settings, family: FamilyName, use: ModelUse): ModelSource {
  return settings[`ANSWERGRAPH_${family}_${use === 'VECTORS' ? 'VECTOR' : use}_MODEL`];
}

export function createFamilies(settings: Settings, dependencies: ModelDependencies): Families {
  const familyOf = (name: FamilyName): ModelFamily => ({
    VECTORS: new Model(name, 'VECTORS', sourceOf(settings, name, 'VECTORS'), dependencies),
    RANKING: new Model(name, 'RANKING', sourceOf(settings, name, 'RANKING'), dependencies),
  });
  return { ENGLISH: familyOf('ENGLISH'), MULTILINGUAL: familyOf('MULTILINGUAL') };
}

export function modelsOf(...families: ModelFamily[]): Model[] {
  return families.flatMap((family) => [family.VECTORS, family.RANKING]);
}

/** Undefined once both models are ready. A failure comes before a wait. */
export function whyFamilyNotReady(family: ModelFamily): Fault | undefined {
  const missing = modelsOf(family).filter((model) => !model.compiled);
  return (missing.find((model) => model.state === 'FAILED') ?? missing[0])?.whyNotReady();
}
