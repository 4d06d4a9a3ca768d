import { useState } from 'react';
import { Link, useSearchParams } from 'react-router';
import { usePages } from '../api/queries.ts';
import { ManualParagraphsDocument, ManualSectionsDocument, type ManualFragment } from '../generated/operations.ts';
import { address } from '../ui/address.ts';
import { centreInFrame } from '../ui/centre-in-frame.ts';
import { Paged } from '../ui/loaded.tsx';
import { Paragraph } from './paragraph.tsx';

const paragraphsBefore = 40;

export function Reader({ manual }: { readonly manual: ManualFragment }) {
  const [parameters] = useSearchParams();
  const numberAt = (name: string) =>
    /^\d{1,9}$/.test(parameters.get(name) ?? '') ? Number(parameters.get(name)) : undefined;
  const isOutdated = (numberAt('version') ?? manual.version) !== manual.version;
  const at = isOutdated ? undefined : numberAt('at');
  const [start, end] = [numberAt('start'), numberAt('end')];
  const marked = start !== undefined && end !== undefined ? { start, end } : undefined;
  return (
    <>
      {isOutdated && (
        <p className="note warn">
          This link is to a passage of an earlier version. Ask again to find it in the present one.
        </p>
      )}
      <div className="reader">
        <Outline manualKey={manual.key} at={at} />
        <Text key={at} manualKey={manual.key} at={at} marked={marked} />
      </div>
    </>
  );
}

interface Position {
  readonly manualKey: string;
  readonly at: number | undefined;
}

function Outline({ manualKey: key, at = -1 }: Position) {
  const sections = usePages(ManualSectionsDocument, { key }, (data) => data.document?.sections);
  const current = sections.data?.findLast(({ position }) => position <= at);
  return (
    <nav className="card stack tight outline" aria-label="Outline">
      <h2 className="eyebrow">Outline</h2>
      <Paged pages={sections} empty={<p className="muted">This manual has no headings.</p>}>
        {(nodes) => (
          <ol className="choices small">
            {nodes.map(({ position, depth, text }) => (
              <li
                key={position}
                style={{ marginLeft: `${Math.min(depth, 4) * 0.8}rem`, fontWeight: depth === 0 ? 550 : 400 }}
              >
                <Link
                  replace
                  ref={position === current?.position ? centreInOutline : undefined}
                  aria-current={position === current?.position}
                  to={address('/manuals/read', { key, at: position })}
                >
                  {text}
                </Link>
              </li>
            ))}
          </ol>
        )}
      </Paged>
    </nav>
  );
}

function centreInOutline(entry: HTMLElement | null): void {
  centreInFrame(entry?.closest('nav'), entry);
}

function Text({
  manualKey: key,
  at,
  marked,
}: Position & { readonly marked: { start: number; end: number } | undefined }) {
  const first = Math.max((at ?? 0) - paragraphsBefore, 0);
  const [from, setFrom] = useState(first);
  const paragraphs = usePages(ManualParagraphsDocument, { key, from }, (data) => data.document?.paragraphs);
  return (
    <article className="card manual-text">
      {from > 0 && (
        <button className="button" onClick={() => setFrom(Math.max(from - paragraphsBefore, 0))}>
          Show earlier text
        </button>
      )}
      <Paged pages={paragraphs} empty={<p className="muted">The manual has no text at this place.</p>}>
        {(nodes) =>
          nodes.map((paragraph, index) => (
            <Paragraph
              key={paragraph.position}
              paragraph={paragraph}
              startsPage={paragraph.page !== nodes[index - 1]?.page}
              isSought={paragraph.position === at && from === first}
              marked={paragraph.position === at ? marked : undefined}
            />
          ))
        }
      </Paged>
    </article>
  );
}
