import { useMemo, type PointerEvent } from 'react';
import { inWords } from '../../ui/format.ts';
import type { Graph } from './graph.ts';
import { layOut } from './lay-out.ts';

interface Props {
  readonly graph: Graph;
  readonly zoom: number;
  readonly selected: string | undefined;
  readonly onSelect: (id: string) => void;
}

export function GraphCanvas({ graph, zoom, selected, onSelect }: Props) {
  const { width, height, nodes, edges } = useMemo(() => layOut(graph), [graph]);
  return (
    <div className="graph-canvas" onPointerMove={panByDragging}>
      <div style={{ width, height, zoom }}>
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
