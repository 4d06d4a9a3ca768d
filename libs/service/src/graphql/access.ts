import { getDirective } from '@graphql-tools/utils';
import { defaultFieldResolver, isObjectType, type GraphQLField, type GraphQLSchema } from 'graphql';
import { hasRole, requireRole, type Role } from '../caller.ts';
import type { RequestContext } from './context.ts';

interface Allowance {
  readonly role: Role;
  readonly orNull: boolean;
}

/** Makes each field obey its @allow. Denied by default: a schema with a field that no @allow covers does not start. */
export function enforceRoles(schema: GraphQLSchema): void {
  const roots: unknown[] = [schema.getQueryType(), schema.getMutationType(), schema.getSubscriptionType()];
  const allowanceOf = (node: Parameters<typeof getDirective>[1]): Allowance | undefined =>
    getDirective(schema, node, 'allow')?.[0] as Allowance | undefined;

  for (const type of Object.values(schema.getTypeMap())) {
    // Names with an underscore are GraphQL's and federation's own; the entities they return are guarded field by field.
    if (!isObjectType(type) || type.name.startsWith('_')) continue;
    for (const field of Object.values(type.getFields())) {
      if (field.name.startsWith('_')) continue;
      const name = `${type.name}.${field.name}`;
      const allowance = allowanceOf(field) ?? (roots.includes(type) ? undefined : allowanceOf(type));
      if (!allowance) throw new Error(`${name} does not say which role may read it. Add @allow.`);
      // Whoever got past a store's root field has at least the storefront role.
      if (allowance.role !== 'STOREFRONT' || roots.includes(type)) guard(field, name, allowance);
    }
  }
}

function guard(field: GraphQLField<unknown, RequestContext>, name: string, { role, orNull }: Allowance): void {
  // A subscription is refused before it begins, not at its first event.
  const step = field.subscribe ? 'subscribe' : 'resolve';
  const resolve = field[step] ?? defaultFieldResolver;
  field[step] = (source, args, context, info) => {
    if (orNull && !hasRole(context.caller, role)) return null;
    requireRole(context.caller, role, name);
    return resolve(source, args, context, info);
  };
}
