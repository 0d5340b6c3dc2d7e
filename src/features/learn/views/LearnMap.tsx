import { useMemo, useRef, type CSSProperties, type ReactElement, type ReactNode } from 'react';
import { cellAt, type GridLocation } from '../../../core/grid.js';
import { GridBox } from '../../../map/GridBox.js';
import { StepMap } from '../../../map/steps/StepMap.js';
import { useViewport } from '../../../map/use-viewport.js';
import { Announcer } from '../../../ui/Announcer.js';
import { brush } from '../drawing.js';
import type { Board } from '../model/board.js';
import { describeCell } from '../model/describe-cell.js';
import { traceFlood } from '../model/flood-trace.js';
import type { Algorithm } from '../model/trace.js';
import { trace, type Frame } from '../model/traces.js';
import { courseVariantOf } from '../model/variants.js';
import { rowAndColumn } from '../model/words.js';
import { goToQuestion, openQuestion, predict } from '../player.js';
import { useLearn } from '../state.js';
import { pictureOf } from './learn-looks.js';
import { useLatestPress } from './use-latest-press.js';
import { useIsAsking, useLetters } from './use-quiz.js';

/** Whoever draws on a terrain needs its heights, and the flood that they make. */
function frameToDrawOn(algorithm: Algorithm, board: Board): Frame {
  if (board.isPlain) return trace(algorithm, courseVariantOf(algorithm), board).frameAt(0);
  const { frameAt, lastStep } = traceFlood(board);
  return frameAt(lastStep);
}

interface LearnMapProps {
  frame: Frame;
  /** Which of two grids it is. The questions are about the first. */
  lane?: number;
  legend?: ReactNode;
}

export function LearnMap({ frame: played, lane = 0, legend }: LearnMapProps): ReactElement {
  const board = useLearn((state) => state.draft ?? state.board);
  const isDrawing = useLearn((state) => state.isDrawing);
  const isCompared = useLearn((state) => state.variants.length > 1);
  const framing = useLearn((state) => state.framing);
  const selected = useLearn((state) => state.selected);
  const isAsking = useIsAsking();
  const letters = useLetters();
  const { algorithm } = played;
  const drawnOn = useMemo(() => isDrawing && frameToDrawOn(algorithm, board), [isDrawing, algorithm, board]);
  const frame = drawnOn || played;
  // The style sheet sets the room for the rows' and columns' numbers, and this is as wide as that.
  const margin = useRef<HTMLDivElement>(null);

  const picture = useMemo(
    () => pictureOf(board, frame, isCompared, lane === 0 ? letters : []),
    [board, frame, isCompared, lane, letters],
  );
  const describe = (location: GridLocation): string => describeCell(board, frame, cellAt(board, location), !isAsking);

  /** Says whether the press belonged to Predict. */
  function answer(location: GridLocation): boolean {
    const state = useLearn.getState();
    if (isDrawing || lane > 0) return false;
    if (state.verdict) goToQuestion();
    else if (openQuestion(state)) predict(cellAt(board, location));
    return useLearn.getState() !== state;
  }

  // A click answers a question. The arrow keys select too, but only Enter answers.
  const press = useLatestPress();
  function select(location: GridLocation): void {
    if (press.isByPointer() && press.isRepeat()) return;
    const isAnswer = press.isByPointer() && answer(location);
    useLearn.setState({ selected: isAnswer ? undefined : location });
  }

  function activate(location: GridLocation): void {
    if (press.isRepeat()) return;
    if (!selected) useLearn.setState({ selected: location });
    else if (!answer(location)) goToQuestion();
  }

  return (
    <GridBox
      size={board}
      zoom={framing.zoom}
      style={{ '--rows': board.rows, '--cols': board.cols } as CSSProperties}
      {...press.handlers}
    >
      <div ref={margin} className="learn-margin" />
      <StepMap
        label="Lesson grid"
        size={board}
        picture={picture}
        margin={Math.round(useViewport(margin).width)}
        framing={framing}
        onFrame={(framing) => useLearn.setState({ framing })}
        selected={selected}
        onSelect={select}
        onActivate={activate}
        nameOf={rowAndColumn}
        describe={describe}
        hint={isDrawing ? 'Drag or tap to draw, then press Done.' : 'Cells are (row, column). Pick one to read it.'}
        brush={isDrawing ? brush : undefined}
        legend={legend}
      />
      <Announcer text={selected ? `Row ${selected.row}, column ${selected.col}: ${describe(selected)}.` : ''} />
    </GridBox>
  );
}
