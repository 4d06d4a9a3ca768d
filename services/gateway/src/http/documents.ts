import { Fault } from '@answergraph/service';
import { GraphQLError, parse, validate, type DocumentNode, type GraphQLSchema } from 'graphql';
import { LRUCache } from 'lru-cache';
import { checkSelectionCount, queryLimits } from './query-limits.ts';

export function withCode(error: GraphQLError, code: string): GraphQLError {
  const { source, positions, path } = error;
  return new GraphQLError(error.message, { source, positions, path, extensions: { code } });
}

/** Parses and validates each query text once. */
export class Documents {
  readonly #schema: GraphQLSchema;
  readonly #valid = new LRUCache<string, DocumentNode>({
    max: 2_000,
    maxSize: 2 ** 20,
    sizeCalculation: (_, query) => query.length,
  });

  constructor(schema: GraphQLSchema) {
    this.#schema = schema;
  }

  /** Gives the document or GraphQL's objections to it. Throws a Fault when it is past a limit. */
  read(query: string): DocumentNode | GraphQLError[] {
    const known = this.#valid.get(query);
    if (known) return known;
    try {
      const document = parse(query, { maxTokens: queryLimits.tokens });
      checkSelectionCount(document);
      const errors = validate(this.#schema, document, undefined, { maxErrors: 20 });
      if (errors.length > 0) return errors.map((error) => withCode(error, 'GRAPHQL_VALIDATION_FAILED'));
      this.#valid.set(query, document);
      return document;
    } catch (error) {
      if (error instanceof GraphQLError) return [withCode(error, 'GRAPHQL_PARSE_FAILED')];
      if (error instanceof RangeError) throw new Fault('QUERY_TOO_COMPLEX', 'The query nests too deeply to be read.');
      throw error;
    }
  }
}
