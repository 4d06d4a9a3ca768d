import './graph.css';
import { useMutation } from '@tanstack/react-query';
import { BookOpen, Network, Search, ZoomIn, ZoomOut } from 'lucide-react';
import { useMemo, useState } from 'react';
import { Link } from 'react-router';
import { useSession } from '../../api/session.ts';
import type { AnswerFragment } from '../../generated/operations.ts';
import { address } from '../../ui/address.ts';
import { ErrorNote } from '../../ui/notes.tsx';
import { Card } from '../../ui/page.tsx';
import { Segments } from '../../ui/segments.tsx';
import { GraphCanvas } from './graph-canvas.tsx';
import { graphOfAnswer, idOf, merge, type Graph, type GraphNode } from './graph.ts';
import { readContents } from './read-contents.ts';

interface Props {
  readonly answer: AnswerFragment;
  readonly answers: readonly AnswerFragment[];
}

export default function AnswerGraph({ answer, answers }: Props) {
  const { client } = useSession();
  const [scope, setScope] = useState<'one' | 'all'>('one');
  const [zoom, setZoom] = useState(1);
  const [selectedId, setSelectedId] = useState<string>();
  const [opened, setOpened] = useState<readonly Graph[]>([]);
  const open = useMutation({
    mutationFn: (node: GraphNode) => readContents(client, node),
    onSuccess: (contents, node) =>
      setOpened((before) => [...before, { ...contents, nodes: [node, ...contents.nodes] }]),
  });
  const graph = useMemo(() => {
    const others = scope === 'all' ? answers.map((other) => graphOfAnswer(other, false)) : [];
    return merge([graphOfAnswer(answer, true), ...others, ...opened]);
  }, [answer, answers, scope, opened]);
  const selected = graph.nodes.find((node) => idOf(node) === selectedId);
  const controls = (
    <>
      {answers.length > 1 && (
        <Segments
          label="What to draw"
          options={{ one: 'This answer', all: 'All passages' }}
          value={scope}
          onChange={(chosen) => {
            setScope(chosen);
            setOpened([]);
          }}
        />
      )}
      <button className="button quiet icon" aria-label="Zoom out" onClick={() => setZoom(Math.max(zoom / 1.25, 0.4))}>
        <ZoomOut />
      </button>
      <button className="button quiet icon" aria-label="Zoom in" onClick={() => setZoom(Math.min(zoom * 1.25, 2))}>
        <ZoomIn />
      </button>
    </>
  );
  return (
    <Card
      title="The answer's graph"
      lead="From the manual down to the words that matched. Choose a node to explore it."
      actions={controls}
    >
      <GraphCanvas graph={graph} zoom={zoom} selected={selectedId} onSelect={setSelectedId} />
      {selected && (
        <div className="row" role="status">
          <p className="selected-node">{selected.label}</p>
          {selected.kind === 'TOKEN' ? (
            <Link className="button" to={address('/ask', { q: selected.label })}>
              <Search /> Search for this word
            </Link>
          ) : (
            <>
              <button className="button" onClick={() => open.mutate(selected)}>
                <Network /> Show what it contains
              </button>
              <Link className="button" to={address('/manuals/read', { key: selected.manual, at: selected.position })}>
                <BookOpen /> Read it
              </Link>
            </>
          )}
        </div>
      )}
      <ErrorNote error={open.error} />
    </Card>
  );
}
