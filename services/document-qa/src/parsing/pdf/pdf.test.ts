import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { heading, makePdf, outline, read, table, write, type Pdf } from '../fixtures/index.ts';

const prose = 'Hold the part under running water until the water runs clear.';
const outlineOf = async (...pages: ((pdf: Pdf) => void)[]) => outline('a.pdf', await makePdf(pages));

/** Sets raw codes in a font whose code 1 is the glyph of this name. */
function writeWithGlyph(pdf: Pdf, glyph: string, codes: string): void {
  const font = pdf.ref({
    Type: 'Font',
    Subtype: 'Type1',
    BaseFont: 'Helvetica',
    Encoding: { BaseEncoding: 'WinAnsiEncoding', Differences: [1, glyph] },
  });
  font.end(undefined);
  pdf.page.fonts.Own = font;
  pdf.addContent(`BT /Own 11 Tf 1 0 0 -1 60 200 Tm (${codes}) Tj ET`);
}

describe('headings', () => {
  it('nests headings of one size by their numbers', async () => {
    const titles = ['3 Care', '3.1 Filter', '3.1.1 Rinsing', '3.2 Tank', '4 Storage'];
    const lines = await outlineOf((pdf) =>
      titles.forEach((title, index) => {
        heading(pdf, 130 + 70 * index, title);
        write(pdf, 160 + 70 * index, prose);
      }),
    );
    expect(lines.filter((line) => line.startsWith('#'))).toEqual([
      '# 3 Care',
      '## 3.1 Filter',
      '### 3.1.1 Rinsing',
      '## 3.2 Tank',
      '# 4 Storage',
    ]);
  });

  it('takes depth from bookmarks where the type says nothing', async () => {
    const lines = await outlineOf((pdf) => {
      pdf.outline.addItem('Care').addItem('Filter');
      ['Care', prose, 'Filter', prose].forEach((text, index) => write(pdf, 130 + 40 * index, text));
    });
    expect(lines).toEqual(['# Care', `paragraph ${prose}`, '## Filter', `paragraph ${prose}`]);
  });

  it('knows a heading by its colour, but not a link', async () => {
    const lines = await outlineOf((pdf) => {
      write(pdf, 130, 'First use', { colour: 'navy' });
      write(pdf, 146, prose);
      write(pdf, 200, 'See example.com/help', { colour: 'blue' });
      write(pdf, 230, prose);
    });
    expect(lines.filter((line) => line.startsWith('#'))).toEqual(['# First use']);
  });

  it('joins a chapter number to its title', async () => {
    const lines = await outlineOf((pdf) => {
      heading(pdf, 130, 'Chapter 3');
      heading(pdf, 180, 'Care', { size: 24 });
      write(pdf, 240, prose);
    });
    expect(lines).toEqual(['# Chapter 3 Care', `paragraph ${prose}`]);
  });

  it.each([2, 4, 7])('reads a word set with a tracking of %d as one', async (tracking) => {
    const lines = await outlineOf((pdf) => {
      heading(pdf, 130, 'SAFETY FIRST', { tracking });
      write(pdf, 170, prose);
    });
    expect(lines[0]).toBe('# SAFETY FIRST');
  });
});

describe('reading order', () => {
  const columns = [
    ['Install', '1. Open the front cover.', '2. Push the filter in.', '3. Close the front cover.'],
    ['Remove', '1. Unplug the machine.', '2. Pull the filter out.', '3. Wipe the empty slot.'],
  ];
  const places = columns.flatMap((lines, column) => lines.map((text, row) => ({ text, row, column })));

  it.each([
    ['column by column', places],
    ['line by line', places.toSorted((a, b) => a.row - b.row)],
  ])('ends the left column before the right, when drawn %s', async (_, drawn) => {
    const lines = await outlineOf((pdf) => {
      for (const { text, row, column } of drawn)
        (row ? write : heading)(pdf, 130 + 24 * row, text, { x: 60 + 260 * column });
    });
    expect(lines).toEqual(places.map(({ text, row }) => `${row ? 'step' : '#'} ${text}`));
  });

  it('joins a sentence across each page break, and says where each page starts', async () => {
    const { blocks } = await read(
      'a.pdf',
      await makePdf([
        (pdf) => write(pdf, 690, 'Fill the tank to the mark and then put it back in the'),
        (pdf) => {
          write(pdf, 130, 'base of the machine.');
          write(pdf, 690, 'Press the button and wait until the light on the lid has');
        },
        (pdf) => write(pdf, 130, 'stopped blinking.'),
      ]),
    );
    expect(
      blocks.map(({ text, page, pageBreaks }) => [page, pageBreaks?.map((at) => [at.page, text.slice(at.offset)])]),
    ).toEqual([
      [1, [[2, 'base of the machine.']]],
      [2, [[3, 'stopped blinking.']]],
    ]);
  });

  it('drops running headers, page numbers and the table of contents', async () => {
    const titles = ['Setup', 'Brewing', 'Cleaning'];
    const pages = [0, 1, 2, 3].map((index) => (pdf: Pdf) => {
      write(pdf, 30, 'Kettle K2 manual', { size: 8 });
      write(pdf, 800, `Page ${index + 1} of 4`, { size: 8 });
      heading(pdf, 130, titles[index - 1] ?? 'Contents');
      write(pdf, 170, index ? prose : titles.map((title, at) => `${title} ${'.'.repeat(60)} ${at + 2}`));
    });
    expect(await outlineOf(...pages)).toEqual(titles.flatMap((title) => [`# ${title}`, `paragraph ${prose}`]));
  });

  it('keeps every word of wrapped paragraphs, in order', async () => {
    const words = fc.array(fc.constantFrom('rinse', 'the', 'filter', 'carefully', 'água', '230', 'E41', 'lid,'), {
      minLength: 5,
      maxLength: 80,
    });
    await fc.assert(
      fc.asyncProperty(
        fc.array(words, { minLength: 1, maxLength: 4 }),
        fc.integer({ min: 220, max: 480 }),
        fc.constantFrom('left' as const, 'justify' as const),
        async (all, width, align) => {
          const texts = all.map((some) => `Then ${some.join(' ')} well.`);
          const file = await makePdf([
            (pdf) => pdf.fontSize(10).text(texts.join('\n'), 60, 130, { width, align, paragraphGap: 10 }),
          ]);
          expect((await read('a.pdf', file)).blocks.map(({ text }) => text).join(' ')).toBe(texts.join(' '));
        },
      ),
      { seed: 1, numRuns: 40 },
    );
  });
});

