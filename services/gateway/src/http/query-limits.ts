import { Fault } from '@answergraph/service';
import {
  getArgumentValues,
  getNamedType,
  isObjectType,
  Kind,
  visit,
  type DocumentNode,
  type FieldNode,
  type GraphQLNamedType,
  type GraphQLSchema,
  type OperationDefinitionNode,
  type SelectionSetNode,
} from 'graphql';

export const queryLimits = { tokens: 100_000, selections: 500, depth: 16, cost: 500_000 } as const;

/** A field costs 1, but for those that run a model or walk the whole schema. */
const rootFieldCost = 2_500;
const heavyFieldCost = 25_000;
const heavyFields = new Set(['ask', '__schema']);

interface Size {
  readonly depth: number;
  readonly cost: number;
}

/** Comes before validation, whose time grows with the square of the number of selections. */
export function checkSelectionCount(document: DocumentNode): void {
  let count = 0;
  visit(document, { SelectionSet: ({ selections }) => void (count += selections.length) });
  if (count > queryLimits.selections) {
    throw new Fault(
      'QUERY_TOO_COMPLEX',
      `The query selects ${count} fields and fragments; the limit is ${queryLimits.selections}.`,
    );
  }
}

/** Refuses a valid operation that nests too deeply or could return too much. `first` multiplies what is below it. */
export function checkCost(
  schema: GraphQLSchema,
  document: DocumentNode,
  operation: OperationDefinitionNode,
  variables: Record<string, unknown>,
): void {
  const root = schema.getRootType(operation.operation);
  const fragmentSizes = new Map<string, Size>();

  function sizeOfField(node: FieldNode, parent: GraphQLNamedType | null | undefined): Size {
    const name = node.name.value;
    const ownCost = parent !== root ? 1 : heavyFields.has(name) ? heavyFieldCost : rootFieldCost;
    const field = isObjectType(parent) ? parent.getFields()[name] : undefined;
    if (!field || !node.selectionSet) return { depth: 1, cost: ownCost };
    const { first, input } = getArgumentValues(field, node, variables) as {
      first?: number;
      input?: { first?: number };
    };
    const below = sizeOfSet(node.selectionSet, getNamedType(field.type));
    return {
      depth: below.depth + 1,
      cost: ownCost + Math.min(Math.max(first ?? input?.first ?? 1, 1), 1_000) * below.cost,
    };
  }

  function sizeOfFragment(name: string): Size {
    const known = fragmentSizes.get(name);
    if (known) return known;
    const fragment = document.definitions.find(
      (node) => node.kind === Kind.FRAGMENT_DEFINITION && node.name.value === name,
    );
    if (fragment?.kind !== Kind.FRAGMENT_DEFINITION) return { depth: 0, cost: 0 };
    const size = sizeOfSet(fragment.selectionSet, schema.getType(fragment.typeCondition.name.value));
    fragmentSizes.set(name, size);
    return size;
  }

  function sizeOfSet({ selections }: SelectionSetNode, parent: GraphQLNamedType | null | undefined): Size {
    const sizes = selections.map((node) => {
      if (node.kind === Kind.FIELD) return sizeOfField(node, parent);
      if (node.kind === Kind.FRAGMENT_SPREAD) return sizeOfFragment(node.name.value);
      return sizeOfSet(node.selectionSet, node.typeCondition ? schema.getType(node.typeCondition.name.value) : parent);
    });
    return {
      depth: Math.max(...sizes.map((size) => size.depth)),
      cost: sizes.reduce((sum, size) => sum + size.cost, 0),
    };
  }

  const { depth, cost } = sizeOfSet(operation.selectionSet, root);
  if (depth > queryLimits.depth) {
    throw new Fault('QUERY_TOO_COMPLEX', `The query nests ${depth} fields deep; the limit is ${queryLimits.depth}.`);
  }
  if (cost > queryLimits.cost) {
    throw new Fault(
      'QUERY_TOO_COMPLEX',
      `The query costs ${cost}; the limit is ${queryLimits.cost}. Ask for smaller pages or fewer fields.`,
    );
  }
}
