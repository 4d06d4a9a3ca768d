import type { Client } from '@answergraph/client';
import { beforeAll, describe, expect, it } from 'vitest';
import { addManual, useSystem } from './support/system.ts';

const washers = [
  {
    language: 'en',
    text: `# Washer

## 1 Installation

Connect the drain hose to the back. The water must have a pressure of 0.5–8 bar. The machine draws 2,200 W.

## 2 Washing

Press the Start button. Use the eco mode for a light load. For a quiet night, go to Settings > Sound > Key Tones.
Then select Do not disturb to mute it.
The machine switches itself off, and you can see the result.

## 3 Cleaning the filter

Open the filter and rinse it. Order a new one as HF-2200. Refit the drain hose as described in "Installation".

## 4 Troubleshooting

| Code | What to do |
| --- | --- |
| E-41 | The water does not leave. Check the drain hose, then see section 3 |
| F2 | Close the door |

## 5 Service

If error 41 comes back, call us. Also see section 2 of the installation guide.
`,
    index: {
      ERROR_CODE: ['E-41', 'F2'],
      IDENTIFIER: ['HF-2200'],
      PART: ['door', 'drain hose', 'filter', 'Start button'],
      QUANTITY: ['0.5–8 bar', '2,200 W'],
      SETTING: ['Do not disturb', 'eco mode', 'Key Tones', 'Settings', 'Sound'],
    },
    references: ['1 Installation', '3 Cleaning the filter'],
  },
  {
    language: 'pt',
    text: `# Lavadora

## 1 Instalação

Ligue a mangueira de drenagem na parte de trás. A água deve ter uma pressão de 0,5 a 8 bar. A máquina consome 2.200 W.

## 2 Lavagem

Pressione o botão Iniciar. Use o modo econômico. Distribua as roupas de modo que a tampa superior possa fechar.

## 3 Limpeza

Retire o filtro da máquina e lave-o. Recoloque a mangueira de drenagem como descrito em “Instalação”.

## 4 Solução de problemas

O erro E41 indica que a água não sai. Nesse caso, consulte a seção 3.
`,
    index: {
      ERROR_CODE: ['E41'],
      PART: ['botão Iniciar', 'filtro', 'mangueira de drenagem', 'tampa superior'],
      QUANTITY: ['0,5 a 8 bar', '2.200 W'],
      SETTING: ['modo econômico'],
    },
    references: ['1 Instalação', '3 Limpeza'],
  },
  {
    language: 'es',
    text: `# Lavadora

## 1 Instalación

Conecte la manguera de desagüe en la parte trasera. El agua debe tener una presión de 0,5 a 8 bares. La máquina consume 2200 vatios.

## 2 Lavado

Pulse el botón Inicio. Elija el programa Algodón para las toallas y cierre la puerta con cuidado.

## 3 Limpieza

Saque el filtro del agua y enjuáguelo. Después vuelva a colocar todo (véase «Instalación»).

## 4 Solución de problemas

Si aparece el código de error E41, el agua no sale. Consulte el capítulo 3.
`,
    index: {
      ERROR_CODE: ['E41'],
      PART: ['botón Inicio', 'filtro del agua', 'manguera de desagüe', 'puerta'],
      QUANTITY: ['0,5 a 8 bares', '2200 vatios'],
      SETTING: ['programa Algodón'],
    },
    references: ['1 Instalación', '3 Limpieza'],
  },
  {
    language: 'it',
    text: `# Lavatrice

## 1 Installazione

Collegare il tubo di scarico sul retro. L'acqua deve avere una pressione di 0,5-8 bar. La macchina assorbe 2.200 watt.

## 2 Lavaggio

Premere il tasto Avvio. Per i carichi leggeri usare la modalità Eco, e chiudere bene lo sportello.

## 3 Pulizia

Estrarre il filtro dell'acqua e sciacquarlo. Poi rimontare tutto come descritto nel capitolo "Installazione".

## 4 Risoluzione dei problemi

L'errore E 41 indica che l'acqua non esce. In questo caso vedere la sezione 3.
`,
    index: {
      ERROR_CODE: ['E 41'],
      PART: ["filtro dell'acqua", 'sportello', 'tasto Avvio', 'tubo di scarico'],
      QUANTITY: ['0,5-8 bar', '2.200 watt'],
      SETTING: ['modalità Eco'],
    },
    references: ['1 Installazione', '3 Pulizia'],
  },
];

const system = useSystem();
let partner: Client;
beforeAll(async () => {
  ({ partner } = await system.newShop());
  for (const { language, text } of washers) await addManual(partner, language, text);
});

async function read(key: string, fields: string): Promise<any> {
  return (await partner.request<any>(`{ document(key: "${key}") { ${fields} } }`)).document;
}

describe.for(washers)('a manual in $language', ({ language, index, references }) => {
  it('has an index of its codes, parts, settings and quantities', async () => {
    const { concepts } = await read(language, 'concepts { nodes { kind name key } }');
    const byKind = [...Map.groupBy<string, any>(concepts.nodes, ({ kind }) => kind)];
    expect(Object.fromEntries(byKind.map(([kind, nodes]) => [kind, nodes.map(({ name }) => name)]))).toEqual(index);
    expect(concepts.nodes.map(({ key }: any) => key)).toEqual(
      expect.arrayContaining(['error_code:e41', 'quantity:0.5..8 bar', 'quantity:2200 W']),
    );
  });

  it('refers to its own sections by title and by number', async () => {
    const found = (await read(language, 'references { nodes { to { text } } }')).references.nodes;
    expect(found.map(({ to }: any) => to.text)).toEqual(references);
  });
});

it('finds a concept in any spelling, with each sentence that names it', async () => {
  const { concepts, parts, none } = await read(
    'en',
    `concepts(search: "e 41") { nodes { citations { nodes { headings } } } }
     parts: concepts(kind: PART, first: 1) { totalCount } none: concept(key: "error_code:e14") { name }`,
  );
  expect(concepts.nodes).toHaveLength(1);
  expect(concepts.nodes[0].citations.nodes.map(({ headings }: any) => headings.at(-1))).toEqual([
    '4 Troubleshooting',
    '5 Service',
  ]);
  expect([parts.totalCount, none]).toEqual([4, null]);
});

it('marks concepts and references in a sentence', async () => {
  const { paragraph } = await read(
    'en',
    'paragraph(position: 8) { sentences { text mentions { span { start end } } links { heading position span { start end } } } }',
  );
  const [{ text, mentions, links }] = paragraph.sentences;
  expect([...mentions, ...links].map(({ span }) => text.slice(span.start, span.end))).toEqual([
    'E-41',
    'drain hose',
    '3',
  ]);
  expect(links).toMatchObject([{ heading: '3 Cleaning the filter', position: 5 }]);
});

it('relates an answer to the section it refers to, then to those that share its concepts', async () => {
  const { ask } = await partner.request<any>(`{
    ask(input: { question: "What do I do about E41 when the water does not leave?", documentKeys: ["en"], includeUncertain: true }) {
      answers { related { reason concepts { name } citation { headings } } } } }`);
  expect(ask.answers[0].related).toEqual([
    { reason: 'REFERRED_TO', concepts: [], citation: { headings: ['Washer', '3 Cleaning the filter'] } },
    { reason: 'SHARED_CONCEPT', concepts: [{ name: 'E-41' }], citation: { headings: ['Washer', '5 Service'] } },
    {
      reason: 'SHARED_CONCEPT',
      concepts: [{ name: 'drain hose' }],
      citation: { headings: ['Washer', '1 Installation'] },
    },
  ]);
});
