import { builtInCatalogue, domainSchema } from '@answergraph/domains';
import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { noLessons } from '../reading/lessons.ts';
import { readPair } from './answer.ts';

const knowledge = { catalogue: builtInCatalogue(), lessons: noLessons };

function sureStatements(question: string, answer: string, productTitle?: string, known = knowledge) {
  const { statements } = readPair(known, { question, answer, productTitle }).answer;
  return statements.filter(({ confidence, item }) => item.model && Math.min(confidence, item.confidence) >= 0.8);
}

/** Such as "FULL Gol 2012 1.0"; a plus marks an item beyond those asked about. */
function said(...pair: Parameters<typeof sureStatements>): string[] {
  return sureStatements(...pair).map(({ intent, secondary, item }) => {
    const years = [...new Set([item.yearFrom, item.yearTo])].join('-');
    const details = [years, ...Object.values(item.attributes), ...item.unread].filter(Boolean);
    return [(secondary ? '+' : '') + intent, item.model, ...details].join(' ');
  });
}

describe('an answer about the asked item', () => {
  const questions = { pt: 'Serve no Gol 2012?', en: 'Will this fit a 2012 Gol?', es: '¿Le queda al Gol 2012?' };
  const cases = {
    FULL: {
      pt: [
        'Olá! Serve sim, amigo. Att, Loja Boa Peça',
        'sim pode comprar enviamos hj',
        'Não tem erro, é essa mesma',
        'Serve, mas não acompanha parafusos',
        'Deve servir, é a mesma peça do Voyage',
        '👍',
      ],
      en: [
        'Yes. If you have any other questions, let us know!',
        "You won't have any trouble, it bolts right on.",
        "That's the one.",
      ],
      es: ['Hola, si le queda, saludos', 'No hay ningún problema, entra directo.'],
    },
    NONE: {
      pt: ['Infelizmente não.', 'n serve amigo', 'O do Gol é diferente', 'Esse não, mas temos outro anúncio que serve'],
      en: ['no it is for the Fox', "Sorry, it won't fit."],
      es: ['Lamentablemente no le queda.'],
    },
    CONDITIONAL: {
      pt: [
        'Só se for 1.6',
        'Sim, para o 1.6',
        'Serve nos que não têm ABS',
        'Serve, exceto o Rallye',
        'Depende: com ABS sim, sem ABS não',
        'Serve com adaptação no suporte',
      ],
      en: ['Yes, as long as your Gol has the factory roof rails.', 'It fits the sedan but not the hatchback.'],
      es: ['Sí, pero hay que cambiarle el conector'],
    },
    UNDECIDED: {
      pt: [
        'Acho que sim',
        'Deve servir',
        'Qual o motor?',
        'Confira na descrição',
        'Sim, temos em estoque',
        'Temos em estoque sim, pode comprar',
        'Não temos mais',
        'Temos outro anúncio. Ele serve.',
        'Serve sim, mas não garanto',
        'Serve. Não serve.',
        'qwpl zzk',
        '',
      ],
      en: [
        "I don't see why not",
        'Yes, we ship today.',
        'It fit mine.',
        "I'm not sure if it fits",
        'It fits any car that takes an H11 bulb',
        'Does it fit?',
        'Please confirm it fits your Gol before ordering.',
      ],
      es: ['Creo que sí le queda', 'Si me pasas el VIN te confirmo si le queda', 'Revisa la tabla de compatibilidad'],
    },
  };
  for (const [intent, byLanguage] of Object.entries(cases)) {
    for (const [language, answers] of Object.entries(byLanguage)) {
      it.each(answers)(`is ${intent}: %s`, (answer) => {
        const asked = said(questions[language], answer).filter((statement) => !statement.startsWith('+'));
        expect(asked).toEqual(intent === 'UNDECIDED' ? [] : [`${intent} Gol 2012`]);
      });
    }
  }
});

