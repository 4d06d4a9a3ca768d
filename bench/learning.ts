// Times learning through the API: the pairs of a labelled file, repeated under new SKUs up to a count.
//   node bench/learning.ts PAIRS.jsonl [COUNT]
import { readFileSync } from 'node:fs';
import { startScratchSystem } from '@answergraph/cli';

interface Pair {
  readonly product: { readonly title?: string };
  readonly question: string;
  readonly answer: string;
}

const [file, wanted = '25383'] = process.argv.slice(2);
if (!file) throw new Error('Usage: node bench/learning.ts PAIRS.jsonl [COUNT]');
const pairsPerCall = 500;
const mutation = `mutation ($pairs: [QuestionAnswerInput!]!) {
  ingestQuestionAnswers(input: { pairs: $pairs }) { results { skipped } userErrors { code message } }
}`;

const given = readFileSync(file, 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line) as Pair);
const pairs = Array.from({ length: Math.ceil(Number(wanted) / given.length) }, () => given)
  .flat()
  .slice(0, Number(wanted))
  .map(({ product: { title }, question, answer }, index) => ({
    product: { sku: `sku-${index}`, title },
    question,
    answer,
  }));

await using system = await startScratchSystem();
const client = await system.clientOf('bench', 'PARTNER');
const [startedAt, usageBefore] = [performance.now(), process.cpuUsage()];
for (let start = 0; start < pairs.length; start += pairsPerCall) {
  await client.request(mutation, { pairs: pairs.slice(start, start + pairsPerCall) });
}
const seconds = (performance.now() - startedAt) / 1_000;
const { user, system: kernel } = process.cpuUsage(usageBefore);
console.log(`${pairs.length} pairs in ${seconds.toFixed(1)} s: ${Math.round(pairs.length / seconds)} a second`);
console.log(`${((user + kernel) / 1_000 / pairs.length).toFixed(2)} ms of processor time a pair`);
