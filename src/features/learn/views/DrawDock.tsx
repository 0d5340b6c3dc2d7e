import type { ReactElement } from 'react';
import { MAX_SIDE } from '../model/board.js';
import { clear, groundHeightOf, resize, setHasHeights, toolOf, toolsFor } from '../drawing.js';
import { drawing, useLearn, type Tool } from '../state.js';
import { Button } from '../../../ui/Button.js';
import { Checkbox } from '../../../ui/Checkbox.js';
import { Choice } from '../../../ui/Choice.js';
import { NumberField } from '../../../ui/NumberField.js';
import { SizeFields } from '../../../ui/SizeFields.js';
import { DrawingUndo } from '../../../drawing/DrawingUndo.js';

const LABEL_BY_TOOL: Record<Tool, string> = { high: 'Land', low: 'Water', ground: 'Ground', source: 'Source' };
const HOLES_LABEL_BY_TOOL = { ...LABEL_BY_TOOL, high: 'Solid', low: 'Space' };

export function DrawDock(): ReactElement {
  const board = useLearn((state) => state.board);
  const algorithm = useLearn((state) => state.algorithm);
  const tool = useLearn(toolOf);
  const groundHeight = useLearn(groundHeightOf);
  const labels = algorithm === 'holes' ? HOLES_LABEL_BY_TOOL : LABEL_BY_TOOL;
  const tools = toolsFor({ board, algorithm }).map((value) => ({ value, label: labels[value] }));
  return (
    <section className="dock row learn-draw" aria-label="Drawing">
      <Choice label="Draw with" options={tools} value={tool} onChange={(tool) => useLearn.setState({ tool })} />
      {!board.isPlain && (
        <NumberField
          label="Ground height"
          unit="m"
          value={groundHeight}
          onChange={(groundHeight) => useLearn.setState({ groundHeight })}
        />
      )}
      <SizeFields size={board} largest={{ rows: MAX_SIDE, cols: MAX_SIDE }} onResize={resize} />
      <Button label="Clear" onClick={() => clear()} />
      <DrawingUndo drawing={drawing} />
      <Checkbox label="Cells have heights" checked={!board.isPlain} onChange={setHasHeights} />
    </section>
  );
}