describe('scope', () => {
  it.each([
    ['Does it fit a 2012 Civic?', 'No, only the 2015 to 2018.', ['NONE Civic 2012', '+FULL Civic 2015-2018']],
    ['serve no civic 2012', 'nao serve nao so de 2007 a 2011', ['NONE Civic 2012', '+FULL Civic 2007-2011']],
    ['Serve no Gol 2012 e no Uno 2010?', 'No Gol sim, no Uno não.', ['FULL Gol 2012', 'NONE Uno 2010']],
    ['Serve no Gol 2012 e no Uno 2010?', 'Só no primeiro', ['FULL Gol 2012', 'NONE Uno 2010']],
    ['Serve no Gol 2012 e no Uno 2010?', 'Serve no Gol. No Uno não sei.', ['FULL Gol 2012']],
    ['Serve no Gol 2012 1.0?', 'Só se for 1.6', ['NONE Gol 2012 1.0']],
    ['Serve no Gol 2012 1.6?', 'Só se for 1.6', ['FULL Gol 2012 1.6']],
    ['Serve no Gol 2005?', 'Só no G5', []],
    ['Serve no Gol 2012?', 'Serve de 2015 a 2018', ['+FULL Gol 2015-2018']],
    ['Serve no Gol 2012?', 'Serve de 2009 em diante', ['FULL Gol 2012']],
    ['Serve no Gol 2012?', 'Acho que serve de 2009 a 2014', []],
    ['Will it fit a 2013 Camry?', 'Yes, it fit my 2011 Camry.', ['+FULL Camry 2011']],
    [
      'Will it fit a 2016 Tacoma TRD Pro?',
      'It fits all 2016-2020 Tacoma except the TRD Pro',
      ['NONE Tacoma 2016 TRD Pro'],
    ],
    ['Will it fit a 2016 Civic?', 'It fits 2016-2018 models.', ['FULL Civic 2016', '+FULL Civic 2016-2018']],
    ['Will it fit a 2016 Sierra 1500?', 'It fits your Sierra.', ['FULL Sierra 1500 2016']],
    ['serve no ka 2009 e no fiesta 2009', 'no ka serve no fiesta nao', ['FULL Ka 2009', 'NONE Fiesta 2009']],
    ['¿Le queda al Rio 2014? ¿Es el del lado derecho?', 'Sí, le queda. No, no es del lado derecho.', ['FULL Rio 2014']],
    ['Serve no Corsa 2008?', '2008 só se for 1.4', ['CONDITIONAL Corsa 2008']],
    ['Serve no Gol 2012?', 'Serve no Gol 1.6 de 2009 a 2014', ['CONDITIONAL Gol 2012']],
    ['Will it fit a 2009 Civic?', 'I have used it from 2015 to 2019 with no problems', []],
    ['Posso parcelar? é pro Gol 2012', 'Pode sim, sem problemas', []],
    ['Is it compatible with MagSafe? iPhone 14', 'No', []],
    ['Serve no Ka 2014? é original?', 'Sim, é original. Pode ficar tranquilo.', []],
    ['Is it loud?', 'Not at all. It fit my iPhone 4s perfectly.', ['+FULL iPhone 4s']],
    ['Serve no Gol 2012? Tem garantia?', 'Sim', []],
    ['Precisa adaptar pra usar no Gol 2012?', 'Não, encaixa direto.', ['FULL Gol 2012']],
    ['Precisa adaptar pra usar no Gol 2012?', 'Sim', []],
    ['Tem pro Gol 2012?', 'Sim', []],
    ['Vocês entregam em Natal? É pro meu Gol 2012', 'Sim', []],
  ])('%s %s', (question, answer, expected) => expect(said(question, answer)).toEqual(expected));

  it("reads a short name as a trim of the title's model", () => {
    expect(said('Fit a 2015 GT?', 'No', 'Intake for Ford Mustang')).toEqual(['NONE Mustang 2015 GT']);
  });

  it('reads a part code by the title', () => {
    const pair = ['Does it work in the Envy 4520?', 'Your printer takes the 63.'] as const;
    expect(said(...pair, 'Ink 63XL')).toEqual(['FULL Envy 4520']);
    expect(said(...pair, 'Ink 64XL')).toEqual(['NONE Envy 4520']);
    expect(said(...pair)).toEqual([]);
  });

  it.each([
    ['Fits the Ka 2015, but only without air conditioning', 'only without air conditioning'],
    ["Yes. If it's the sedan, it won't fit.", "If it's the sedan, it won't fit"],
  ])('quotes the condition of "%s"', (answer, condition) => {
    expect(sureStatements('Does it fit a Ka 2015?', answer)).toMatchObject([{ intent: 'CONDITIONAL', condition }]);
  });

  it("reads a store's own domain with no examples of it", () => {
    const domains = [domainSchema.parse({ name: 'espresso machine' })];
    const models = ['Baristella 300', 'Baristella 500'].map((model) => ({ domain: 'espresso machine', model }));
    const own = { ...knowledge, catalogue: knowledge.catalogue.extend({ domains, models }) };
    expect(said('Does it fit the Baristella 300?', 'No, only the Baristella 500.', undefined, own)).toEqual([
      'NONE Baristella 300',
      '+FULL Baristella 500',
    ]);
  });
});

