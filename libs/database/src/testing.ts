import { randomUUID } from 'node:crypto';
import pg from 'pg';
import type { Engine } from './columns.ts';

const serverUrl = process.env.TEST_DATABASE_URL;

export interface TestDatabase extends AsyncDisposable {
  /** The settings that point a runtime at it. */
  readonly env: { readonly DATABASE_URL: string | undefined };
}

export interface TestEngine {
  /** For the suite's title; says why when the engine is skipped. */
  readonly name: string;
  readonly engine: Engine;
  readonly skip: boolean;
  create(this: void): Promise<TestDatabase>;
}

/** Loop a contract suite over these. PostgreSQL runs when TEST_DATABASE_URL names a server with pgvector. */
export const testEngines: readonly TestEngine[] = [
  {
    name: 'SQLite',
    engine: 'sqlite',
    skip: false,
    create: () => Promise.resolve({ env: { DATABASE_URL: undefined }, [Symbol.asyncDispose]: () => Promise.resolve() }),
  },
  {
    name: serverUrl ? 'PostgreSQL' : 'PostgreSQL (skipped: TEST_DATABASE_URL is not set)',
    engine: 'postgres',
    skip: !serverUrl,
    async create() {
      const name = `answergraph_test_${randomUUID().replaceAll('-', '')}`;
      await administer(`create database ${name}`);
      const url = new URL(serverUrl ?? '');
      url.pathname = name;
      return {
        env: { DATABASE_URL: url.href },
        [Symbol.asyncDispose]: () => administer(`drop database ${name} with (force)`),
      };
    },
  },
];

async function administer(statement: string): Promise<void> {
  const client = new pg.Client(serverUrl);
  await client.connect();
  await client.query(statement).finally(() => client.end());
}
