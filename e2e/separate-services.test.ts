import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { Client } from '@answergraph/client';
import { serviceNames, type ServiceName } from '@answergraph/service';
import * as grpc from '@grpc/grpc-js';
import { service as health } from 'grpc-health-check';
import { Agent, request } from 'undici';
import { afterAll, beforeAll, describe, expect, it, vi } from 'vitest';
import { listen } from './support/http.ts';
import { createKey, freePort, Server, temporaryFolder, type Env } from './support/processes.ts';
import { addManual, sendManual } from './support/system.ts';

const question = 'Does the quixotic lamp fit a 2016 Ford Focus?';
const bothGraphs = `{
  ask(input: { question: "How do I change the bulb?", sku: "LAMP" }) { answers { sentence } }
  compatibility(input: { sku: "LAMP", item: { model: "Focus", year: 2016 } }) { verdict }
  product(sku: "LAMP") { title documents { nodes { key } } }
}`;

describe('a process for each service on one data folder, with TLS between them', () => {
  const cleanUp = new AsyncDisposableStack();
  const servers = {} as Record<ServiceName, Server>;
  const metricsPorts = {} as Record<ServiceName, number>;
  const spans: any[] = [];
  let data: string, key: string, env: Env, client: Client, ca: Buffer, internal: Agent;

  const get = async (url: string, options = {}) => {
    const { statusCode, body } = await request(url, { dispatcher: internal, ...options });
    return { status: statusCode, text: await body.text() };
  };
  async function start(name: ServiceName) {
    const settings = { ...env, ANSWERGRAPH_METRICS_PORT: String((metricsPorts[name] ??= await freePort())) };
    const url = await (servers[name] = cleanUp.use(
      new Server(['serve', name, '--data', data, '--port', '0'], settings),
    )).url;
    await vi.waitUntil(async () => (await get(`${url}/readyz`)).status === 200, { timeout: 300_000, interval: 100 });
  }

  beforeAll(async () => {
    data = temporaryFolder(cleanUp);
    const [cert, privateKey] = [join(data, 'cert.pem'), join(data, 'key.pem')];
    const subject = ['-subj', '/CN=answergraph.internal', '-addext', 'subjectAltName=DNS:answergraph.internal'];
    execFileSync(
      'openssl',
      ['req', '-x509', '-newkey', 'rsa:2048', '-nodes', '-days', '1', '-out', cert, '-keyout', privateKey, ...subject],
      { stdio: 'ignore' },
    );
    ca = readFileSync(cert);
    internal = cleanUp.adopt(new Agent({ connect: { ca, servername: 'answergraph.internal' } }), (agent) =>
      agent.destroy(),
    );

    const collector = await listen(cleanUp, (incoming, response) => {
      void json(incoming).then(({ resourceSpans }: any) => {
        spans.push(
          ...resourceSpans.flatMap((resource: any) => resource.scopeSpans.flatMap((scope: any) => scope.spans)),
        );
        response.end('{}');
      });
    });
    env = {
      ANSWERGRAPH_TLS_CERT_FILE: cert,
      ANSWERGRAPH_TLS_KEY_FILE: privateKey,
      ANSWERGRAPH_TLS_CA_FILE: cert,
      ANSWERGRAPH_QUERY_TIMEOUT_MS: '5000',
      OTEL_EXPORTER_OTLP_ENDPOINT: collector,
      OTEL_BSP_SCHEDULE_DELAY: '200',
    };
    // The gateway first: it needs none of the others to start.
    for (const name of serviceNames.toReversed()) await start(name);
    key = await createKey(data, 'shop', 'admin');
    client = new Client({ url: await servers.gateway.url, key, retries: 0 });
    await addManual(client, 'lamp', '# Lamp\n\n## The bulb\n\nTo change the bulb, turn the cover to the left.', {
      skus: ['LAMP'],
    });
    await client.request(
      `mutation ($pairs: [QuestionAnswerInput!]!) { ingestQuestionAnswers(input: { pairs: $pairs }) { userErrors { code message } } }`,
      {
        pairs: [{ product: { sku: 'LAMP', title: 'Fog lamp' }, question, answer: 'Yes, it fits.' }],
      },
    );
  });
  afterAll(() => cleanUp.disposeAsync());

  it('resolves a product and the fit of a question across subgraphs', async () => {
    expect(await client.request(bothGraphs)).toEqual({
      ask: { answers: [{ sentence: 'To change the bulb, turn the cover to the left.' }] },
      compatibility: { verdict: 'FITS' },
      product: { title: 'Fog lamp', documents: { nodes: [{ key: 'lamp' }] } },
    });
    const fit = (text: string) =>
      client.request<any>(
        'query ($text: String!) { ask(input: { question: $text, sku: "LAMP" }) { compatibility { verdict } } }',
        { text },
      );
    expect((await fit(question)).ask.compatibility).toEqual({ verdict: 'FITS' });
    expect((await fit('How do I change the bulb?')).ask.compatibility).toBeNull();
  });

  it('passes a 3 MB manual through every hop, in base64 and streamed', async () => {
    const text = `# Horn\n\n<!-- ${'padding '.repeat(400_000)} -->\n\nThe horn sounds at 110 decibels.`;
    const files = [
      { base64: Buffer.from(text).toString('base64') },
      { upload: await client.upload('manuals', new Blob([text])) },
    ];
    for (const file of files) await addManual(client, 'horn', '', { file: { name: 'horn.md', ...file } });
    expect(await client.request('{ document(key: "horn") { version } }')).toEqual({ document: { version: 2 } });
  });

  it('follows a request through traces, logs and metrics, none of which holds its text or key', async () => {
    const response = await fetch(`${client.url}/graphql`, {
      method: 'POST',
      headers: { authorization: `Bearer ${key}`, 'content-type': 'application/json' },
      body: JSON.stringify({
        query: `query quixotic { ask(input: { question: "${question}", sku: "LAMP" }) { outcome compatibility { verdict } } }`,
      }),
    });
    const requestId = response.headers.get('x-request-id')!;
    const ofRequest = () => spans.filter((span) => JSON.stringify(span.attributes).includes(requestId));
    await expect
      .poll(() => ofRequest().map((span) => span.name))
      .toEqual(
        expect.arrayContaining([
          'gateway ask',
          'document-qa subgraph',
          'embedding embed',
          'compatibility-kg subgraph',
          'nlu readQuestion',
        ]),
      );
    expect(new Set(ofRequest().map((span) => span.traceId)).size).toBe(1);
    expect(JSON.parse(servers.gateway.log.find((line) => line.includes(requestId))!)).toMatchObject({
      operation: 'ask',
      code: 'OK',
    });

    const metrics = (
      await Promise.all(serviceNames.map((name) => get(`http://127.0.0.1:${metricsPorts[name]}/metrics`)))
    )
      .map(({ text }) => text)
      .join('\n');
    expect(metrics).toMatch(
      /answergraph_call_duration_seconds_count\{service="embedding",protocol="grpc",operation="rank",code="OK"\} [1-9]/,
    );
    expect(metrics).toMatch(/answergraph_asks_total\{outcome="ANSWERED"\} [1-9]/);
    expect(metrics).toMatch(/answergraph_verdicts_total\{verdict="FITS"\} [1-9]/);
    expect(metrics).toMatch(/answergraph_queue_depth\{service="document-qa",queue="jobs"\} \d/);
    expect(metrics).toMatch(/answergraph_queue_depth\{service="embedding",queue="\w+"\} \d/);
    const everything = [metrics, JSON.stringify(spans), ...serviceNames.flatMap((name) => servers[name].log)].join(
      '\n',
    );
    expect(everything).not.toMatch(new RegExp(`quixotic|${key}`));
  });

  it.each(serviceNames.filter((name) => name !== 'gateway'))(
    '%s refuses calls that the gateway did not sign, but tells anyone its health',
    async (name) => {
      const addresses = JSON.parse(readFileSync(join(data, 'addresses', `${name}.json`), 'utf8'));
      for (const headers of [
        { authorization: `Bearer ${key}` },
        { 'answergraph-caller': `any.ADMIN.${Date.now() + 9_999}.AAAA` },
      ]) {
        expect(
          await get(`${addresses.url}/graphql`, { method: 'POST', headers, body: '{"query":"{__typename}"}' }),
        ).toMatchObject({ status: 401 });
      }

      const channel = new grpc.Client(addresses.grpc, grpc.credentials.createSsl(ca), {
        'grpc.ssl_target_name_override': 'answergraph.internal',
      });
      cleanUp.defer(() => channel.close());
      const call = (path: string, decode: (bytes: Buffer) => unknown) =>
        new Promise((resolve) =>
          channel.makeUnaryRequest(
            path,
            () => Buffer.alloc(0),
            decode,
            {},
            (error, reply) => resolve(error?.code ?? reply),
          ),
        );
      const method =
        name === 'embedding' ? 'embedding.v1.EmbeddingService/Embed' : 'stores.v1.StoreDataService/EraseStore';
      expect(await call(`/answergraph.${method}`, String)).toBe(grpc.status.UNAUTHENTICATED);
      await expect
        .poll(() => call(health.Check!.path, health.Check!.responseDeserialize))
        .toEqual({ status: 'SERVING' });
    },
  );

  it("leaves the others' fields standing while a subgraph is stalled or gone, and recovers unaided", async () => {
    async function expectOnlyFitmentToFail(code: string) {
      const { data, errors } = await client.send<any>(bothGraphs);
      expect(data).toMatchObject({
        ask: { answers: [{}] },
        compatibility: null,
        product: { title: null, documents: { nodes: [{ key: 'lamp' }] } },
      });
      expect(errors).toContainEqual(
        expect.objectContaining({
          path: ['compatibility'],
          message: expect.stringContaining('compatibility-kg'),
          extensions: expect.objectContaining({ code, retryable: true }),
        }),
      );
    }
    servers['compatibility-kg'].child.kill('SIGSTOP');
    await expectOnlyFitmentToFail('DEADLINE_EXCEEDED');
    await servers['compatibility-kg'].stop('SIGKILL');
    await expectOnlyFitmentToFail('SERVICE_UNAVAILABLE');
    expect(
      await client.send('{ compatibility(input: { sku: "LAMP", item: { model: "Focus" } }) { verdict } }'),
    ).toMatchObject({
      data: { compatibility: null },
      errors: [{ path: ['compatibility'], extensions: { code: 'SERVICE_UNAVAILABLE' } }],
    });
    await start('compatibility-kg');
    expect(await client.request(bothGraphs)).toMatchObject({ compatibility: { verdict: 'FITS' } });
  });

  it('names a service that is down, and finishes a job that waited for it', async () => {
    expect(await servers.embedding.stop()).toBe(0);
    await expect(client.request(bothGraphs)).rejects.toMatchObject({
      code: 'SERVICE_UNAVAILABLE',
      message: expect.stringContaining('embedding'),
    });
    const id = await sendManual(client, 'mirror', '# Mirror\n\nFold the mirror by hand.');
    await expect
      .poll(() => client.request('query ($id: ID!) { ingestion(id: $id) { state errorCode } }', { id }))
      .toEqual({ ingestion: { state: 'QUEUED', errorCode: 'SERVICE_UNAVAILABLE' } });
    await start('embedding');
    await client.waitForIngestion(id);
  });
});
