import {
  findBreakingChanges,
  isEnumType,
  isIntrospectionType,
  isNonNullType,
  isSpecifiedScalarType,
  type GraphQLArgument,
  type GraphQLEnumValue,
  type GraphQLField,
  type GraphQLInputField,
  type GraphQLNamedType,
  type GraphQLSchema,
} from 'graphql';

type Member =
  GraphQLNamedType | GraphQLField<unknown, unknown> | GraphQLInputField | GraphQLArgument | GraphQLEnumValue;

/** Every type, field, argument and enum value, by its schema coordinate, such as Query.ask(input:). */
function* membersOf(schema: GraphQLSchema): Generator<[string, Member]> {
  for (const type of Object.values(schema.getTypeMap())) {
    if (isIntrospectionType(type) || isSpecifiedScalarType(type)) continue;
    yield [type.name, type];
    if (isEnumType(type)) for (const value of type.getValues()) yield [`${type.name}.${value.name}`, value];
    if (!('getFields' in type)) continue;
    for (const field of Object.values(type.getFields()) as (GraphQLField<unknown, unknown> | GraphQLInputField)[]) {
      yield [`${type.name}.${field.name}`, field];
      if ('args' in field) for (const arg of field.args) yield [`${type.name}.${field.name}(${arg.name}:)`, arg];
    }
  }
}

export function findUndescribed(schema: GraphQLSchema): string[] {
  return [...membersOf(schema)].filter(([, { description }]) => !description?.trim()).map(([name]) => name);
}

export function findSchemaBreaks(released: GraphQLSchema, current: GraphQLSchema): string[] {
  const now = new Map(membersOf(current));
  // findBreakingChanges passes over a lost default, though every client that relied on it is then refused.
  const madeRequired = [...membersOf(released)].filter(([name, before]) => {
    const after = now.get(name);
    if (!('defaultValue' in before) || before.defaultValue === undefined || !after) return false;
    return 'defaultValue' in after && after.defaultValue === undefined && isNonNullType(after.type);
  });
  return [
    ...findBreakingChanges(released, current).map(({ description }) => description),
    ...madeRequired.map(([name]) => `${name} lost its default, and so became required.`),
  ];
}