describe('tables', () => {
  const codes = Array.from({ length: 60 }, (_, index) => [
    `E${String(index + 1).padStart(2, '0')}`,
    `Sensor ${index + 1} failed`,
    'Restart',
  ]);
  const names = ['Code', 'Cause', 'Remedy'];

  it.each([
    { isRuled: true, repeats: false },
    { isRuled: true, repeats: true },
    { isRuled: false, repeats: false },
    { isRuled: false, repeats: true },
  ])('carries column names to the next page: %j', async ({ isRuled, repeats }) => {
    const file = await makePdf([
      (pdf) => table(pdf, 90, [names, ...codes.slice(0, 30)], { isRuled }),
      (pdf) => table(pdf, 90, [...(repeats ? [names] : []), ...codes.slice(30)], { isRuled, hasHeader: repeats }),
    ]);
    const { blocks } = await read('a.pdf', file);
    expect(blocks).toHaveLength(60);
    expect(blocks[54]).toEqual({
      kind: 'row',
      text: 'Code: E55; Cause: Sensor 55 failed; Remedy: Restart',
      page: 2,
      group: blocks[0]?.kind === 'row' && blocks[0].group,
    });
  });

  it('parts the names of a header that has no rules between them', async () => {
    const lines = await outlineOf((pdf) => {
      pdf.rect(60, 130, 320, 20).stroke();
      table(pdf, 130, [['Part', 'Purpose']], { isRuled: false });
      table(
        pdf,
        150,
        [
          ['Lid', 'Keeps steam in'],
          ['Base', 'Heats'],
        ],
        { hasHeader: false },
      );
    });
    expect(lines).toEqual(['row Part: Lid; Purpose: Keeps steam in', 'row Part: Base; Purpose: Heats']);
  });
});

describe('letters', () => {
  it('spells out a mapped ligature', async () => {
    const file = await makePdf([(pdf) => writeWithGlyph(pdf, 'fi', String.raw`Re\001ll the \001lter.`)]);
    expect(await read('a.pdf', file)).toMatchObject({ blocks: [{ text: 'Refill the filter.' }], warnings: [] });
  });

  it('warns of an unmapped ligature, with its page', async () => {
    const file = await makePdf([
      (pdf) => write(pdf, 130, prose),
      (pdf) => writeWithGlyph(pdf, 'g77', String.raw`Re\001ll the \001lter.`),
    ]);
    expect((await read('a.pdf', file)).warnings).toEqual([
      expect.stringMatching(/^Page 2: 2 of its letters or ligatures/),
    ]);
  });

  it('drops a NUL', async () => {
    expect(await outlineOf((pdf) => writeWithGlyph(pdf, 'fi', String.raw`Max\000 load 8 kg`))).toEqual([
      'paragraph Max load 8 kg',
    ]);
  });

  it('mends a hyphen that breaks a word, and keeps one that belongs', async () => {
    const lines = [
      'The built-in pump needs no regular mainte-',
      'nance, and neither does the small built-',
      'in fan at the back.',
    ];
    expect(await outlineOf((pdf) => write(pdf, 130, lines))).toEqual([
      'paragraph The built-in pump needs no regular maintenance, and neither does the small built-in fan at the back.',
    ]);
  });

  it('keeps the mark of a footnote out of the number before it', async () => {
    const lines = await outlineOf((pdf) => {
      write(pdf, 130, 'The highest speed is 1200');
      write(pdf, 129, '3', { x: 60 + pdf.widthOfString('The highest speed is 1200'), size: 7 });
    });
    expect(lines).toEqual(['paragraph The highest speed is 1200³']);
  });
});

describe('refusals', () => {
  const page = (pdf: Pdf) => write(pdf, 130, prose);

  it('reads a file that only restricts copying, and names a password as the cause', async () => {
    expect(await outline('a.pdf', await makePdf([page], { ownerPassword: 'owner' }))).toEqual([`paragraph ${prose}`]);
    await expect(read('a.pdf', await makePdf([page], { userPassword: 'user' }))).rejects.toThrow('a.pdf is encrypted');
  });

  it('names a file that is cut short, and one without text', async () => {
    await expect(read('a.pdf', (await makePdf([page])).subarray(0, 300))).rejects.toThrow('is broken, cut short');
    await expect(read('a.pdf', await makePdf([() => undefined]))).rejects.toMatchObject({ code: 'FILE_EMPTY' });
  });

  it('refuses too many pages', async () => {
    const file = await makePdf(
      Array(10_001).fill(() => undefined),
      { compress: false },
    );
    await expect(read('a.pdf', file)).rejects.toThrow('limit of 10,000 pages');
  });
});
