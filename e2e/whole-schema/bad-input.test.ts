import { testEngines } from '@answergraph/database/testing';
import { describe, expect, it } from 'vitest';
import { useSystem } from '../support/system.ts';
import { schemaOf, valuesWith } from './full-store.ts';
import { operationsOf, type Values } from './operations.ts';

const texts = {
  'a million characters': 'Serve no Gol? '.repeat(72_000),
  'NUL, quotes and markup': `\0'"); drop table keys; -- <b>%_\\ {?s ?p ?o} $1`,
  nothing: '',
};

/** The text in every free argument, then in each name in turn. */
function* valuesOf(text: string): Generator<Values> {
  const usual = valuesWith();
  yield { ...usual, text, id: text };
  for (const [name, value] of Object.entries(usual.named))
    if (typeof value === 'string') yield { ...usual, named: { ...usual.named, [name]: text } };
}

for (const engine of testEngines) {
  describe.skipIf(engine.skip)(`every root field on ${engine.name}`, () => {
    const system = useSystem(engine);

    it.each(Object.entries(texts))('answers %s briefly, and with no fault of ours', async (_, text) => {
      const { admin } = await system.newShop();
      const roots = operationsOf(await schemaOf(admin)).filter(({ coordinate }) =>
        /^(Query|Mutation)\./.test(coordinate),
      );
      const wrong = [];
      // Mutations first, so that the queries would show a text that was stored.
      for (const operation of roots.toReversed()) {
        for (const query of new Set(valuesOf(text).map((values) => operation.text(values)))) {
          const reply = JSON.stringify(await admin.send(query));
          if (reply.length > 20_000 || /"INTERNAL"|GRAPHQL_/.test(reply))
            wrong.push(`${operation.root}: ${reply.slice(0, 200)}`);
        }
      }
      expect(wrong).toEqual([]);
    });
  });
}
