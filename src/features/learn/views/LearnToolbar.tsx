import { Check, Columns2, LayoutGrid, Pencil, Share2 } from 'lucide-react';
import { memo, Suspense, useState, type MouseEvent, type ReactElement } from 'react';
import { Choice } from '../../../ui/Choice.js';
import { ToolButton } from '../../../ui/ToolButton.js';
import { setAlgorithm, toggleCompare } from '../boards.js';
import { setDrawing } from '../drawing.js';
import { ALGORITHMS } from '../model/trace.js';
import { NAME_BY_ALGORITHM } from '../model/words.js';
import { pause } from '../player.js';
import { useLearn } from '../state.js';
import { BoardDialog } from './BoardDialog.js';
import { ShareDialog } from './ShareDialog.js';

const OPTIONS = ALGORITHMS.map((value) => ({ value, label: NAME_BY_ALGORITHM[value] }));

/** After a click, the arrows step, and do not choose the next algorithm. */
function releaseArrows({ detail, target }: MouseEvent): void {
  if (detail > 0 && target instanceof HTMLInputElement) target.blur();
}

export const LearnToolbar = memo(function LearnToolbar(): ReactElement {
  const algorithm = useLearn((state) => state.algorithm);
  const isDrawing = useLearn((state) => state.isDrawing);
  const title = useLearn((state) => state.board.title);
  const isComparing = useLearn((state) => state.variants.length > 1);
  const [dialog, setDialog] = useState<'grid' | 'share'>();
  const close = (): void => setDialog(undefined);
  function share(): void {
    pause();
    setDialog('share');
  }
  return (
    <>
      <div className="toolbar" onClick={releaseArrows}>
        <Choice label="Algorithm" hidesLabel options={OPTIONS} value={algorithm} onChange={setAlgorithm} />
        {!isDrawing && (
          <ToolButton
            label="Compare"
            icon={Columns2}
            className=""
            title="Run two variants side by side"
            aria-pressed={isComparing}
            onClick={toggleCompare}
          />
        )}
        <ToolButton
          label="Grid"
          icon={LayoutGrid}
          className="quiet push"
          aria-label={`Grid: ${title}`}
          aria-haspopup="dialog"
          title="Choose a grid"
          onClick={() => setDialog('grid')}
        />
        <button
          type="button"
          className={`button ${isDrawing ? 'primary' : 'quiet'}`}
          onClick={() => setDrawing(!isDrawing)}
        >
          {isDrawing ? <Check /> : <Pencil />}
          <span className={isDrawing ? undefined : 'roomy-label'}>{isDrawing ? 'Done' : 'Draw'}</span>
        </button>
        <ToolButton
          label="Save or share"
          icon={Share2}
          className="quiet learn-share"
          aria-haspopup="dialog"
          onClick={share}
        />
      </div>
      <Suspense>{dialog === 'grid' && <BoardDialog onClose={close} />}</Suspense>
      {dialog === 'share' && <ShareDialog onClose={close} />}
    </>
  );
});
