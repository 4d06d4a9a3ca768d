import * as fc from 'fast-check';
import { strToU8, zipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { listed, lists, makeDocx, outline, paragraph, read, run, wordHeading, wordTable } from '../fixtures/index.ts';

const prose = 'Hold the part under running water until the water runs clear.';
const outlineOf = (...body: string[]) => outline('a.docx', makeDocx(body));

describe('structure', () => {
  it('nests headings by their styles, with the numbers that Word shows', async () => {
    const headings = ['Care', 'Filter', 'Rinsing'].map((text, index) =>
      wordHeading(index + 1, text, listed(lists.sectionsFromThree, index)),
    );
    expect(
      await outlineOf(...headings, paragraph(prose), paragraph('Tank', '<w:pStyle w:val="Own"/>'), paragraph(prose)),
    ).toEqual([
      '# 3 Care',
      '## 3.1 Filter',
      '### 3.1.1 Rinsing',
      `paragraph ${prose}`,
      '## Tank',
      `paragraph ${prose}`,
    ]);
  });

  it('knows headings that were only made large or bold', async () => {
    expect(
      await outlineOf(
        `<w:p>${run('Care', '<w:sz w:val="36"/>')}</w:p>`,
        `<w:p>${run('Filter', '<w:b/>')}</w:p>`,
        `<w:p>${run('Warning', '<w:b/>')}</w:p>`,
        paragraph(prose),
      ),
    ).toEqual(['# Care', '## Filter', 'paragraph Warning', `paragraph ${prose}`]);
  });

  it('counts steps across remarks, restarts inner levels and follows a restart', async () => {
    const step = (level: number, list = lists.steps) => paragraph('Turn it.', listed(list, level));
    const lines = await outlineOf(
      step(0),
      step(1),
      step(1),
      step(2),
      paragraph(prose),
      step(0),
      step(1),
      step(0, lists.bullets),
      step(0, lists.restartedSteps),
      step(0, lists.restartedSteps),
    );
    expect(lines.map((line) => line.replace(' Turn it.', ''))).toEqual([
      'step 1.',
      'step a)',
      'step b)',
      'step i.',
      `paragraph ${prose}`,
      'step 2.',
      'step a)',
      'item',
      'step 1.',
      'step 2.',
    ]);
  });

  it('gives each row its column names and the cells merged into it', async () => {
    const rows = [
      ['Code', 'Cause', 'Remedy'],
      ['E1', 'Door open', ['Close it', '<w:vMerge w:val="restart"/>']],
      ['E2', 'Lid open', ['', '<w:vMerge/>']],
      ['E3', ['Unused', '<w:gridSpan w:val="2"/>']],
    ] as const;
    expect(await outlineOf(wordTable(rows))).toEqual([
      'row Code: E1; Cause: Door open; Remedy: Close it',
      'row Code: E2; Cause: Lid open; Remedy: Close it',
      'row Code: E3; Cause, Remedy: Unused',
    ]);
  });

  it('takes a shaded row for a header, two plain columns for names and values, and a frame for text', async () => {
    const shaded = '<w:shd w:fill="D9D9D9"/>';
    const tables = [
      [
        [
          ['Part', shaded],
          ['Colour', shaded],
        ],
        ['Lid', 'Red'],
      ],
      [
        ['Weight', '2 kg'],
        ['Power', '900 W'],
      ],
      [['', prose]],
    ] as const;
    expect(await outlineOf(...tables.map((rows) => wordTable(rows, '')))).toEqual([
      'row Part: Lid; Colour: Red',
      'row Weight: 2 kg',
      'row Power: 900 W',
      `paragraph ${prose}`,
    ]);
  });
});

describe('text', () => {
  it('reads what the page shows: no deletions, hidden text, field codes or contents', async () => {
    const changed = `<w:p>${run('Use ')}<w:del>${run('5')}</w:del><w:ins>${run('6')}</w:ins>${run(' draft', '<w:vanish/>')}<w:r><w:instrText>REF x</w:instrText></w:r><w:hyperlink>${run(' bar.')}</w:hyperlink></w:p>`;
    expect(
      await outlineOf(
        paragraph('Care 2', '<w:pStyle w:val="Sumrio1"/>'),
        `<w:sdt><w:sdtContent>${changed}</w:sdtContent></w:sdt>`,
      ),
    ).toEqual(['paragraph Use 6 bar.']);
  });

  it('reads a text box once, and a footnote after its paragraph', async () => {
    const box = `<w:txbxContent>${paragraph('Hot surface.')}</w:txbxContent>`;
    const body = `<w:p>${run(prose)}<w:r><mc:AlternateContent><mc:Choice>${box}</mc:Choice><mc:Fallback>${box}</mc:Fallback></mc:AlternateContent><w:footnoteReference w:id="2"/></w:r></w:p>`;
    const footnotes = `<w:footnote w:id="2">${paragraph('Cold water only.')}</w:footnote>`;
    expect(await outline('a.docx', makeDocx([body], { footnotes }))).toEqual(
      [prose, 'Hot surface.', 'Cold water only.'].map((text) => `paragraph ${text}`),
    );
  });

  it('keeps signs and exponents', async () => {
    const body = `<w:p>${run('Covers 20 ')}<w:r><w:sym w:font="Symbol" w:char="F0B1"/></w:r>${run(' 1 m')}${run('2', '<w:vertAlign w:val="superscript"/>')}</w:p>`;
    expect(await outlineOf(body)).toEqual(['paragraph Covers 20 ± 1 m²']);
  });

  it('gives the same text however it is cut into runs', async () => {
    await fc.assert(
      fc.asyncProperty(
        fc.array(fc.string({ unit: fc.constantFrom('a', 'ç', '<', '&', '7', '🚗', ' x'), minLength: 1 })),
        async (pieces) => {
          const all = ['Then ', 'a', ...pieces, ' ends.'];
          expect(await outlineOf(`<w:p>${all.map((piece) => run(piece)).join('')}</w:p>`)).toEqual([
            `paragraph ${all.join('')}`,
          ]);
        },
      ),
      { seed: 1, numRuns: 50 },
    );
  });

  it('gives pages only when the marks agree with the count that Word states', async () => {
    const mark = '<w:r><w:lastRenderedPageBreak/></w:r>';
    const body = [
      `<w:p>${run('Fill the ')}${mark}${run('tank.')}<w:r><w:br w:type="page"/></w:r></w:p>`,
      `<w:p>${mark}${run(prose)}</w:p>`,
    ];
    expect((await read('a.docx', makeDocx(body, { pages: 3 }))).blocks).toMatchObject([
      { text: 'Fill the tank.', page: 1, pageBreaks: [{ offset: 9, page: 2 }] },
      { page: 3 },
    ]);
    expect((await read('a.docx', makeDocx(body, { pages: 5 }))).blocks.map(({ page }) => page)).toEqual([
      undefined,
      undefined,
    ]);
  });

  it.each([
    ['Kettle K2', 'Kettle K2'],
    ['User Manual', undefined],
    ['draft3.docx', undefined],
  ])('takes the stated title %j as %j', async (title, expected) => {
    expect((await read('a.docx', makeDocx([paragraph(prose)], { title }))).title).toBe(expected);
  });
});

describe('refusals', () => {
  it.each([
    ['is encrypted', () => Buffer.from('d0cf11e0a1b11ae1', 'hex')],
    ['is broken, cut short', () => makeDocx([paragraph(prose)]).subarray(0, 900)],
    ['is an archive, but not a DOCX file', () => zipSync({ 'a.txt': strToU8('a') })],
    ['holds no text', () => makeDocx(['<w:p/>'])],
    ['unpacks past the limit of 100 times', () => makeDocx([' '.repeat(20_000_000)])],
    ['deeper than the limit of 256', () => makeDocx(['<w:sdt>'.repeat(100_000)])],
    ['a sentence over the limit', () => makeDocx([paragraph('word '.repeat(200_000))])],
  ])('says that a file %s', async (cause, make) => {
    await expect(read('a.docx', make())).rejects.toThrow(cause);
  });

  it('stops at the size that a part declared', async () => {
    const file = makeDocx([paragraph(prose), ' '.repeat(1_000_000)]);
    // The size stands 22 bytes before the name in the central directory.
    file.writeUInt32LE(100, file.lastIndexOf('word/main.xml') - 22);
    await expect(read('a.docx', file)).rejects.toMatchObject({ code: 'FILE_UNREADABLE' });
  });
});