describe('a short or oblique pair', () => {
  it.each([
    ['Will it fit a 2014 Accord?', 'Hi Bill, it does.', ['FULL Accord 2014']],
    ['Will it fit a 2014 Accord?', "They'll work unless yours is the hybrid or V6.", ['CONDITIONAL Accord 2014']],
    ['Will it fit a 2014 Accord?', 'No, you would have to change the whole bumper.', ['NONE Accord 2014']],
    ['Will it fit a 2014 Accord?', 'Not directly, you would need an adapter.', ['CONDITIONAL Accord 2014']],
    ['Serve no Gol 2012?', 'Não entra', ['NONE Gol 2012']],
    ['Serve no Gol 2012?', 'Fica pequeno', ['NONE Gol 2012']],
    ['Serve no Gol 2012?', 'O prazo fica curto', []],
    ['Serve no Gol 2012?', 'Serve no de 2 ou 4 portas', ['FULL Gol 2012']],
    ['Serve no Gol 2012?', 'Dá sim, desde que compre a moldura à parte', ['CONDITIONAL Gol 2012']],
    ['Serve no Gol 2012?', 'Sim, desde que compre hoje enviamos amanhã', []],
    ['Serve no Fox e no Gol? Os dois 2012', 'Em nenhum dos dois', ['NONE Fox 2012', 'NONE Gol 2012']],
    ['i have an et 2720 can i use', 'Yes', ['FULL EcoTank ET-2720']],
    ['Marchi 2014 serve?', 'Serve', ['FULL March 2014']],
    ['Serve no Moto G8 Power XT2041?', 'Serve', ['FULL Moto G8 Power']],
  ])('%s %s', (question, answer, expected) => expect(said(question, answer)).toEqual(expected));
});

