import { builtInCatalogue } from '@answergraph/domains';
import { readTable } from '@answergraph/tables';
import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { ListReader } from '../list-reader.ts';
import { listLayout } from './columns.ts';

const catalogue = builtInCatalogue();

/** A line for each fact and each rejection of a one-row list. */
function read(row: Record<string, string>): Promise<string[]> {
  return readFile('list.jsonl', JSON.stringify({ SKU: 'A', ...row }));
}

async function readFile(name: string, text: string): Promise<string[]> {
  const file = { name, bytes: Buffer.from(text) };
  const reader = new ListReader(catalogue, { domain: undefined, language: undefined }, []);
  const rows = await Array.fromAsync(readTable(file, listLayout(catalogue.domains, [])), (each) => reader.read(each));
  return rows.flatMap(({ claims, reason }) => [
    ...claims.map(({ type, item, condition }) =>
      [
        type === 'NONE' && 'not',
        item?.model ?? 'everything',
        item?.yearFrom && (item.yearFrom === item.yearTo ? item.yearFrom : `${item.yearFrom}-${item.yearTo ?? ''}`),
        ...Object.values(item?.attributes ?? {}),
        condition && `if ${condition}`,
      ]
        .filter(Boolean)
        .join(' '),
    ),
    ...(reason ? [`rejected: ${reason}`] : []),
  ]);
}

const rejected = (cause: string) => expect.stringMatching(new RegExp(`^rejected: .*${cause}`));
const uno = { Marca: 'Fiat', Modelo: 'Uno', Ano: '2012' };

describe('years', () => {
  it.for([
    [{ Ano: '98 a 03' }, ['Uno 1998-2003']],
    [{ Ano: '2014 em diante' }, ['Uno 2014-']],
    [{ Ano: '2010/2011' }, ['Uno 2011']],
    [{ Year: '2010/2011' }, ['Uno 2010-2011']],
    [{ Año: '2010, 2011 y 2014' }, ['Uno 2010-2011', 'Uno 2014']],
    [{ De: '2010', Até: 'atual' }, ['Uno 2010-']],
    [{ De: '99.0', Até: '2.005' }, ['Uno 1999-2005']],
    [{ De: '2010', Até: '' }, ['Uno 2010']],
    [{ Ano: '05/2010 a 08/2012' }, ['Uno 2010 if 05/2010 a 08/2012', 'Uno 2012 if 05/2010 a 08/2012', 'Uno 2011']],
    [{ De: '2014', Até: '2010' }, [rejected('is after the last')]],
    [{ Ano: 'até 2010' }, [rejected('is not a year')]],
    [{ Ano: '2012-10-01' }, [rejected('is a date')]],
    [{ Ano: '2012*' }, [rejected('points to a footnote')]],
    [{ Ano: '2012*', Obs: '*com ABS' }, ['Uno 2012 if *com ABS']],
    [{ Ano: '2012?' }, [rejected('leaves open')]],
    [{ Ano: '' }, [rejected('has no year')]],
  ] as const)('%j', async ([cells, facts]) => expect(await read({ Model: 'Uno', ...cells })).toEqual(facts));
});

