/** The ids of a shopper's questions on one product, newest first. A browser that refuses storage remembers none. */
export class Memory {
  readonly #name: string;

  constructor(url: string, sku: string) {
    this.#name = `answergraph-ask ${url} ${sku}`;
  }

  ids(): string[] {
    try {
      return localStorage.getItem(this.#name)?.split(' ') ?? [];
    } catch {
      return [];
    }
  }

  add(id: string): void {
    this.#write([id, ...this.ids()]);
  }

  remove(id: string): void {
    this.#write(this.ids().filter((other) => other !== id));
  }

  #write(ids: readonly string[]): void {
    try {
      if (ids.length > 0) localStorage.setItem(this.#name, ids.join(' '));
      else localStorage.removeItem(this.#name);
    } catch {
      // The question still shows until the page is left.
    }
  }
}
