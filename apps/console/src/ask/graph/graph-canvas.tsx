import { useLayoutEffect, useMemo, useRef, useState, type PointerEvent } from 'react';
import { centreInFrame } from '../../ui/centre-in-frame.ts';
import { inWords } from '../../ui/format.ts';
import type { Graph } from './graph.ts';
import { layOut } from './lay-out.ts';

interface Props {
  readonly graph: Graph;
  readonly zoom: number;
  readonly selected: string | undefined;
  readonly onSelect: (id: string) => void;
}

const leastLegibleScale = 0.8;

export function GraphCanvas({ graph, zoom, selected, onSelect }: Props) {
  const { width, height, nodes, edges } = useMemo(() => layOut(graph), [graph]);
  const canvas = useRef<HTMLDivElement>(null);
  const [room, setRoom] = useState(width);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(() => setRoom(canvas.current?.clientWidth ?? 0));
    if (canvas.current) observer.observe(canvas.current);
    return () => observer.disconnect();
  }, []);
  // The drawing is laid out anew when it grows, and the node of interest must not slip out of sight.
  useLayoutEffect(() => {
    const find = (selector: string) => canvas.current?.querySelector(selector);
    centreInFrame(canvas.current, find('[aria-pressed=true]') ?? find('[data-kind=SENTENCE][data-answering=true]'));
  }, [graph, zoom, room]);
  const fit = Math.min(Math.max((room - 2) / width, leastLegibleScale), 1);
  return (
    <div ref={canvas} className="graph-canvas" onPointerMove={panByDragging}>
      <div style={{ width, height, zoom: fit * zoom }}>
        <svg width={width} height={height} aria-hidden>
          {edges.map(({ from, to, path, answering }) => (
            <path
              key={from + to}
              d={path}
              data-answering={answering}
              data-selected={selected === from || selected === to}
            />
          ))}
        </svg>
        {nodes.map(({ id, node, box }) => (
          <button
            key={id}
            style={box}
            data-kind={node.kind}
            data-answering={node.answering}
            aria-pressed={id === selected}
            onClick={() => onSelect(id)}
          >
            <span className="eyebrow">{inWords(node.tokenType ?? node.kind)}</span>{' '}
            <span className="one-line">{node.label}</span>
          </button>
        ))}
      </div>
    </div>
  );
}

function panByDragging({ pointerType, buttons, currentTarget, movementX, movementY }: PointerEvent): void {
  if (pointerType === 'mouse' && buttons === 1) currentTarget.scrollBy(-movementX, -movementY);
}
