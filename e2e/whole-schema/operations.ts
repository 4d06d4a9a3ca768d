import {
  getNamedType,
  getNullableType,
  isEnumType,
  isInputObjectType,
  isLeafType,
  isListType,
  isObjectType,
  isRequiredArgument,
  isRequiredInputField,
  type GraphQLField,
  type GraphQLInputType,
  type GraphQLSchema,
} from 'graphql';

type Field = GraphQLField<unknown, unknown>;

/** Values by the name of an argument or input field. An optional one is sent only when it is named here. */
export interface Values {
  readonly named: Readonly<Record<string, unknown>>;
  readonly id: string;
  readonly text: string;
}

export interface Operation {
  readonly kind: 'query' | 'mutation';
  readonly root: string;
  /** The field that is read, as Type.field. */
  readonly coordinate: string;
  readonly takesId: boolean;
  text(this: void, values: Values): string;
}

/** From each root field, one operation for every field that can be reached, by the shortest way. */
export function operationsOf(schema: GraphQLSchema): Operation[] {
  const roots = { query: schema.getQueryType()!, mutation: schema.getMutationType()! };
  return (['query', 'mutation'] as const).flatMap((kind) =>
    Object.values(roots[kind].getFields()).flatMap((root) => {
      const paths = [{ coordinate: `${roots[kind].name}.${root.name}`, fields: [root] }];
      const seen = new Set<unknown>();
      for (const { fields } of paths) {
        const type = getNamedType(fields.at(-1)!.type);
        if (!isObjectType(type) || seen.has(type)) continue;
        seen.add(type);
        for (const field of Object.values(type.getFields()))
          paths.push({ coordinate: `${type.name}.${field.name}`, fields: [...fields, field] });
      }
      // A leaf without arguments is read along with its parent.
      return paths
        .filter(({ fields }) => fields.length === 1 || !isPlainLeaf(fields.at(-1)!))
        .map(({ coordinate, fields }) => {
          const text = (values: Values) => `${kind} { ${selectionOf(fields, values)} }`;
          return {
            kind,
            root: root.name,
            coordinate,
            text,
            takesId: text({ named: {}, id: '<id>', text: '' }).includes('<id>'),
          };
        });
    }),
  );
}

const isPlainLeaf = (field: Field) => isLeafType(getNamedType(field.type)) && field.args.length === 0;

function selectionOf([field, ...below]: Field[], values: Values): string {
  const args = field!.args.flatMap((arg) => {
    if (arg.name === 'first') return ['first: 5'];
    return isRequiredArgument(arg) || arg.name in values.named ? [`${arg.name}: ${literalOf(arg, values)}`] : [];
  });
  const call = args.length > 0 ? `${field!.name}(${args.join(', ')})` : field!.name;
  const type = getNamedType(field!.type);
  if (isLeafType(type)) return call;
  if (below.length > 0) return `${call} { ${selectionOf(below, values)} }`;
  const leaves = isObjectType(type) ? Object.values(type.getFields()).filter(isPlainLeaf) : [];
  return `${call} { __typename ${leaves.map(({ name }) => name).join(' ')} }`;
}

function literalOf({ name, type }: { name: string; type: GraphQLInputType }, values: Values): string {
  const inner = getNullableType(type);
  if (isListType(inner)) return `[${literalOf({ name, type: inner.ofType }, values)}]`;
  if (isEnumType(inner)) return inner.getValues()[0]!.name;
  if (isInputObjectType(inner)) {
    const sent = Object.values(inner.getFields()).filter(
      (field) => isRequiredInputField(field) || `${inner.name}.${field.name}` in values.named,
    );
    return `{ ${sent.map((field) => `${field.name}: ${literalOf(field, values)}`).join(', ')} }`;
  }
  if (inner.name === 'ID') return JSON.stringify(values.id);
  const fallback = { String: values.text, Int: 1, Float: 0.9, Boolean: true }[inner.name];
  return JSON.stringify(typeof values.named[name] === typeof fallback ? values.named[name] : fallback);
}
