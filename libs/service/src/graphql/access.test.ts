import { buildSchema, graphql } from 'graphql';
import { expect, it } from 'vitest';
import { newCaller } from '../testing.ts';
import { enforceRoles } from './access.ts';

function guarded(types: string) {
  const schema = buildSchema(`
    enum Role { STOREFRONT PARTNER ADMIN }
    directive @allow(role: Role!, orNull: Boolean! = false) on OBJECT | FIELD_DEFINITION
    ${types}`);
  enforceRoles(schema);
  return schema;
}

it('refuses to start with a field that names no role', () => {
  expect(() => guarded('type Query { a: A @allow(role: ADMIN) } type A { b: Int }')).toThrow('A.b does not say');
  expect(() => guarded('type Query @allow(role: STOREFRONT) { a: Int }')).toThrow('Query.a does not say');
});

it.each([
  ['STOREFRONT', { open: 1, hidden: null, closed: null }, 1],
  ['PARTNER', { open: 1, hidden: 2, closed: null }, 1],
  ['ADMIN', { open: 1, hidden: 2, closed: 3 }, 0],
] as const)('shows %s what its role allows', async (role, a, errorCount) => {
  const schema = guarded(`
    type Query { a: A @allow(role: STOREFRONT) }
    type A @allow(role: STOREFRONT) { open: Int, hidden: Int @allow(role: PARTNER, orNull: true), closed: Int @allow(role: ADMIN) }`);
  const { data, errors = [] } = await graphql({
    schema,
    source: '{ a { open hidden closed } }',
    rootValue: { a: { open: 1, hidden: 2, closed: 3 } },
    contextValue: { caller: newCaller(role) },
  });
  expect(data).toEqual({ a });
  expect(errors).toHaveLength(errorCount);
});
