import { Fault, type Environment } from '@answergraph/service';
import type { ModelUse } from './compiling/compiled-model.ts';
import { sourceOf } from './models/families.ts';
import type { FamilyName } from './models/model.ts';
import { openModelCache, readEmbeddingSettings } from './settings.ts';

export interface PulledModel {
  readonly family: FamilyName;
  readonly use: ModelUse;
  readonly name: string;
  readonly id: string;
}

/** Puts into the cache all that a service with the same settings needs, so that it neither downloads nor writes. */
export async function pullModels(
  env: Environment,
  families: readonly FamilyName[],
  onDownload: (name: string, bytes: number) => void,
): Promise<{ readonly cache: string; readonly models: PulledModel[] }> {
  const settings = readEmbeddingSettings(env);
  const cache = openModelCache(settings);
  const models: PulledModel[] = [];
  for (const family of families) {
    for (const use of ['VECTORS', 'RANKING'] as const) {
      const source = sourceOf(settings, family, use);
      const name = source.kind === 'hub' ? source.name : source.folder;
      const { id } = await cache
        .obtain(source, use, new AbortController().signal, ({ totalBytes }) => onDownload(name, totalBytes))
        .catch((cause: Error) => {
          throw new Fault('MODEL_UNAVAILABLE', `The model ${name} is not available: ${cause.message}.`, { cause });
        });
      models.push({ family, use, name, id });
    }
  }
  return { cache: settings.ANSWERGRAPH_MODEL_CACHE, models };
}
