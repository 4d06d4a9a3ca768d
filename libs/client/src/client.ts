import { present } from './errors.ts';
import * as api from './generated/operations.ts';
import { Transport, type RequestOptions, type UploadTarget } from './transport.ts';
import { waitForJob, type WaitOptions } from './wait-for-job.ts';

export type AskResult = NonNullable<api.AskQuery['ask']>;
export type Learning = NonNullable<api.IngestQuestionAnswersMutation['ingestQuestionAnswers']>['results'][number];

/** A mutation's input with the file itself, which is streamed ahead of it. */
export type WithFile<Input> = Omit<Input, 'file'> & { readonly file: File };

/** The common operations, typed. Any other goes through `request`. */
export class Client extends Transport {
  async ask(input: api.AskInput, options?: RequestOptions): Promise<AskResult> {
    return present((await this.request(api.AskDocument, { input }, options)).ask);
  }

  async compatibility(input: api.CompatibilityInput, options?: RequestOptions): Promise<api.CompatibilityFragment> {
    return present((await this.request(api.CheckCompatibilityDocument, { input }, options)).compatibility);
  }

  async submitQuestion(input: api.SubmitQuestionInput, options?: RequestOptions): Promise<api.QuestionFragment> {
    return present((await this.request(api.SubmitQuestionDocument, { input }, options)).submitQuestion?.question);
  }

  async followUpQuestion(id: string, text: string, options?: RequestOptions): Promise<api.QuestionFragment> {
    const { followUpQuestion } = await this.request(api.FollowUpQuestionDocument, { id, text }, options);
    return present(followUpQuestion?.question);
  }

  async ingestQuestionAnswers(
    pairs: api.QuestionAnswerInput[],
    options?: RequestOptions,
  ): Promise<readonly Learning[]> {
    const { ingestQuestionAnswers } = await this.request(api.IngestQuestionAnswersDocument, { pairs }, options);
    return present(ingestQuestionAnswers).results;
  }

  /** Gives the id for `waitForIngestion`. */
  async ingestDocument(manual: WithFile<api.IngestDocumentInput>, options?: RequestOptions): Promise<string> {
    const input = { ...manual, file: await this.fileInput('manuals', manual.file, options) };
    return present((await this.request(api.IngestDocumentDocument, { input }, options)).ingestDocument?.ingestion).id;
  }

  waitForIngestion(id: string, options?: WaitOptions<api.IngestionFragment>): Promise<api.IngestionFragment> {
    return waitForJob(async () => (await this.request(api.ReadIngestionDocument, { id }, options)).ingestion, options);
  }

  /** Gives the id for `waitForImport`. */
  async ingestCompatibilityList(
    list: WithFile<api.IngestCompatibilityListInput>,
    options?: RequestOptions,
  ): Promise<string> {
    const input = { ...list, file: await this.fileInput('fitment', list.file, options) };
    const { ingestCompatibilityList } = await this.request(api.IngestCompatibilityListDocument, { input }, options);
    return present(ingestCompatibilityList?.fitmentImport).id;
  }

  waitForImport(id: string, options?: WaitOptions<api.FitmentImportFragment>): Promise<api.FitmentImportFragment> {
    const read = async () => (await this.request(api.ReadFitmentImportDocument, { id }, options)).fitmentImport;
    return waitForJob(read, options);
  }

  /** Uploads a file, and gives what a mutation takes in its place. */
  async fileInput(target: UploadTarget, file: File, options?: RequestOptions): Promise<api.FileInput> {
    return { name: file.name, upload: await this.upload(target, file, options) };
  }
}
