import { strToU8, zipSync } from 'fflate';

const namespace = 'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"';

export function run(text: string, properties = ''): string {
  const escaped = text.replace(/[&<]/g, (character) => `&#${character.charCodeAt(0)};`);
  return `<w:r><w:rPr>${properties}</w:rPr><w:t xml:space="preserve">${escaped}</w:t></w:r>`;
}

export function paragraph(text: string, properties = ''): string {
  return `<w:p><w:pPr>${properties}</w:pPr>${run(text)}</w:p>`;
}

/** Its style has the id that a Portuguese Word gives it. */
export function wordHeading(level: number, text: string, properties = ''): string {
  return paragraph(text, `<w:pStyle w:val="Ttulo${level}"/>${properties}`);
}

export function listed(list: number, level = 0): string {
  return `<w:numPr><w:ilvl w:val="${level}"/><w:numId w:val="${list}"/></w:numPr>`;
}

/** A cell is its text, or its text and its properties. The first row is marked as the header. */
export function wordTable(
  rows: readonly (readonly (string | readonly [string, string])[])[],
  firstRow = '<w:tblHeader/>',
): string {
  const xml = rows.map((cells, index) => {
    const content = cells
      .map((cell) => (typeof cell === 'string' ? ([cell, ''] as const) : cell))
      .map(([text, properties]) => `<w:tc><w:tcPr>${properties}</w:tcPr>${paragraph(text)}</w:tc>`);
    return `<w:tr><w:trPr>${index === 0 ? firstRow : ''}</w:trPr>${content.join('')}</w:tr>`;
  });
  return `<w:tbl>${xml.join('')}</w:tbl>`;
}

function definition(id: number, levels: readonly (readonly [format: string, text: string])[]): string {
  const xml = levels.map(
    ([format, text], index) =>
      `<w:lvl w:ilvl="${index}"><w:start w:val="1"/><w:numFmt w:val="${format}"/><w:lvlText w:val="${text}"/></w:lvl>`,
  );
  return `<w:abstractNum w:abstractNumId="${id}">${xml.join('')}</w:abstractNum>`;
}

function list(id: number, definitionId: number, start?: number): string {
  const override = start ? `<w:lvlOverride w:ilvl="0"><w:startOverride w:val="${start}"/></w:lvlOverride>` : '';
  return `<w:num w:numId="${id}"><w:abstractNumId w:val="${definitionId}"/>${override}</w:num>`;
}

export const lists = { steps: 1, restartedSteps: 2, bullets: 3, sectionsFromThree: 4 };

const numbering = [
  definition(1, [
    ['decimal', '%1.'],
    ['lowerLetter', '%2)'],
    ['lowerRoman', '%3.'],
  ]),
  definition(2, [['bullet', '\uf0b7']]),
  definition(3, [
    ['decimal', '%1'],
    ['decimal', '%1.%2'],
    ['decimal', '%1.%2.%3'],
  ]),
  list(lists.steps, 1),
  list(lists.restartedSteps, 1, 1),
  list(lists.bullets, 2),
  list(lists.sectionsFromThree, 3, 3),
];

const styles = [
  ...[1, 2, 3].map((level) => `<w:style w:styleId="Ttulo${level}"><w:name w:val="heading ${level}"/></w:style>`),
  '<w:style w:styleId="Own"><w:name w:val="Own"/><w:basedOn w:val="Ttulo2"/></w:style>',
  '<w:style w:styleId="Sumrio1"><w:name w:val="toc 1"/></w:style>',
];

function relationships(targets: Readonly<Record<string, string>>): string {
  const xml = Object.entries(targets).map(
    ([kind, target]) => `<Relationship Id="${kind}" Type="relationships/${kind}" Target="${target}"/>`,
  );
  return `<Relationships>${xml.join('')}</Relationships>`;
}

/** A DOCX file with the parts that a reader needs. `pages` is the count that Word states. */
export function makeDocx(body: readonly string[], { footnotes = '', title = '', pages = 0 } = {}): Buffer {
  const parts = {
    '_rels/.rels': relationships({
      officeDocument: '/word/main.xml',
      'core-properties': 'core.xml',
      'extended-properties': 'app.xml',
    }),
    'core.xml': `<cp:coreProperties><dc:title>${title}</dc:title></cp:coreProperties>`,
    'app.xml': `<Properties><Pages>${pages}</Pages></Properties>`,
    'word/_rels/main.xml.rels': relationships({
      styles: 'styles.xml',
      numbering: 'numbering.xml',
      footnotes: 'footnotes.xml',
    }),
    'word/main.xml': `<w:document ${namespace}><w:body>${body.join('')}</w:body></w:document>`,
    'word/styles.xml': `<w:styles ${namespace}>${styles.join('')}</w:styles>`,
    'word/numbering.xml': `<w:numbering ${namespace}>${numbering.join('')}</w:numbering>`,
    'word/footnotes.xml': `<w:footnotes ${namespace}>${footnotes}</w:footnotes>`,
  };
  return Buffer.from(zipSync(Object.fromEntries(Object.entries(parts).map(([path, xml]) => [path, strToU8(xml)]))));
}
