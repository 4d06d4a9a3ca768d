/** Whose turn it is on a file's one connection. Unlike Kysely's own lock, it lets readers pass a writer that must wait. */
export class Turns {
  #isTaken = false;
  readonly #waiting: (() => void)[] = [];
  #writersBarred: Promise<void> | undefined;

  get areWritersBarred(): boolean {
    return this.#writersBarred !== undefined;
  }

  /** Nothing to await where the connection is free. */
  take(): Promise<void> | undefined {
    if (this.#isTaken) return new Promise((resolve) => this.#waiting.push(resolve));
    this.#isTaken = true;
    return undefined;
  }

  release(): void {
    const next = this.#waiting.shift();
    if (next) next();
    else this.#isTaken = false;
  }

  /** For a writer that has the turn and has not begun. It has the turn again afterwards. */
  async standAside(): Promise<void> {
    while (this.#writersBarred) {
      const barred = this.#writersBarred;
      this.release();
      await barred;
      await this.take();
    }
  }

  /** While `work` writes by another connection, writers wait here and not in SQLite, which would block the process. */
  async withoutWriters(work: () => Promise<unknown>): Promise<void> {
    const { promise, resolve } = Promise.withResolvers<void>();
    // A transaction that has begun ends first.
    await this.take();
    this.#writersBarred = promise;
    this.release();
    try {
      await work();
    } finally {
      this.#writersBarred = undefined;
      resolve();
    }
  }
}
