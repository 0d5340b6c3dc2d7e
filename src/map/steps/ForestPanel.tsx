import { useRef, type ReactElement } from 'react';
import { countOf } from '../../formats/numbers.js';
import type { Viewport } from '../camera.js';
import { useViewport } from '../use-viewport.js';
import { foldsOf, type ShownForest } from './forest-folds.js';
import { layOutForest, type ForestLayout, type PlacedNode } from './forest-layout.js';
import type { ForestState } from './forest.js';
import { treeColor } from './step-looks.js';
import '../../ui/player/player.css';
import './forest.css';

interface ForestPanelProps {
  forest: ForestState;
  /** The cell in hand. */
  cell?: number;
  /** A figure for the end of the heading's row. */
  tally: string;
  /** For screen readers. */
  label: string;
  /** What is written above a root. */
  noteOf: (root: number) => string | undefined;
}

/** The drawing's own units, in which the text is EM high. */
const EM = 10;
const [LOWEST_LEVEL, HIGHEST_LEVEL] = [21, 30];
const NODE_HEIGHT = 16;
const DIGIT = 6.5;
/** For the note above the first roots. */
const HEADROOM = 4;
/** In pixels. A forest is folded rather than drawn with smaller text. */
const SMALLEST_TEXT = 9;

/** The fullest form of the forest that can be read in the box, or else the shortest. */
function fitted(forest: ForestState, box: Viewport, em: number, slot: number): ShownForest & ForestLayout {
  const scales = [1, 0.8, 0.65].map((share) => Math.max(share * em, SMALLEST_TEXT) / EM);
  let last!: ShownForest & ForestLayout;
  for (const shown of foldsOf(forest)) {
    // Children that wrap make a flat tree look tall, so smaller text is better where it saves a row.
    const layouts = scales.map((scale) => layOutForest(shown.trees, box.width / scale / slot));
    last = { ...shown, ...layouts.find(({ height }) => height <= layouts.at(-1)!.height)! };
    if ((last.height * LOWEST_LEVEL + HEADROOM) * scales.at(-1)! <= box.height) break;
  }
  return last;
}

/** It is always drawn whole in its box: nothing scrolls, and nothing is cut off. */
export function ForestPanel({ forest, cell: inHand, tally, label, noteOf }: ForestPanelProps): ReactElement {
  const frame = useRef<HTMLDivElement>(null);
  const ruler = useRef<HTMLDivElement>(null);
  const box = useViewport(frame);
  const em = useViewport(ruler).height || EM;
  const slot = 11 + DIGIT * Math.max(String(forest.isLand.length - 1).length, 2.4);
  const { trees, foldedTrees, untouched, nodes, width, height } = fitted(forest, box, em, slot);
  const level = Math.min(Math.max(((box.height / em) * EM - HEADROOM) / height, LOWEST_LEVEL), HIGHEST_LEVEL);

  const onPaths = new Set([inHand, ...forest.paths.flat()]);
  const isOnPath = ({ cell }: PlacedNode): boolean => cell !== undefined && onPaths.has(cell);
  const edges = (some: PlacedNode[]): string =>
    some.map(({ edge }) => (edge ? `M${edge.map(([x, y]) => `${x * slot} ${y * level}`).join('L')}` : '')).join('');
  const others = [
    foldedTrees > 0 && `${countOf(foldedTrees, 'more tree')} not drawn`,
    untouched > 0 && `${countOf(untouched, 'lone cell')} to come`,
  ];
  return (
    <section className="run-state" aria-label={label}>
      <div className="row">
        <h2>Forest</h2>
        <span className="note">{others.filter(Boolean).join(', ')}</span>
        <span className="push">{tally}</span>
      </div>
      <div ref={frame} className="forest">
        <div ref={ruler} className="forest-ruler" />
        {trees.length > 0 && (
          <svg
            role="img"
            aria-label={trees
              .map(({ cell }) => `${[`Root ${cell}`, noteOf(cell!)].filter(Boolean).join(', ')}.`)
              .join(' ')}
            viewBox={`0 ${-HEADROOM} ${width * slot} ${height * level + HEADROOM}`}
            preserveAspectRatio="xMidYMin"
            width={(width * slot * em) / EM}
            fontSize={EM}
          >
            <path className="forest-edges" d={edges(nodes)} />
            <path className="forest-edges found" d={forest.paths.length > 0 ? edges(nodes.filter(isOnPath)) : ''} />
            <path className="forest-edges hung" d={edges(nodes.filter(({ cell }) => forest.hung.includes(cell!)))} />
            {nodes.map((node, nth) => (
              <Node
                key={nth}
                node={node}
                at={`${node.at[0] * slot} ${node.at[1] * level}`}
                width={slot - 4}
                fill={treeColor(node.root, forest.sizeByCell[node.root])}
                isFound={isOnPath(node)}
                note={node.cell === node.root ? noteOf(node.root) : undefined}
              />
            ))}
          </svg>
        )}
      </div>
    </section>
  );
}

interface NodeProps {
  node: PlacedNode;
  at: string;
  width: number;
  fill: string;
  isFound: boolean;
  note?: string;
}

function Node({ node: { cell, size }, at, width, fill, isFound, note }: NodeProps): ReactElement {
  const kind = cell === undefined ? 'folded' : isFound ? 'found' : '';
  return (
    <g className={`forest-node ${kind}`} transform={`translate(${at})`}>
      <rect
        x={-width / 2}
        y={-NODE_HEIGHT / 2}
        width={width}
        height={NODE_HEIGHT}
        rx={NODE_HEIGHT / 2}
        style={kind ? undefined : { fill }}
      />
      <text>{cell ?? `+${size}`}</text>
      {note && (
        <text className="size" y={1 - NODE_HEIGHT}>
          {note}
        </text>
      )}
    </g>
  );
}
