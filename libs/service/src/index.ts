export { Admission } from './admission.ts';
export { callerHeader } from './caller-signer.ts';
export { hasRole, operator, requireRole, type Caller, type KeyRole } from './caller.ts';
export { cleanText } from './clean-text.ts';
export { endOfTurn } from './end-of-turn.ts';
export { Fault, faultCodes, isFaultCode, toFault } from './fault.ts';
export { perRequest, type RequestContext, type SubscriptionContext } from './graphql/context.ts';
export { formatFault, isUserFault, toGraphqlError, withUserErrors, type UserError } from './graphql/errors.ts';
export { checkFirst, readPage, type Page, type PageArguments } from './graphql/paging.ts';
export { jsonLinesType } from './graphql/subgraph-routes.ts';
export type { Operation, Outcome } from './graphql/subgraph.ts';
export { readTypeDefs } from './graphql/type-defs.ts';
export { readText, sendJson, sendText } from './http/body.ts';
export { serveRoute, type Route } from './http/route.ts';
export type { HttpHandler } from './http/server.ts';
export { closeSignal, sendStream } from './http/streams.ts';
export {
  checkCount,
  checkInput,
  checkLength,
  checkName,
  checkQuestion,
  maxAnswerLength,
  maxNameLength,
  maxQuestionLength,
} from './input.ts';
export type { Log } from './log.ts';
export { repeat } from './repeat.ts';
export { tooSlow, unreachable, type CallOptions, type RpcClient } from './rpc/client.ts';
export { implement, type RpcBinding } from './rpc/server.ts';
export { Runtime, type Listen, type RunningService } from './runtime.ts';
export { serviceNames, type Host, type Service, type ServiceName, type StartService } from './service.ts';
export { listSetting, readSettings, secretsSetting, type Environment } from './settings.ts';
export { counter, watchQueue } from './telemetry/metrics.ts';
export { currentRequestId, observe, outgoingCarrier, requestIdHeader, type Observation } from './telemetry/observe.ts';
export { startTelemetry } from './telemetry/start-telemetry.ts';