describe('talk that only sounds like a fact', () => {
  it.each([
    'Perfect fit, fast shipping',
    "It's a universal item",
    'Great product, works perfectly',
    'It worked great',
    'I ended up with the dealer ones and they fit perfectly',
    "I returned it, it didn't fit",
    'Yes, it worked on my truck',
    'Yes. It did not fit.',
    'The buttons work fine',
    'It fits nicely in the glove box',
    'It fits a lot of cars',
    'I have a Honda and it works fine',
    'I hope it fits',
    'It was a gift for a 2010 Impala',
    "It doesn't work very well",
    'Husky makes a set that fits the 2013-2017 Accord',
    'Try item 4455, it fits the 2013-2017 Accord',
    'Part number 4455 fits the 2014 Accord',
    'The 2013-2017 Accords are all the same',
    'If it has a 2 inch receiver, call the dealer',
    'You will need a screwdriver',
  ])('teaches nothing: %s', (answer) => expect(said('Will it fit a 2014 Accord?', answer, 'Floor mats')).toEqual([]));

  it.each([
    ['Serve no Gol 2012?', 'Ótimo produto, funciona perfeitamente', []],
    ['Serve no Gol 2012?', 'Ótima pergunta! Serve perfeitamente', ['FULL Gol 2012']],
    ['¿Le queda al Gol 2012?', 'Excelente producto, funciona perfecto', []],
    ['Will it fit a 2014 Accord?', 'The mats fit perfectly', ['FULL Accord 2014']],
    ['Will it fit a 2014 Accord?', 'I have the same car and it fits great', ['FULL Accord 2014']],
    ['Will it fit a 2014 Accord?', 'Yes. Make sure your car has the fog lights', ['CONDITIONAL Accord 2014']],
    ['Will it fast charge a Galaxy S8?', 'No', []],
    ['Will it fit a 2012 Focus?', 'The seller told me it would fit my 2012 Focus but it did not.', ['NONE Focus 2012']],
    ['Serve no Gol 2012?', 'Para o Gol 2012 o correto é o de outro anúncio', ['NONE Gol 2012']],
    ['I sold my 2018 Honda Civic. Will these fit my new van?', 'Yes', []],
    ['Will a roof box fit on these on my 2018 Honda Civic?', 'Yes', []],
    ['Troquei meu Gol 2011 por um Fox 2012, serve?', 'Sim', ['FULL Fox 2012']],
    ['My car is not a 2015 Civic, will it fit?', 'Yes', []],
    ['Serve no Gol 2011 que não é 1.0?', 'Sim', ['FULL Gol 2011 não é 1.0']],
    ['Tenho um Gol 2012, podem instalar?', 'Sim', []],
    ['Tenho um Gol 2012, podem instalar?', 'Não', []],
    ['Tenho um Gol 2012, serve? Podem instalar?', 'Sim', []],
    ['Tenho um Gol 2012, serve? Podem instalar?', 'Serve sim', ['FULL Gol 2012']],
    ['Will it fit a 2014 Accord?', 'It will not bolt up to a 2014', ['NONE Accord 2014']],
    ['Do these flicker on a 2008 Malibu?', 'Yes', []],
    ['Has anyone tried these in a 2008 Malibu?', 'No', []],
    ['Does it block the flash?', 'Not on the Galaxy S5', []],
    ['Is it any good?', 'It stopped working with my Galaxy S5', []],
    ['How heavy is it?', 'Light. I am going to put it on my 2012 Outback', []],
    ['Serve no Gol 2012? Vem com parafusos?', 'Serve sim. Precisa comprar os parafusos', ['FULL Gol 2012']],
    ['Will it fit a 2014 Accord? Is it waterproof?', 'Yes it fits. Only if the cap is closed.', []],
  ])('%s %s', (question, answer, expected) => expect(said(question, answer, 'Floor mats')).toEqual(expected));
});