describe('notes', () => {
  it.for([
    'Oferta',
    'Se vende por par',
    'Includes clips',
    'Frete grátis para SP',
    '2 required per vehicle',
    'OEM quality',
    'Sold in pairs only',
    'Últimas unidades',
    'N/A',
    'Par de pastilhas',
    'High quality',
    'Limited stock',
    'Produto novo',
    'Super oferta',
    'Original Fiat',
    'Marca Zorvak',
    'Envio para Curitiba',
    'Replaces 04465-0K240',
    'Acompanha parafusos e presilhas',
    'Juego de 4 balatas',
    'Black powder coated steel',
    'Located under the seat',
  ])('"%s" is no condition', async (Obs) => expect(await read({ ...uno, Obs })).toEqual(['Uno 2012']));

  it.for([
    'Solo con aire',
    'Requires bracket, sold separately',
    'Até chassi 4411',
    'Promoção, 5 furos',
    'Xyzzy',
    'Disponível apenas para Way',
    'Sold in Canada only',
    'Check fitment before shipping',
    'Kit de conversión necesario',
    'Sedan kit',
    'Par Rallye',
    'KIT GT',
    'Promoção Way',
    'Par Xingu',
    'par xingu',
    'KIT ZX',
    'Available for Zorvak',
    'Includes clips for the zorvak',
    'Par dianteiro Xingu',
    'Black Edition',
    'Jogo S10',
    'Par 2013',
    'Way and Sporting units',
    '仅限两驱',
    'Except tow package',
  ])('"%s" is quoted as one', async (Obs) => expect(await read({ ...uno, Obs })).toEqual([`Uno 2012 if ${Obs}`]));

  it.for([
    [{ Obs: 'Traseiro esquerdo' }, ['Uno 2012 Rear Left']],
    [{ Posição: 'Dianteiro esquerdo', Obs: 'Kit dianteiro' }, ['Uno 2012 Front Left']],
    [{ Obs: 'Par dianteiro' }, ['Uno 2012 Front']],
    [{ Modelo: 'Palio', Obs: 'Kit Weekend' }, ['Palio 2012 if Kit Weekend']],
    [{ Obs: 'Não serve' }, ['not Uno 2012']],
    [{ Obs: 'Não serve'.normalize('NFD') }, ['not Uno 2012']],
    [{ Serve: '❌' }, ['not Uno 2012']],
    [{ Obs: 'deve servir' }, [rejected('leaves open')]],
    [{ Obs: 'Exceto 2012', Ano: '2011 a 2014' }, ['Uno 2011', 'Uno 2013-2014', 'not Uno 2012']],
    [{ Exceto: '1.4' }, ['Uno 2012 if Exceto 1.4', 'not Uno 2012 1.4']],
    [{ ABS: 'Não' }, ['Uno 2012 if ABS: Não']],
    [{ Serve: 'Não', Obs: 'furação diferente' }, ['not Uno 2012']],
    [{ Serve: 'Não', Obs: 'com ABS' }, [rejected('not plainly')]],
    [{ Serve: '' }, [rejected('does not say')]],
    [{ Serve: 'Sim, só com ABS' }, ['Uno 2012 if só com ABS']],
  ] as const)('%j', async ([cells, facts]) => expect(await read({ ...uno, ...cells })).toEqual(facts));
});

