import { setTimeout as sleep } from 'node:timers/promises';
import { AnswergraphError, waitForJob, type Client } from '@answergraph/client';
import { sendManual } from '../support/system.ts';

const passingCodes = ['SERVICE_UNAVAILABLE', 'DEADLINE_EXCEEDED', 'MODEL_LOADING', 'OVERLOADED', 'STORAGE_FULL'];
const parts = [
  'valve',
  'hose',
  'piston',
  'gasket',
  'nozzle',
  'filter',
  'tank',
  'gauge',
  'seal',
  'rotor',
  'pipe',
  'clamp',
];
const listRows = 300;

/** Every passage states the release, so an answer from a half-replaced manual would show two numbers. */
const manualOf = (release: number) =>
  parts.map((part) => `## The ${part}\n\nSet the pressure of the ${part} to ${release} bar before use.`).join('\n\n');

/** Mixed reads and writes that remember what was acknowledged, and note each broken promise in `violations`. */
export class Workload {
  readonly violations: string[] = [];
  /** The code of each request that failed in a way that may be retried. */
  readonly failures: string[] = [];
  readonly counts = { requests: 0, releases: 0, deletions: 0, pairs: 0, lists: 0, questions: 0, answersChecked: 0 };
  readonly #client: () => Client;
  readonly #finalChecks: (() => Promise<void>)[] = [];
  readonly #loops: Promise<void>[];
  /** For the manual that is replaced again and again. */
  readonly #releases = { acknowledged: [] as number[], unacknowledged: [] as number[], published: 0 };
  #isRunning = true;
  #serial = 0;