describe('a statement is never wider than was said', () => {
  it.each([
    ['Serve no Gol 2012 1.0?', 'Serve no Gol 2012 sim', ['FULL Gol 2012 1.0']],
    ['Serve no Gol 2012 1.0?', 'Serve de 2010 a 2014', ['FULL Gol 2012 1.0', '+FULL Gol 2010-2014 1.0']],
    ['Serve no Gol 2012?', 'Serve sim, no 1.0 e no 1.6', ['FULL Gol 2012 1.0', 'FULL Gol 2012 1.6']],
    ['Serve no Gol 2012 sem farol de milha?', 'Serve', ['FULL Gol 2012 sem farol de milha']],
    ['Serve no Logan 2014 modelo novo?', 'Serve', ['FULL Logan 2014 modelo novo']],
    ['Serve na Ranger 2016 cab simples?', 'Serve', ['FULL Ranger 2016 Regular cab']],
    ['Quais carros?', 'Somente 1.6: Gol 2010, Fox 2010', ['+FULL Gol 2010 1.6', '+FULL Fox 2010 1.6']],
    ['Quais carros?', 'Serve no Gol 2010 e Fox 2010 1.6', ['+FULL Gol 2010 1.6', '+FULL Fox 2010 1.6']],
    ['Serve no Gol 2010?', 'Serve no Gol 2010 e Fox 2010 1.6', ['FULL Gol 2010 1.6', '+FULL Fox 2010 1.6']],
    [
      'Serve no Gol 2010?',
      'Serve no Gol 2010 somente 2 portas, Fox 2010 também',
      ['CONDITIONAL Gol 2010', '+FULL Fox 2010 2-door'],
    ],
    ['Serve no Gol 2010?', 'Não serve no Gol 2010. Fox 2010 também', ['NONE Gol 2010', '+NONE Fox 2010']],
    [
      'Which trucks?',
      'Fits 2007-2013 Silverado, Sierra 2015-2020 Tahoe',
      ['+FULL Silverado 2007-2013', '+FULL Sierra 2007-2013', '+FULL Tahoe 2015-2020'],
    ],
    ['Serve no Gol 2012 sem adaptação?', 'Serve', ['FULL Gol 2012']],
    ['Serve na gran vitara 4x4 2010?', 'Na Grand Vitara 2010 serve sim.', ['+FULL Grand Vitara 2010 4WD']],
    ['Serve no Corolla Zephyra 2010?', 'Serve', []],
  ])('%s %s', (question, answer, expected) => expect(said(question, answer)).toEqual(expected));
});

describe('any answer', () => {
  const options = { seed: 5, numRuns: 300 };
  const clause = fc.constantFrom(
    'serve',
    'não serve',
    'sim',
    'não',
    'só no 1.6',
    'se tiver ar',
    'no Gol',
    'de 2010 a 2014',
    'Uno 2010',
    'acho que sim',
    'mas',
    'e',
    'temos em estoque',
    '🚗',
    'obrigado',
  );
  const talk = fc
    .array(fc.tuple(clause, fc.constantFrom(' ', ', ', '. ', '? ', '\n')), { maxLength: 8 })
    .map((parts) => parts.flat().join(''));

  it('gives offsets within it, confidences up to 1, and a quote with each condition', async () => {
    await fc.assert(
      fc.property(
        fc.oneof(talk, fc.string({ unit: 'binary' })),
        fc.oneof(talk, fc.string({ unit: 'binary' })),
        (question, text) => {
          const { answer } = readPair(knowledge, { question, answer: text });
          for (const { start, end } of answer.sayings) expect(start < end && end <= text.length).toBe(true);
          for (const { confidence } of [answer, ...answer.statements])
            expect(confidence > 0 && confidence <= 1).toBe(true);
          for (const { intent, condition } of answer.statements)
            expect(Boolean(condition)).toBe(intent === 'CONDITIONAL');
        },
      ),
      options,
    );
  });

  it("keeps the question's engine on what it says of the asked year", async () => {
    await fc.assert(
      fc.property(talk, (answer) => {
        const asked = sureStatements('Serve no Gol 2012 1.0?', answer).filter(({ secondary }) => !secondary);
        for (const { item } of asked)
          expect(item).toMatchObject({ model: 'Gol', yearFrom: 2012, yearTo: 2012, attributes: { engine: '1.0' } });
      }),
      options,
    );
  });

  it('teaches nothing if it is gibberish', async () => {
    await fc.assert(
      fc.property(fc.stringMatching(/^[bdfgjkpqwxz]{3,8}( [bdfgjkpqwxz]{3,8}){0,4}$/), (answer) => {
        expect(said('Serve no Gol 2012?', answer)).toEqual([]);
      }),
      options,
    );
  });
});