describe('columns without a field', () => {
  it.for([
    [{ 'Observações importantes': 'com engate' }, ['Uno 2012 if com engate']],
    [{ 'Additional info': 'Sedan only' }, ['Uno 2012 if Sedan only']],
    [{ Status: 'Does not fit' }, ['not Uno 2012']],
    [{ 'Fitment confirmed?': 'No' }, [rejected('leaves open')]],
    [{ Fits: 'Yes', 'Fitment type': 'Requires modification' }, ['Uno 2012 if Requires modification']],
    [{ 'Not suitable for': 'taxis' }, ['Uno 2012 if Not suitable for: taxis']],
    [{ Descrição: 'Farol (exceto Way)' }, ['Uno 2012 if exceto Way', 'not Uno 2012 Way']],
    [{ Descrição: 'Pastilha com menos ruído', UPC: 'Does not apply', Price: '9 excl. VAT' }, ['Uno 2012']],
    [{ Descrição: 'Farol (somente Way)' }, ['Uno 2012 if somente Way']],
    [{ Info: 'Xingu only' }, ['Uno 2012 if Xingu only']],
    [{ Descrição: 'Mirror, glass only', Info: 'Somente retirada' }, ['Uno 2012']],
    [{ Action: 'Delete' }, [rejected('does not hold')]],
    [{ Ação: 'D' }, [rejected('does not hold')]],
    [{ Ativo: 'Não' }, [rejected('does not hold')]],
    [{ is_deleted: 'true' }, [rejected('does not hold')]],
    [{ Situação: 'Inativo' }, [rejected('does not hold')]],
    [{ Action: 'Add', Active: 'X', Deleted: 'No', Status: 'Discontinued', Estado: 'ES' }, ['Uno 2012']],
    [{ Tipo: 'Furgão' }, ['Uno 2012 if Tipo: Furgão']],
    [{ Tipo: 'Way' }, ['Uno 2012 if Tipo: Way']],
    [{ Grupo: 'Sedan / Hatch' }, ['Uno 2012 if Grupo: Sedan / Hatch']],
    [{ Tipo: 'Novo', Linha: 'Premium', Peso: '1.6', Un: 'CS', Pack: '1', City: 'Lima', Promoção: 'X' }, ['Uno 2012']],
    [{ Dianteiro: 'X', Traseiro: '' }, ['Uno 2012 Front']],
    [{ Dianteiro: 'Sim', Traseiro: 'Sim' }, ['Uno 2012 Front', 'Uno 2012 Rear']],
    [{ Dianteiro: '✓', Traseiro: 'X', 'Lado esquerdo': '✓' }, ['Uno 2012 Front Left']],
    [{ Dianteiro: '', Traseiro: '' }, ['Uno 2012']],
    [{ Dianteiro: 'Não' }, ['Uno 2012 if Dianteiro: Não']],
    [{ '1.0 8V': 'X', '1.4 16V': 'X', '1.6 16V': '' }, ['Uno 2012 1.0 8V', 'Uno 2012 1.4 16V']],
    [{ '1.0': '', '1.4': '' }, [rejected('marks none')]],
    [{ Motor: '1.4', Turbo: 'Sim' }, ['Uno 2012 1.4 if Turbo: Sim']],
    [{ Way: 'X', Sporting: '' }, ['Uno 2012 Way']],
    [{ Way: '1', Sporting: '0' }, ['Uno 2012 Way']],
    [{ 'Motor 1.0': '', 'Motor 1.4': 'X' }, ['Uno 2012 1.4']],
    [{ '1.0 8V': 'X', Turbo: 'X' }, ['Uno 2012 if 1.0 8V: X; Turbo: X']],
    [{ 'Stock status': 'No', Manual: 'https://example.com/a.pdf' }, ['Uno 2012']],
    [{ LD: 'X' }, ['Uno 2012 if LD: X']],
    [{ 2023: '140', 2024: '1' }, ['Uno 2012']],
    [{ 2012: '', 2013: 'X' }, [rejected('both in a cell and by marks')]],
    [{ 'Universal fit': 'No', 'Internal notes': 'margin is thin' }, ['Uno 2012']],
  ] as const)('%j', async ([cells, facts]) => expect(await read({ ...uno, ...cells })).toEqual(facts));
});

describe('a column for each year', () => {
  it.for([
    ['X;x;;X', ['Uno 2010-2011', 'Uno 2013-2015']],
    ['Não;Sim;-;0', ['Uno 2011']],
    ['✓;X;X;X', ['Uno 2010']],
    [';;;', [rejected('marks none')]],
    ['X;X*;;', [rejected('is no mark')]],
  ] as const)('%s', async ([marks, facts]) => {
    expect(await readFile('list.csv', `SKU;Modelo;2010;2011;2012;2013-2015\nA;Uno;${marks}`)).toEqual(facts);
  });
});

describe('rows above', () => {
  const list = (...rows: string[]) => readFile('list.csv', ['SKU;Modelo;Ano;Motor', ...rows].join('\n'));

  it('fill in ditto marks', async () => {
    expect(await list('A;Uno;2012;1.4', 'idem;idem;2014;""""')).toEqual(['Uno 2012 1.4', 'Uno 2014 1.4']);
  });

  it('give no yes under a heading that denies', async () => {
    const [heading, denied] = [rejected('.'), rejected('stands under')];
    expect(
      await list('A;Uno;2012', 'Não serve nos veículos abaixo:', 'A;Palio;2012', 'Serve em:', 'B;Palio;2012'),
    ).toEqual(['Uno 2012', heading, denied, heading, 'Palio 2012']);
    expect(await readFile('list.csv', 'Incompatible vehicles\nSKU,Model,Year\nA,Uno,2012')).toEqual([denied]);
  });
});

