export { Client, type AskResult, type Learning, type WithFile } from './client.ts';
export { AnswergraphError, present, type ResponseError } from './errors.ts';
export type {
  AskInput,
  CompatibilityFragment as Compatibility,
  CompatibilityInput,
  FitmentImportFragment as FitmentImport,
  IngestionFragment as Ingestion,
  QuestionAnswerInput,
  QuestionFragment as Question,
  Verdict,
} from './generated/operations.ts';
export {
  Transport,
  type ClientOptions,
  type GraphqlResponse,
  type Operation,
  type RequestOptions,
} from './transport.ts';
export { waitForJob, type JobStatus, type WaitOptions } from './wait-for-job.ts';
export { verifyWebhook, type WebhookEvent, type WebhookJob, type WebhookQuestion } from './webhooks.ts';