  constructor(client: () => Client) {
    this.#client = client;
    const steps = [
      () => this.#replaceManual(),
      () => this.#askReplaced(),
      () => this.#addAndDeleteManual(),
      () => this.#learnPair(),
      () => this.#importList(),
      () => this.#askAndAnswer(),
    ];
    this.#loops = steps.map(async (step) => {
      while (this.#isRunning) {
        await step().catch((error) => this.violations.push(`${String(step)}: ${error.code} ${error.message}`));
        await sleep(100);
      }
    });
  }

  /** Ends the load, then checks that all that was acknowledged is there, once. */
  async finish(): Promise<void> {
    this.#isRunning = false;
    await Promise.all(this.#loops);
    for (const check of this.#finalChecks) await check();
    const { acknowledged, unacknowledged } = this.#releases;
    const { document } = await this.#request('{ document(key: "pump") { version } }');
    const surplus = (document?.version ?? 0) - acknowledged.length;
    this.#check(
      surplus >= 0 && surplus <= unacknowledged.length,
      `${acknowledged.length} releases made version ${document?.version}`,
    );
  }

  async #replaceManual(): Promise<void> {
    const release = ++this.#serial;
    this.#releases.unacknowledged.push(release);
    const id = await this.#once((client) => sendManual(client, 'pump', manualOf(release)));
    if (!id) return;
    this.#releases.acknowledged.push(this.#releases.unacknowledged.pop()!);
    await this.#waitFor('ingestion', id);
    this.#releases.published = release;
    this.counts.releases++;
  }

  async #askReplaced(): Promise<void> {
    const { published, unacknowledged } = this.#releases;
    const seen = await this.#releasesAnswering('pump');
    const isCurrent = seen.length === 1 && (seen[0]! >= published || unacknowledged.includes(seen[0]!));
    this.#check(
      isCurrent || (published === 0 && seen.length === 0),
      `answers from releases [${seen.join()}] after ${published} was published`,
    );
    if (isCurrent) this.counts.answersChecked++;
  }

  async #addAndDeleteManual(): Promise<void> {
    const serial = ++this.#serial;
    const key = `short-lived-${serial}`;
    const id = await this.#once((client) => sendManual(client, key, manualOf(serial)));
    if (!id) return;
    // Half of them are deleted while they are being ingested.
    if (this.counts.deletions++ % 2 === 0) await this.#waitFor('ingestion', id);
    await this.#request('mutation ($key: String!) { deleteDocument(key: $key) { deletedKey } }', { key });
    await this.#nowAndAtTheEnd(async () =>
      this.#check((await this.#releasesAnswering(key)).length === 0, `${key} answers after its deletion`),
    );
  }

  async #learnPair(): Promise<void> {
    const sku = `PART-${++this.#serial}`;
    const pairs = [{ id: sku, product: { sku }, question: 'Does it fit a 2016 Ford Focus?', answer: 'Yes, it fits.' }];
    await this.#request(
      'mutation ($pairs: [QuestionAnswerInput!]!) { ingestQuestionAnswers(input: { pairs: $pairs }) { userErrors { code message } } }',
      { pairs },
    );
    this.counts.pairs++;
    await this.#nowAndAtTheEnd(() => this.#checkOneFact(sku));
  }

  async #importList(): Promise<void> {
    const key = `LIST-${++this.#serial}`;
    const text = [
      'SKU,Make,Model,Year',
      ...Array.from({ length: listRows }, (_, row) => `${key}-${row},Ford,Focus,2016`),
    ].join('\n');
    const mutation =
      'mutation ($input: IngestCompatibilityListInput!) { ingestCompatibilityList(input: $input) { fitmentImport { id } userErrors { code message } } }';
    const reply = await this.#once((client) =>
      client.request<any>(mutation, { input: { key, file: { name: 'list.csv', text } } }),
    );
    if (!reply) return;
    await this.#waitFor('fitmentImport', reply.ingestCompatibilityList.fitmentImport.id);
    this.counts.lists++;
    for (const row of [0, listRows - 1]) await this.#nowAndAtTheEnd(() => this.#checkOneFact(`${key}-${row}`));
  }

  /** A shopper asks, a person answers, and the answer becomes one fact. */
  async #askAndAnswer(): Promise<void> {
    const sku = `ASKED-${++this.#serial}`;
    const submit = async (): Promise<string> => {
      const mutation =
        'mutation ($input: SubmitQuestionInput!) { submitQuestion(input: $input) { question { id } userErrors { code message } } }';
      const input = { externalId: sku, sku, text: 'Does it fit a 2016 Ford Focus?' };
      return (await this.#request(mutation, { input })).submitQuestion.question.id;
    };
    const id = await submit();
    await this.#request(
      'mutation ($id: ID!) { answerQuestion(id: $id, answer: "Yes, it fits.") { userErrors { code message } } }',
      { id },
    );
    const read = async () =>
      (await this.#request('query ($id: ID!) { question(id: $id) { reply lesson { pending } } }', { id })).question;
    while ((await read()).lesson.pending) await sleep(100);
    this.counts.questions++;
    await this.#nowAndAtTheEnd(async () => {
      this.#check((await submit()) === id, `${sku} was submitted twice`);
      this.#check((await read()).reply === 'Yes, it fits.', `${sku} lost its reply`);
      await this.#checkOneFact(sku);
    });
  }

  async #checkOneFact(sku: string): Promise<void> {
    const query =
      'query ($sku: String!) { compatibility(input: { sku: $sku, item: { model: "Focus", year: 2016 } }) { verdict evidence { id } } }';
    const { verdict, evidence } = (await this.#request(query, { sku })).compatibility;
    this.#check(verdict === 'FITS' && evidence.length === 1, `${sku} is ${verdict} on ${evidence.length} facts`);
  }

  async #releasesAnswering(key: string): Promise<number[]> {
    const query =
      'query ($key: String!) { ask(input: { question: "What pressure do I set?", documentKeys: [$key], includeUncertain: true }) { answers { text } } }';
    const { answers } = (await this.#request(query, { key })).ask;
    return [...new Set<number>(answers.map(({ text }: any) => Number(/(\d+) bar/.exec(text)?.[1])))];
  }

  #waitFor(job: string, id: string): Promise<unknown> {
    return waitForJob(
      async () =>
        (await this.#request(`query ($id: ID!) { job: ${job}(id: $id) { state error errorCode } }`, { id })).job,
    );
  }

  #nowAndAtTheEnd(check: () => Promise<void>): Promise<void> {
    this.#finalChecks.push(check);
    return check();
  }

  #check(holds: boolean, violation: string): void {
    if (!holds) this.violations.push(violation);
  }

  /** For requests that are safe to repeat. */
  async #request(query: string, variables?: object): Promise<any> {
    for (;;) {
      const data = await this.#once((client) => client.request(query, variables));
      if (data) return data;
    }
  }

  async #once<Result>(send: (client: Client) => Promise<Result>): Promise<Result | undefined> {
    this.counts.requests++;
    try {
      return await send(this.#client());
    } catch (error) {
      if (!(error instanceof AnswergraphError && passingCodes.includes(error.code))) throw error;
      this.failures.push(`${error.code}: ${error.message}`);
      return sleep(250, undefined);
    }
  }
}
