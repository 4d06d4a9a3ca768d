import { GraphQLError, type GraphQLFormattedError } from 'graphql';
import { Fault, toFault } from '../fault.ts';
import type { Log } from '../log.ts';

export interface UserError {
  readonly code: string;
  readonly message: string;
  readonly field: readonly string[] | null;
}

function toUserError({ code, message, field }: Fault): UserError {
  return { code, message, field: field ?? null };
}

export function isUserFault(error: unknown): error is Fault {
  return error instanceof Fault && (error.kind === 'invalid' || error.kind === 'tooLarge');
}

/** Runs a mutation. A fault in its input goes into `userErrors`, beside `refused`; other faults stay top-level errors. */
export async function withUserErrors<Done extends object, Refused extends object>(
  refused: Refused,
  mutate: () => Promise<Done>,
): Promise<(Done | Refused) & { userErrors: readonly UserError[] }> {
  try {
    return { userErrors: [], ...(await mutate()) };
  } catch (error) {
    if (isUserFault(error)) return { ...refused, userErrors: [toUserError(error)] };
    throw error;
  }
}

export function formatFault({ code, message, field, kind }: Fault): GraphQLFormattedError {
  return { message, extensions: { code, ...(field && { field }), ...(kind === 'retry' && { retryable: true }) } };
}

export function toGraphqlError(fault: Fault): GraphQLError {
  return new GraphQLError(fault.message, { extensions: formatFault(fault).extensions });
}

/** GraphQL's own complaints about a request pass as they are; whatever a resolver threw becomes a Fault. */
export function formatError(formatted: GraphQLFormattedError, error: unknown, log: Log): GraphQLFormattedError {
  let cause = error;
  while (cause instanceof GraphQLError && cause.originalError) cause = cause.originalError;
  return cause instanceof GraphQLError ? formatted : { ...formatted, ...formatFault(toFault(cause, log)) };
}
