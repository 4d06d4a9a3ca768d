import type { ParagraphFragment } from '../generated/operations.ts';
import { MarkedText } from '../ui/marked-text.tsx';

interface Props {
  readonly paragraph: ParagraphFragment;
  readonly startsPage: boolean;
  readonly isSought: boolean;
  readonly marked: { readonly start: number; readonly end: number } | undefined;
}

export function Paragraph({ paragraph: { kind, depth, text, page }, startsPage, isSought, marked }: Props) {
  const Tag = kind === 'CHAPTER' ? 'h2' : kind === 'SECTION' ? 'h3' : kind === 'CODE' ? 'pre' : 'p';
  return (
    <>
      {startsPage && page && <p className="page-break eyebrow">Page {page}</p>}
      <Tag
        data-kind={kind}
        data-depth={depth}
        {...(isSought && { ref: bringIntoView, tabIndex: -1, 'aria-current': 'location' })}
      >
        {marked ? <MarkedText text={text} marked={marked} /> : text}
      </Tag>
    </>
  );
}

function bringIntoView(element: HTMLElement | null): void {
  // A frame later, since a change of page first scrolls to the top.
  requestAnimationFrame(() => {
    element?.focus({ preventScroll: true });
    element?.scrollIntoView({ block: 'center' });
  });
}
