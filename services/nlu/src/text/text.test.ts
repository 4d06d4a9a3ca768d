import { TextServiceService } from '@answergraph/contracts/nlu/v1/text';
import { createTestRuntime, newCaller } from '@answergraph/service/testing';
import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { startNlu } from '../index.ts';
import { detectLanguage } from './language.ts';
import { splitSentences } from './sentences.ts';
import { tokenize } from './tokens.ts';

const sentencesOf = (text: string) => splitSentences(text).map(({ start, end }) => text.slice(start, end));
const stemsOf = (text: string, language: string) => tokenize(text, language).map(({ stem }) => stem);
const anyText = fc
  .array(
    fc.oneof(
      fc.string({ unit: 'grapheme' }),
      fc.lorem({ maxCount: 90 }),
      fc.constantFrom('. A', "n't", '🚗'.repeat(300)),
    ),
  )
  .map((parts) => parts.join(''));

describe('detectLanguage', () => {
  it.each([
    ['How do I clean the filter?', 'en'],
    ['reset password', 'en'],
    ['como limpar o filtro', 'pt'],
    ['como limpio el filtro', 'es'],
    ['Come si pulisce il filtro?', 'it'],
    ['Wie reinige ich den Filter?', 'de'],
    ['Débranchez toujours la machine avant de nettoyer le filtre et les paniers.', 'fr'],
    ['如何清洁过滤器', 'zh'],
    ['E41', undefined],
    ['', undefined],
  ])('%s is %s', async (text, language) => {
    expect(await detectLanguage(text)).toBe(language);
  });
});

describe('splitSentences', () => {
  it('does not end a sentence at a step number, an initial or an abbreviation', () => {
    expect(sentencesOf('2. Lift the lid. See Fig. 3 by Dr. J. Reis. It takes 5 V. Close it!')).toEqual([
      '2. Lift the lid.',
      'See Fig. 3 by Dr. J. Reis.',
      'It takes 5 V.',
      'Close it!',
    ]);
  });

  it('loses nothing but space, and keeps each sentence short and well-formed', async () => {
    await fc.assert(
      fc.property(anyText, (text) => {
        const sentences = sentencesOf(text);
        expect(sentences.join('').replace(/\s/g, '')).toBe(text.replace(/\s/g, ''));
        expect(sentences.filter((sentence) => sentence.length > 500 || !sentence.isWellFormed())).toEqual([]);
      }),
      { seed: 1 },
    );
  });
});

describe('tokenize', () => {
  it('keeps the power of a unit, and leaves a footnote mark out', () => {
    expect(stemsOf('Updates: 20 m², 1200³ watts¹', 'en')).toEqual(['updat', '20', 'm2', '1200', 'watt']);
  });

  it('gives English lemmas and types', () => {
    expect(
      tokenize("The mice weren't chewing 2 E41 cables.", 'en').map(({ lemma, type }) => `${lemma}/${type}`),
    ).toEqual([
      'the/FUNCTION',
      'mouse/NOUN',
      'be/FUNCTION',
      'not/NEGATION',
      'chew/VERB',
      '2/NUMBER',
      'e41/CODE',
      'cable/NOUN',
    ]);
  });

  it.each([
    ['pt', 'configuração botão 1,5', 'configuracoes botões 1.5'],
    ['es', 'configuración batería', 'configuracion baterias'],
    ['it', 'filtro velocità', 'filtri velocita'],
  ])('stems %s alike with and without accents and plurals', (language, written, typed) => {
    expect(stemsOf(typed, language)).toEqual(stemsOf(written, language));
  });

  it('gives offsets that slice to the token, alike in every language', async () => {
    await fc.assert(
      fc.property(anyText, (text) => {
        const tokens = tokenize(text, 'en');
        expect(tokens.map(({ start, end }) => text.slice(start, end))).toEqual(tokens.map((token) => token.text));
        expect(tokenize(text, 'pt').map(({ start }) => start)).toEqual(tokens.map(({ start }) => start));
      }),
      { seed: 1, numRuns: 50 },
    );
  });
});

describe('TextService', () => {
  it('lists each word once, and refuses a call past its limit', async () => {
    await using runtime = createTestRuntime();
    await runtime.start('nlu', startNlu);
    const client = runtime.hostOf('document-qa').connect('nlu', TextServiceService);
    const given = (text: string) => ({ texts: [{ text, language: 'en', oneSentence: false }] });

    const { words, texts } = await client.tokenizeTexts(newCaller(), given('🚗 Open it. Open it.'));
    expect(words.map(({ text }) => text)).toEqual(['Open', 'it']);
    expect(texts).toEqual([{ sentences: [0, 11, 2, 12, 20, 2], tokens: [0, 3, 1, 8, 0, 0, 1, 5] }]);
    await expect(client.tokenizeTexts(newCaller(), given('a'.repeat(200_001)))).rejects.toMatchObject({
      code: 'REQUEST_TOO_LARGE',
    });
  });
});
