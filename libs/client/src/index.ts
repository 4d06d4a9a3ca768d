export { AnswergraphError, Client, type ClientOptions, type GraphqlResponse, type ResponseError } from './client.ts';
export { waitForJob, type JobStatus } from './wait-for-job.ts';
