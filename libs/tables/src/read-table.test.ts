import * as fc from 'fast-check';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { csvFileStart, formatCsv, readTable, readXmlElements, type Layout } from './index.ts';
import { makeWorkbook } from './testing.ts';

const layout: Layout<'sku' | 'model' | 'from' | 'to' | 'note'> = {
  names: {
    sku: ['sku', 'código do produto'],
    model: ['model', 'veículo'],
    from: ['year from'],
    to: ['year to'],
    note: ['note'],
  },
  required: [['sku'], ['model']],
  repeatable: ['note'],
};

async function read(name: string, content: string | Uint8Array, more: Partial<typeof layout> = {}) {
  const rows = await Array.fromAsync(readTable({ name, bytes: Buffer.from(content) }, { ...layout, ...more }));
  return rows.map(({ sheet, line, cells, problem }) => ({ sheet, line, ...(problem ? { problem } : cells) }));
}

describe('separated text', () => {
  it.each([',', ';', '\t', '|'])('finds the header under a title, separated by %j', async (separator) => {
    const text =
      'Prices, March; all\n\nCODIGO_PRODUTO~ Veículo \r\n007~"Gol\nG5"\r\n~\n="008"~Uno\nPrices may change without notice';
    expect(await read('a.csv', Buffer.from(text.replaceAll('~', separator), 'latin1'))).toEqual([
      { line: 4, sku: '007', model: 'Gol\nG5' },
      { line: 7, sku: '008', model: 'Uno' },
      { line: 8, problem: 'The row is a title, footer or total.' },
    ]);
  });

  it('reads a header of two rows, and follows one that changes', async () => {
    expect(await read('a.csv', 'SKU,Model,Year,\n,,From,To\nA,Ka,2010,2012\nModel,SKU\nUp,B')).toEqual([
      { line: 3, sku: 'A', model: 'Ka', from: '2010', to: '2012' },
      { line: 5, sku: 'B', model: 'Up' },
    ]);
  });

  it('prefers mapped columns, then better names, and joins repeatable ones', async () => {
    const text = 'Veículo,Model,X,sku,Note 1,Note 2\nno,Ka,A,no,a,b';
    expect(await read('a.csv', text, { mapped: [{ column: 'x', field: 'sku' }] })).toEqual([
      { line: 2, sku: 'A', model: 'Ka', note: 'a; b' },
    ]);
  });

  it('does not use a row that an unquoted separator has shifted', async () => {
    expect(await read('a.csv', 'sku,model\nA,Ka,Fiesta')).toEqual([
      { line: 2, problem: expect.stringContaining('3 cells') },
    ]);
  });

  it.each([
    ['sku,price\nA,1', 'no column for "model". The likeliest header has "sku", "price"'],
    ['sku,model,model\nA,1,2', 'two columns for "model"'],
    ['sku,model\n', 'a header and no rows'],
    ['sku;model\nA;Ka\nB;"Up\nC;Fox', 'line 3 is never closed'],
    [`sku,model\nA,Ka\nB,${'x'.repeat(1_000_000)}`, 'line 3 is past the limit'],
    [`sku,model\nB,${'x'.repeat(40_000)}`, 'line 2 is past the limit of 32,767'],
    [`sku,model\nB${',x'.repeat(2_000)}`, '1,000 columns'],
    [`sku,model\nA,Ka${'\r'.repeat(5_000_001)}`, '5,000,000 lines'],
    ['PK\x03\x04', 'is not text'],
  ])('names the cause of refusal %#', async (text, cause) => {
    await expect(read('a.csv', text)).rejects.toThrow(cause);
  });

  it('refuses a mapping of a column that is not there', async () => {
    await expect(read('a.csv', 'sku,model\nA,Ka', { mapped: [{ column: 'Obs', field: 'note' }] })).rejects.toThrow(
      '"Obs" is not in the file',
    );
  });

  it('reads back what it writes, and writes no formula', async () => {
    const cell = fc
      .string({ unit: fc.constantFrom(...'\'"=+-@,;|\t\n\r 0aç'.split('')), minLength: 1 })
      .filter((text) => text === text.trim());
    await fc.assert(
      fc.asyncProperty(fc.array(fc.tuple(cell, cell), { minLength: 1 }), async (rows) => {
        const cells = await read('a.csv', csvFileStart + formatCsv([['sku', 'model'], ...rows]));
        expect(cells).toMatchObject(rows.map(([sku, model]) => ({ sku, model })));
        for (const text of rows.flat()) expect(formatCsv([[text]])).not.toMatch(/^"?[=+@-]/);
      }),
      { seed: 1, numRuns: 300 },
    );
  });
});

describe('workbooks', () => {
  it('reads every visible sheet, with merged cells and numbers as they are shown', async () => {
    const workbook = makeWorkbook([
      { name: 'Cover', rows: [['Our list']] },
      {
        name: 'VW',
        rows: [
          ['Title'],
          ['SKU', 'Model', 'Year from', 'Note'],
          [[412, '00000'], 'Gol', [2010, '#,##0'], [1, '0.0']],
          ['', 'Fox', 0.1 + 0.2, [45352, 'dd/mm/yyyy']],
          ['', 'Up'],
        ],
        merges: ['A1:D1', 'A3:A4'],
      },
      {
        name: 'Old',
        hidden: true,
        rows: [
          ['SKU', 'Model'],
          ['X', 'Ka'],
        ],
      },
      {
        name: 'Fiat',
        rows: [
          ['Model', 'SKU'],
          [500, 7891234567895],
        ],
      },
    ]);
    expect(await read('a.xlsx', workbook)).toEqual([
      { sheet: 'Cover', line: 1, problem: expect.stringContaining('no header') },
      { sheet: 'VW', line: 3, sku: '00412', model: 'Gol', from: '2010', note: '1.0' },
      { sheet: 'VW', line: 4, sku: '00412', model: 'Fox', from: '0.3', note: '2024-03-01' },
      { sheet: 'VW', line: 5, model: 'Up' },
      { sheet: 'Fiat', line: 2, sku: '7891234567895', model: '500' },
    ]);
  });

  const struck = expect.stringContaining('struck-out');
  const strike = (address: string) => [`<c r="${address}"`, `<c r="${address}" s="1"`];
  const hide = ['<row r="2"', '<row r="2" hidden="1"'];
  const filter = '<autoFilter><filterColumn colId="1"><filters/></filterColumn></autoFilter>';

  it.for([
    ['a struck-out cell', [strike('B2')], [struck, undefined]],
    ['a struck-out merged cell', [strike('A2')], [struck, struck]],
    [
      'a struck-out word',
      [['<t>Gol</t>', '<r><t>Up </t></r><r><rPr><strike/></rPr><t>Gol</t></r>']],
      [struck, undefined],
    ],
    ['a struck-out price', [strike('C2')], [undefined, undefined]],
    ['a line that is turned off', [strike('B2'), ['<strike/>', '<strike val="0"/>']], [undefined, undefined]],
    ['a hidden row', [hide], [expect.stringContaining('hidden'), undefined]],
    ['a filtered row', [hide, ['</sheetData>', `</sheetData>${filter}`]], [undefined, undefined]],
    ['a folded row', [hide, ['hidden="1"', 'hidden="1" outlineLevel="1"']], [undefined, undefined]],
  ] as const)('tells whether %s withdraws its row', async ([, edits, problems]) => {
    const rows = [
      ['SKU', 'Model', 'Price'],
      ['A', 'Gol', 9],
      ['', 'Fox', 9],
    ];
    const fonts = ['</cellXfs>', '<xf fontId="1"/></cellXfs><fonts><font/><font><strike/></font></fonts>'];
    const parts = Object.entries(unzipSync(makeWorkbook([{ name: 'VW', rows, merges: ['A2:A3'] }]))).map(
      ([path, bytes]) => [
        path,
        strToU8([fonts, ...edits].reduce((xml, [from, to]) => xml.replace(from, to), strFromU8(bytes))),
      ],
    );
    expect((await read('a.xlsx', zipSync(Object.fromEntries(parts)))).map(({ problem }) => problem)).toEqual(problems);
  });

  function withPart(path: string, xml: string) {
    const rows = [
      ['sku', 'model'],
      ['A', 'Ka'],
    ];
    return zipSync(
      { ...unzipSync(makeWorkbook([{ name: 'Parts', rows }])), [path]: strToU8(`<part>${xml}</part>`) },
      { level: 1 },
    );
  }

  it.each([
    ['list of sheets or styles is past', () => withPart('xl/styles.xml', '<fonts/>'.repeat(600_000))],
    ['1,048,576 rows', () => withPart('xl/s0.xml', '<row/>'.repeat(1_100_000))],
    ['262,144 characters', () => makeWorkbook([{ name: 'Parts', rows: [Array(10).fill('x'.repeat(30_000))] }])],
  ])('refuses a small file that holds too much: %s', async (cause, make) => {
    await expect(read('a.xlsx', make())).rejects.toThrow(cause);
  });

  it('reads a sheet once, however often it is listed', async () => {
    const file = withPart('xl/workbook.xml', '<sheet name="Parts" r:id="s0"/>'.repeat(1_000));
    expect(await read('a.xlsx', file)).toEqual([{ sheet: 'Parts', line: 2, sku: 'A', model: 'Ka' }]);
  });

  it('refuses one that inflates, and what is no workbook', async () => {
    await expect(read('a.xlsx', zipSync({ 'xl/workbook.xml': new Uint8Array(20 * 2 ** 20) }))).rejects.toThrow(
      '100 times its packed size',
    );
    await expect(read('a.xlsx', 'sku,model')).rejects.toMatchObject({ code: 'FILE_UNREADABLE' });
    await expect(read('a.xls', 'x')).rejects.toMatchObject({ code: 'UNSUPPORTED_FILE_TYPE' });
  });
});

describe('JSON Lines', () => {
  it('names nested keys, keeps the spelling of numbers and goes on after a bad line', async () => {
    expect(
      await read(
        'a.jsonl',
        '{"sku":12345678901234567890,"model":"Ka","year":{"from":2010},"note":1.0}\n\n{oops\n{"model":"Up"}',
      ),
    ).toEqual([
      { line: 1, sku: '12345678901234567890', model: 'Ka', from: '2010', note: '1.0' },
      { line: 3, problem: 'The line is not a JSON object.' },
      { line: 4, model: 'Up' },
    ]);
  });
});

describe('XML', () => {
  it.each([
    ['<a>'.repeat(100_000), '32 levels'],
    [`<a>${'x'.repeat(2_000_000)}`, 'past the limit'],
    ['<!DOCTYPE a [<!ENTITY e "x">]><a>&e;</a>', 'undefined entity'],
    ['<a><b></b>', 'not well formed'],
  ])('names the cause of refusal %#', async (xml, cause) => {
    await expect(Array.fromAsync(readXmlElements([xml], ['b']))).rejects.toThrow(cause);
  });
});