describe('names and attributes', () => {
  it.for([
    [{ Motor: '1.0 8V / 1.4 16V' }, ['Uno 2012 1.0 8V', 'Uno 2012 1.4 16V']],
    [{ Motor: '1.0/1.4 8V' }, ['Uno 2012 1.0 8V', 'Uno 2012 1.4 8V']],
    [{ Motor: '1.4 8V/16V' }, ['Uno 2012 1.4 8V/16V']],
    [{ Motor: 'Todos', Versão: 'Way, Sporting' }, ['Uno 2012 Way', 'Uno 2012 Sporting']],
    [{ Modelo: 'Palio/Siena 1.4' }, ['Palio 2012 1.4', 'Siena 2012 1.4']],
    [{ Modelo: 'Uno Xyzzy' }, ['Uno Xyzzy 2012']],
    [{ Modelo: 'Vários' }, [rejected('names no known model')]],
    [{ Veículo: 'Uno', Modelo: 'Way' }, ['Uno 2012 Way']],
    [{ Veículo: 'Palio', Modelo: 'Weekend' }, ['Palio Weekend 2012']],
    [{ Marca: 'Bosch' }, ['Uno 2012']],
    [{ Marca: 'Zondar' }, [rejected('not known to make')]],
    [{ Marca: 'Xiaomi', Modelo: 'Redmi Note 11/12', Ano: '' }, ['Redmi Note 11', 'Redmi Note 12']],
    [{ Marca: 'Nissan', Submarca: 'Versa', Modelo: '2012 al 2019', Ano: '' }, ['Versa 2012-2019']],
    [{ Marca: '', Modelo: '', Ano: '', Universal: 'sim' }, ['everything']],
    [{ Modelo: '', Motor: 'Diesel', Universal: 'sim' }, ['everything if Fiat, 2012, Diesel']],
    [{ Modelo: 'Uno 1.4', Aplicação: 'Uno' }, ['Uno 2012 1.4']],
    [{ 'Tipo de câmbio': 'Manual' }, ['Uno 2012 if Tipo de câmbio: Manual']],
    [{ Motor: '#N/A' }, [rejected('formula')]],
    [{ Motor: '#DIV/0!' }, [rejected('formula')]],
    [{ Motor: '１．４' }, ['Uno 2012 1.4']],
    [{ SKU: '7,89123E+12' }, [rejected('lost digits')]],
  ] as const)('%j', async ([cells, facts]) => expect(await read({ ...uno, ...cells })).toEqual(facts));
});

