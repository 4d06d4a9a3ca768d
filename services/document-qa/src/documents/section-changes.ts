import { hash } from 'node:crypto';
import { setImmediate } from 'node:timers/promises';
import { inBatches } from '@answergraph/database';
import { headingsAbove, type DocumentGraph, type Paragraph } from '../graph/document-graph.ts';
import { splitHeading } from '../graph/heading-numbers.ts';

export interface SectionChange {
  readonly kind: 'ADDED' | 'CHANGED' | 'REMOVED';
  readonly headings: readonly string[];
  readonly previousHeading?: string;
  readonly position?: number;
}

interface Section {
  /** Undefined for the text before the first heading. */
  readonly heading: Paragraph | undefined;
  /** The heading without its number. */
  readonly title: string;
  readonly path: string;
  /** A hash of its own text, without its subsections'; empty if it has none. */
  readonly body: string;
}

const sectionsPerSlice = 1_000;

/** Ways to know a section again, from the surest. A section without a key takes no part in that round. */
const identities: readonly ((section: Section) => string)[] = [
  ({ path, body }) => `${path}\n${body}`,
  ({ title, body }) => body && `${title}\n${body}`,
  ({ path }) => path,
  ({ body }) => body,
];

function lineageOf(heading: Paragraph | undefined): Paragraph[] {
  return heading ? [...headingsAbove(heading), heading] : [];
}

async function sectionsOf({ paragraphs }: Pick<DocumentGraph, 'paragraphs'>): Promise<Section[]> {
  const ownParagraphs = Map.groupBy(paragraphs, (paragraph) =>
    paragraph.kind === 'heading' ? paragraph : paragraph.parent,
  );
  // A heading over the whole manual is its title, which often names the release.
  const chapters = paragraphs.filter(({ parent, kind }) => !parent && kind === 'heading');
  const sections: Section[] = [];
  for (const slice of inBatches([...ownParagraphs], sectionsPerSlice)) {
    for (const [heading, own] of slice) {
      const titles = lineageOf(heading).map(({ text }) => splitHeading(text).title);
      const text = own.flatMap(({ kind, text }) => (kind === 'heading' ? [] : text)).join(' ');
      sections.push({
        heading,
        title: titles.at(-1) ?? '',
        path: JSON.stringify(chapters.length === 1 ? titles.map((title, depth) => depth && title) : titles),
        body: text && hash('sha256', text.replace(/\s+/g, ' '), 'base64'),
      });
    }
    await setImmediate();
  }
  return sections;
}

/** Pairs each new section with the old one that it was. Sections that look alike are paired in reading order. */
function pairUp(before: readonly Section[], after: readonly Section[]): Map<Section, Section> {
  const pairs = new Map<Section, Section>();
  const unpaired = new Set(before);
  const pairBy = (identityOf: (section: Section) => string, isSure: (alike: Section[]) => boolean): void => {
    const old = Map.groupBy([...unpaired].reverse(), identityOf);
    const open = after.filter((section) => !pairs.has(section));
    for (const [identity, sections] of Map.groupBy(open, identityOf)) {
      const candidates = old.get(identity) ?? [];
      if (!identity || !isSure(sections) || !isSure(candidates)) continue;
      for (const section of sections) {
        const match = candidates.pop();
        if (match && unpaired.delete(match)) pairs.set(section, match);
      }
    }
  };
  for (const identityOf of identities) pairBy(identityOf, () => true);
  // Moved and rewritten at once: only a title that nothing else has still tells.
  pairBy(
    ({ title }) => title,
    (alike) => alike.length === 1,
  );
  return pairs;
}

/** How a version differs from the one before: its added and changed sections in order, then the removed ones. */
export async function compareSections(
  before: DocumentGraph | undefined,
  after: DocumentGraph,
): Promise<SectionChange[]> {
  const [old, present] = [await sectionsOf(before ?? { paragraphs: [] }), await sectionsOf(after)];
  const pairs = pairUp(old, present);
  const kept = new Set(pairs.values());
  const headingsOf = ({ heading }: Section): string[] => lineageOf(heading).map(({ text }) => text);
  return [
    ...present.flatMap((section): SectionChange | [] => {
      const was = pairs.get(section);
      if (was?.title === section.title && was.body === section.body) return [];
      return {
        kind: was ? 'CHANGED' : 'ADDED',
        headings: headingsOf(section),
        position: section.heading?.position ?? 0,
        ...(was?.heading && was.title !== section.title && { previousHeading: was.heading.text }),
      };
    }),
    ...old.flatMap((section): SectionChange | [] =>
      kept.has(section) ? [] : { kind: 'REMOVED', headings: headingsOf(section) },
    ),
  ];
}
