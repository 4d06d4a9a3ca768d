import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { outline, read } from '../fixtures/index.ts';

describe('HTML', () => {
  it('keeps the article and drops what the site puts around it', async () => {
    const page = `<title>Kettle K2</title><header><a href="/">Shop</a></header><nav>Home</nav><div class="cookie-bar">We use cookies</div>
      <h1>Care<a href="#care">¶</a></h1><h2>Contents</h2><ul><li><a href="#a">Lid</a><li><a href="#b">Base</a><li><a href="#c">Cord</a></ul>
      <h2>Lid</h2><script>track()</script><details><summary>Is it hot?</summary>Yes, for 5 m<sup>2</sup>.</details><footer>Imprint</footer>`;
    expect(await outline('a.html', page)).toEqual([
      '# Care',
      '## Lid',
      'paragraph Is it hot?',
      'paragraph Yes, for 5 m².',
    ]);
    expect((await read('a.html', page)).title).toBe('Kettle K2');
  });

  it('reads lists, definitions, code and line breaks', async () => {
    expect(
      await outline(
        'a.html',
        '<ol start=3><li>Lift<ul><li>Slowly</ul><li>Pour</ol><dl><dt>Eco<dd>Saves power</dl><pre>a\n b</pre>One<br>line<br> <br>Next',
      ),
    ).toEqual([
      'step 3. Lift',
      'item Slowly',
      'step 4. Pour',
      'item Eco: Saves power',
      'code a\n b',
      'paragraph One line',
      'paragraph Next',
    ]);
  });

  it('spreads merged cells and joins a header of two rows', async () => {
    const table =
      '<table><tr><th rowspan=2>Model<th colspan=2>Size<tr><th>Width<th>Height<tr><td>K2<td rowspan=2>20<td>25<tr><td>K3<td>30</table>';
    expect(await outline('a.html', table)).toEqual([
      'row Model: K2; Size Width: 20; Size Height: 25',
      'row Model: K3; Size Width: 20; Size Height: 30',
    ]);
  });

  it('follows a declared encoding', async () => {
    expect(await outline('a.html', Buffer.from('<meta charset="iso-8859-15"><p>Só 5 \xa4.', 'latin1'))).toEqual([
      'paragraph Só 5 €.',
    ]);
  });

  it('puts every cell of a table after its column name', async () => {
    const rows = fc.integer({ min: 2, max: 6 }).chain((width) =>
      fc.array(fc.array(fc.stringMatching(/^[a-z0-9]{1,8}$/), { minLength: width, maxLength: width }), {
        minLength: 1,
      }),
    );
    await fc.assert(
      fc.asyncProperty(rows, async (body) => {
        const names = body[0]!.map((_, column) => `Name ${column}`);
        const expected = body.map(
          (cells) => `row ${cells.map((cell, column) => `${names[column]}: ${cell}`).join('; ')}`,
        );
        const bars = [names, names.map(() => '---'), ...body].map((cells) => `| ${cells.join(' | ')} |`).join('\n');
        expect(
          await outline(
            'a.html',
            `<table><tr><th>${names.join('<th>')}${body.map((cells) => `<tr><td>${cells.join('<td>')}`).join('')}`,
          ),
        ).toEqual(expected);
        expect(await outline('a.md', bars)).toEqual(expected);
        expect(await outline('a.txt', bars)).toEqual(expected);
      }),
      { seed: 1 },
    );
  });
});

describe('Markdown', () => {
  it('takes the title from front matter, and drops the marks of generators', async () => {
    const source =
      '---\ntitle: "Kettle K2"\n---\n## Care {#care}\n\n> [!WARNING]\n> Hot.\n\n:::tip\nType <your name> in **bold**.\n:::\n';
    expect(await outline('a.md', source)).toEqual([
      '## Care',
      'paragraph WARNING: Hot.',
      'paragraph Type <your name> in bold.',
    ]);
    expect((await read('a.md', source)).title).toBe('Kettle K2');
  });

  it('keeps the contents of a package', async () => {
    expect(await outline('a.md', '# Contents\n\n- Kettle\n- Base\n\n# Base\n\nKeep it dry.')).toContain('item Base');
  });

  it('drops the index of a book', async () => {
    const entries = Array.from({ length: 12 }, (_, index) => `descaling, ${index + 1}`);
    expect(await outline('a.md', ['# Care', 'Keep it dry.', '# Index', '## D', ...entries].join('\n\n'))).toEqual([
      '# Care',
      'paragraph Keep it dry.',
    ]);
  });
});
