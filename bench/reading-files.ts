// CPU time and peak memory of reading a manual in each format, at a usual size and at ten times that.
//   node bench/reading-files.ts [PAGES]
// Each file is read by a process of its own, whose start is included.
import { execFileSync } from 'node:child_process';
import { mkdtempDisposableSync, readFileSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import * as files from '@answergraph/document-qa/parsing/fixtures';

const range = (length: number) => Array.from({ length }, (_, index) => index);

function section(page: number) {
  return {
    title: `${page + 1} Care of unit ${page.toString(36)}`,
    paragraphs: range(8).map((index) => [
      `Open valve ${page}-${index} slowly and wait until the pressure gauge on the front of the machine`,
      'shows a steady value, then close the cover and check that no water is left in the tray below',
      'the filter before the machine is switched on again.',
    ]),
    rows: [
      ['Code', 'Cause', 'Remedy'],
      ...range(8).map((index) => [`E${page}${index}`, 'Door open', 'Close the door']),
    ],
  };
}

type Section = ReturnType<typeof section>;

const asText = (sections: Section[], mark: string) =>
  sections
    .map(({ title, paragraphs, rows }) => {
      const table = rows.map((cells) => `| ${cells.join(' | ')} |`).toSpliced(1, 0, '| --- | --- | --- |');
      return [mark + title, ...[...paragraphs, table].map((lines) => lines.join('\n'))].join('\n\n');
    })
    .join('\n\n');

const writers: Record<string, (sections: Section[]) => string | Buffer | Promise<Buffer>> = {
  txt: (sections) => asText(sections, ''),
  md: (sections) => asText(sections, '## '),
  html: (sections) =>
    sections
      .map(({ title, paragraphs, rows }) => {
        const table = rows.map((cells) => `<tr><td>${cells.join('<td>')}`).join('');
        return `<h2>${title}</h2>${paragraphs.map((lines) => `<p>${lines.join(' ')}</p>`).join('')}<table>${table}</table>`;
      })
      .join(''),
  docx: (sections) =>
    files.makeDocx(
      sections.flatMap(({ title, paragraphs, rows }) => [
        files.wordHeading(1, title),
        ...paragraphs.map((lines) => files.paragraph(lines.join(' '))),
        files.wordTable(rows),
      ]),
    ),
  pdf: (sections) =>
    files.makePdf(
      sections.map(({ title, paragraphs, rows }) => (pdf) => {
        files.heading(pdf, 70, title);
        for (const [index, lines] of paragraphs.entries()) files.write(pdf, 110 + 55 * index, lines);
        files.table(pdf, 560, rows);
      }),
    ),
};

const [argument = '500'] = process.argv.slice(2);
if (Number.isNaN(Number(argument))) {
  const { blocks } = await files.read(argument, readFileSync(argument));
  const { userCPUTime, systemCPUTime, maxRSS } = process.resourceUsage();
  const cpuSeconds = Math.round((userCPUTime + systemCPUTime) / 1e4) / 100;
  console.log(JSON.stringify({ blocks: blocks.length, cpuSeconds, megabytes: maxRSS >> 10 }));
} else {
  using folder = mkdtempDisposableSync(join(tmpdir(), 'answergraph-'));
  const results: object[] = [];
  for (const [format, write] of Object.entries(writers)) {
    for (const pages of [Number(argument), 10 * Number(argument)]) {
      const path = join(folder.path, `manual.${format}`);
      writeFileSync(path, await write(range(pages).map(section)));
      const report = execFileSync(process.execPath, [import.meta.filename, path], { encoding: 'utf8' });
      results.push({ format, pages, ...(JSON.parse(report) as object) });
    }
  }
  console.table(results);
}
