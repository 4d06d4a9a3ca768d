import * as fc from 'fast-check';
import { buildSchema, execute, parse, type GraphQLObjectType } from 'graphql';
import { expect, it } from 'vitest';
import { Executor } from './executor.ts';

const schema = buildSchema(`
  type Query { part(name: String = "plain"): Part }
  type Mutation { part: Part }
  type Part { name: String!, next: Part, parts: [Part!]!, broken: String, vital: String! }
`);
let wasCompiled = false;
const resolvers = {
  part: (_: unknown, { name = '' }, __: unknown, { path }: { path: object }) => {
    // Only graphql-js names the type in a path.
    wasCompiled = !('typename' in path);
    return { name };
  },
  next: async ({ name }: { name: string }) => ({ name: `${name}+` }),
  parts: async () => [{ name: 'a' }, { name: 'b' }],
  broken: () => Promise.reject(new Error('It is broken.')),
};
for (const type of ['Query', 'Mutation', 'Part'])
  for (const field of Object.values((schema.getType(type) as GraphQLObjectType).getFields()))
    field.resolve = resolvers[field.name as keyof typeof resolvers] as never;

const asSent = (result: unknown) => JSON.parse(JSON.stringify(result));

/** Gives whether it ended up compiled, having checked each result against graphql-js. */
async function runOften(query: string, variables?: Record<string, unknown>): Promise<boolean> {
  const [executor, document] = [new Executor(schema), parse(query)];
  const expected = asSent(await execute({ schema, document, variableValues: variables }));
  for (let run = 0; run < 3; run++) expect(asSent(await executor.run({ document, variables }, {}))).toEqual(expected);
  return wasCompiled;
}

it.each([
  '{ part { name next { name } parts { __typename name } } }',
  '{ part { name broken } }',
  '{ part { name next { vital } } }',
  'query ($skip: Boolean = true) { part { ...names } } fragment names on Part { name next @skip(if: $skip) { name } }',
])('compiles %s, with the same result', async (query) => {
  expect(await runOften(query)).toBe(true);
});

it("keeps a caller's text as text in the compiled code", async () => {
  const text = fc.string({ unit: fc.constantFrom('"', "'", '`', '\\', '${', '}', '\n', '\u2028', '*/', 'a') });
  await fc.assert(
    fc.asyncProperty(text, async (name) => {
      const literal = JSON.stringify(name);
      const query = `query ($a: String, $b: String = ${literal}) { part(name: ${literal}) { name } a: part(name: $a) { name } b: part(name: $b) { name } }`;
      expect(await runOften(query, { a: name })).toBe(true);
    }),
    { seed: 1, numRuns: 50 },
  );
});

it('interprets mutations, special names, and fragments that multiply', async () => {
  const doubling = Array.from(
    { length: 8 },
    (_, at) => `fragment f${at} on Part { a: next { ...f${at + 1} } b: next { ...f${at + 1} } }`,
  );
  for (const query of [
    'mutation { part { name } }',
    '{ part { __proto__: next { name } } }',
    'query ($constructor: String) { part(name: $constructor) { name } }',
    `{ part { ...f0 } } ${doubling.join(' ')} fragment f8 on Part { name }`,
  ])
    expect(await runOften(query)).toBe(false);
});

it('refuses a name that is not that of the compiled operation', async () => {
  const [executor, document] = [new Executor(schema), parse('query One { part { name } }')];
  for (let run = 0; run < 2; run++) await executor.run({ document }, {});
  for (let run = 0; run < 3; run++)
    expect((await executor.run({ document, operationName: 'Two' }, {})).errors?.[0]?.message).toContain('Unknown');
});