describe('free text', () => {
  it.for([
    ['Palio, Siena e Strada 1.4 2006 em diante', ['Palio 2006- 1.4', 'Siena 2006- 1.4', 'Strada 2006- 1.4']],
    ['Etios (2013-2020) | Yaris 2019 2020 2022', ['Etios 2013-2020', 'Yaris 2019-2020', 'Yaris 2022']],
    ["'05-'15 Toyota Tacoma 4WD only", ['Tacoma 2005-2015 4WD']],
    ['Ka 2015 a 2021 (exceto 2018)', ['Ka 2015-2017', 'Ka 2019-2021', 'not Ka 2018']],
    ['Fox 2010, Polo 2011 (sem teto)', ['Fox 2010 if sem teto', 'Polo 2011 if sem teto']],
    ['Não serve no Mobi 2017', ['not Mobi 2017']],
    ['Argo 2018; não serve no Mobi 2017; Toro 2019', ['Argo 2018', 'not Mobi 2017', rejected('leaves open')]],
    ['Argo 2018; não serve no Mobi 2017; serve na Toro 2019', ['Argo 2018', 'not Mobi 2017', 'Toro 2019']],
    ['Fox 2010 sim, Polo 2010 não', [rejected('leaves open')]],
    ['Ka 2015 somente 2 portas, Fox 2010', ['Ka 2015 2-door', 'Fox 2010']],
    ['Motor 1.6: Ka 2015, Fox 2010; Motor 1.0: Uno 2012', ['Ka 2015 1.6', 'Fox 2010 1.6', 'Uno 2012 1.0']],
    ['Ka 2015 ❌ Fox 2010 ✅', [rejected('leaves open')]],
    ['Ka 2015; Incompatíveis; Fox 2010', [rejected('leaves open')]],
    ['1.6 Gol, Fox 2010', ['Gol 2010 1.6', 'Fox 2010 1.6']],
    ['Ka 2015 até 03/2017', ['Ka 2015-2017 if Ka 2015 até 03/2017']],
    ['G. Cherokee 2015', ['Grand Cherokee 2015']],
    ['Gr. Cherokee 2015', [rejected('cannot be read with certainty')]],
    ['Fiat Grandiosa 2015 a 2018', ['Grandiosa 2015-2018']],
    ['Argo 2018 / Cronos', ['Argo 2018', rejected('Cronos" has no year')]],
    ['iPhone 12, 12 Pro, 13', ['iPhone 12', 'iPhone 12 Pro', 'iPhone 13']],
  ] as const)('%s', async ([Aplicação, facts]) => expect(await read({ Aplicação })).toEqual(facts));

  it('takes a rim size for a condition, unless it is the size of the product', async () => {
    expect(await read({ Produto: 'Disco de freio', Aplicação: 'Ka 2015 aro 14' })).toEqual(['Ka 2015 if aro 14']);
    expect(await read({ Produto: 'Pneu', Aplicação: 'Ka 2015 aro 14' })).toEqual(['Ka 2015']);
  });

  it('gives each model its own years, whatever parts them', async () => {
    const vehicle = fc.tuple(
      fc.constantFrom('Celta', 'Sandero', 'HB20', 'CR-V', 'Hilux', 'S10'),
      fc.integer({ min: 1995, max: 2015 }),
      fc.integer({ min: 2, max: 8 }),
    );
    const vehicles = fc.uniqueArray(vehicle, { selector: ([model]) => model, minLength: 1 });
    await fc.assert(
      fc.asyncProperty(
        vehicles,
        fc.constantFrom(' / ', '; ', ', ', '\n', ' - ', ' | ', '. ', ' e '),
        fc.constantFrom(' a ', '-', ' até ', '/'),
        async (named, separator, to) => {
          const Aplicação = named.map(([model, year, span]) => `${model} ${year}${to}${year + span}`).join(separator);
          expect(await read({ Aplicação })).toEqual(
            named.map(([model, year, span]) => `${model} ${year}-${year + span}`),
          );
        },
      ),
      { seed: 5 },
    );
  });
});

it('gives a fact or a reason for any row', async () => {
  const words = fc.constantFrom(
    'Gol',
    'Ford',
    '2010',
    '14',
    'a',
    '/',
    '(',
    ')',
    'exceto',
    'não serve',
    ';',
    '1.6',
    '>',
    'iPhone 13',
    '"',
    '__proto__',
  );
  const cell = fc.array(words, { maxLength: 6 }).map((some) => some.join(' '));
  await fc.assert(
    fc.asyncProperty(
      fc.record({
        Marca: cell,
        Veículo: cell,
        Modelo: cell,
        Aplicação: cell,
        Ano: fc.oneof(cell, fc.constant('2012')),
        Motor: cell,
        Obs: cell,
      }),
      async (row) => {
        expect(await read(row)).not.toEqual([]);
      },
    ),
    { seed: 5, numRuns: 500 },
  );
});
