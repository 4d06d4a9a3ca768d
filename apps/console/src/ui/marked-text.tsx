interface Span {
  readonly start: number;
  readonly end: number;
}

interface Props {
  readonly text: string;
  readonly marked: Span;
  /** In order. */
  readonly bold?: readonly Span[];
}

export function MarkedText({ text, marked, bold = [] }: Props) {
  const stretch = (from: number, to: number) => {
    const inside = bold.filter(({ start, end }) => start >= from && end <= to);
    return [
      ...inside.flatMap(({ start, end }, index) => [
        text.slice(inside[index - 1]?.end ?? from, start),
        <b key={start}>{text.slice(start, end)}</b>,
      ]),
      text.slice(inside.at(-1)?.end ?? from, to),
    ];
  };
  return (
    <>
      {stretch(0, marked.start)}
      <mark>{stretch(marked.start, marked.end)}</mark>
      {stretch(marked.end, text.length)}
    </>
  );
}
