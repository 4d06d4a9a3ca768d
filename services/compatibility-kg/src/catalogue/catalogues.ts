import type { CatalogueServiceService } from '@answergraph/contracts/nlu/v1/catalogue';
import { inBatches } from '@answergraph/database';
import {
  builtInCatalogue,
  builtInDomains,
  domainSchema,
  type Catalogue,
  type CatalogueModel,
} from '@answergraph/domains';
import { Fault, type Caller, type CallOptions, type RpcClient } from '@answergraph/service';

interface Held {
  readonly revision: number;
  readonly catalogue: Catalogue;
}

const recheckMillis = 1_000;
/** A look-up has a catalogue to fall back on, so it does not wait long for a newer one. */
const lookUpCall: CallOptions = { timeoutMillis: 1_000 };

export function isBuiltInDomain(name: string): boolean {
  return builtInDomains.some((domain) => domain.name === name);
}

/** A copy of each store's catalogue, which nlu owns. */
export class Catalogues {
  readonly #nlu: RpcClient<CatalogueServiceService>;
  readonly #held = new Map<string, Held>();
  readonly #recheckAt = new Map<string, number>();

  constructor(nlu: RpcClient<CatalogueServiceService>) {
    this.#nlu = nlu;
  }

  /** Has every write made before the call. Throws when nlu is down. */
  async current(caller: Caller): Promise<Catalogue> {
    return (await this.#refresh(caller)).catalogue;
  }

  /**
   * Reads names with the copy at hand, which is checked once a second. Stores add to a catalogue what it lacks, so only
   * a reading that is not `isClear` waits for nlu's latest. While nlu is down the last copy serves; without one, only
   * clear readings do.
   */
  async read<Reading>(
    caller: Caller,
    read: (catalogue: Catalogue) => Reading,
    isClear: (reading: Reading) => boolean,
  ): Promise<{ catalogue: Catalogue; reading: Reading }> {
    const { storeId } = caller;
    const held = this.#held.get(storeId)?.catalogue;
    const atHand = held ?? builtInCatalogue();
    const first = { catalogue: atHand, reading: read(atHand) };
    const clear = isClear(first.reading);
    if (clear && Date.now() < (this.#recheckAt.get(storeId) ?? 0)) return first;
    if (held) this.#putOffRecheck(storeId);
    try {
      const { catalogue } = await this.#refresh(caller, held || clear ? lookUpCall : {});
      return catalogue === atHand ? first : { catalogue, reading: read(catalogue) };
    } catch (error) {
      if (error instanceof Fault && error.kind === 'retry' && (held || clear)) return first;
      throw error;
    } finally {
      this.#putOffRecheck(storeId);
    }
  }

  /** For work that compares stored names and reads none. */
  async recent(caller: Caller): Promise<Catalogue> {
    const { catalogue } = await this.read(
      caller,
      () => undefined,
      () => true,
    );
    return catalogue;
  }

  async addModels(caller: Caller, models: readonly CatalogueModel[]): Promise<void> {
    for (const batch of inBatches(models, 1_000)) {
      await this.#nlu.addModels(caller, {
        models: batch.map(({ domain, brand, model, aliases = [] }) => ({
          domain,
          brand,
          model,
          aliases: [...aliases],
        })),
      });
    }
    this.#recheckAt.delete(caller.storeId);
  }

  async #refresh(caller: Caller, options?: CallOptions): Promise<Held> {
    const known = this.#held.get(caller.storeId);
    const request = { knownRevision: known?.revision ?? 0 };
    const { revision, domains, models } = await this.#nlu.getCatalogue(caller, request, options);
    const same = [known, this.#held.get(caller.storeId)].find((held) => held?.revision === revision);
    if (same) return same;
    const additions = { domains: domains.map((json) => domainSchema.parse(JSON.parse(json))), models };
    const held = { revision, catalogue: builtInCatalogue().extend(additions) };
    this.#held.set(caller.storeId, held);
    return held;
  }

  #putOffRecheck(storeId: string): void {
    this.#recheckAt.set(storeId, Date.now() + recheckMillis);
  }
}
