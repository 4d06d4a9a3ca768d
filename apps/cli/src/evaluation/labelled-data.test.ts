import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { readManualsSet } from './labelled-data.ts';

it.for([
  ['NFC', 'NFD'],
  ['NFD', 'NFC'],
])('finds a document whose name is in %s by a label in %s', ([ofFile, ofLabel]) => {
  const dir = mkdtempSync(join(tmpdir(), 'labelled-'));
  onTestFinished(() => rmSync(dir, { recursive: true }));
  mkdirSync(join(dir, 'documents'));
  writeFileSync(join(dir, 'documents', 'fogão.md'.normalize(ofFile)), 'Use um pano.');
  const question = { question: 'Como limpo?', document: 'fogão.md'.normalize(ofLabel), answers: ['um pano'] };
  writeFileSync(join(dir, 'questions.jsonl'), JSON.stringify(question));
  expect(readManualsSet(dir)).toMatchObject({
    documents: [{ key: 'fogão.md' }],
    questions: [{ document: 'fogão.md' }],
  });
});
