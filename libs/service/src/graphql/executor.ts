import {
  execute,
  getOperationAST,
  GraphQLError,
  Kind,
  OperationTypeNode,
  visit,
  type DocumentNode,
  type ExecutionResult,
  type GraphQLSchema,
  type SelectionSetNode,
} from 'graphql';
import type { CompiledQuery } from 'graphql-jit';
import { LRUCache } from 'lru-cache';

export interface ValidOperation {
  /** The same object each time that the same text is sent. */
  readonly document: DocumentNode;
  readonly operationName?: string | undefined;
  readonly variables?: Record<string, unknown> | undefined;
}

/** Compiling takes time and memory for every selection, with fragments written out. */
const maxSelections = 200;
const maxCharacters = 10_000;

/** Interprets an operation, and compiles a small query that comes again, which then takes a fraction of the time. */
export class Executor {
  readonly #schema: GraphQLSchema;
  readonly #seen = new WeakSet<DocumentNode>();
  readonly #interpreted = new WeakSet<DocumentNode>();
  readonly #compiled = new LRUCache<DocumentNode, CompiledQuery>({ max: 200 });

  constructor(schema: GraphQLSchema) {
    this.#schema = schema;
  }

  async run(operation: ValidOperation, contextValue: object): Promise<ExecutionResult> {
    const { document, operationName, variables } = operation;
    if (!this.#interpreted.has(document) && getOperationAST(document, operationName)) {
      const compiled = this.#compiled.get(document);
      if (compiled) return withUsualErrors(await compiled.query(undefined, contextValue, variables));
      // One that was pushed out must come twice again.
      if (this.#seen.delete(document)) return this.#compile(document).then(() => this.run(operation, contextValue));
      this.#seen.add(document);
    }
    return execute({ schema: this.#schema, document, operationName, variableValues: variables, contextValue });
  }

  async #compile(document: DocumentNode): Promise<void> {
    if (isCompilable(document)) {
      const { compileQuery, isCompiledQuery } = await import('graphql-jit');
      const compiled = compileQuery(this.#schema, document);
      if (isCompiledQuery(compiled)) return void this.#compiled.set(document, compiled);
    }
    this.#interpreted.add(document);
  }
}

/** graphql-jit's errors lack `extensions`, without which Apollo Server cannot format them. */
function withUsualErrors(result: ExecutionResult): ExecutionResult {
  if (!result.errors) return result;
  const errors = result.errors.map(({ message, locations, path, originalError }) =>
    Object.assign(new GraphQLError(message, { path, originalError }), { locations }),
  );
  return { ...result, errors };
}

/** A document of one query, within the limits. */
function isCompilable(document: DocumentNode): boolean {
  const operation = getOperationAST(document);
  if (operation?.operation !== OperationTypeNode.QUERY || (document.loc?.end ?? 0) > maxCharacters) return false;
  const fragments = new Map(
    document.definitions.flatMap((node) =>
      node.kind === Kind.FRAGMENT_DEFINITION ? [[node.name.value, node] as const] : [],
    ),
  );
  let selections = 0;
  const isSmall = (set: SelectionSetNode | undefined): boolean =>
    (set?.selections ?? []).every((node) => {
      const inner = node.kind === Kind.FRAGMENT_SPREAD ? fragments.get(node.name.value) : node;
      return ++selections <= maxSelections && isSmall(inner?.selectionSet);
    });
  return isSmall(operation.selectionSet) && hasPlainNames(document);
}

/**
 * A caller's aliases and variables become property names in the compiled code, where `__proto__` or `constructor` mean
 * something else. Federation's `_entities` is left out too: a list whose items fail one by one can come out of order.
 */
function hasPlainNames(document: DocumentNode): boolean {
  let isPlain = true;
  visit(document, {
    Name({ value }) {
      if ((value.startsWith('_') && value !== '__typename') || value in Object.prototype) isPlain = false;
    },
  });
  return isPlain;
}
