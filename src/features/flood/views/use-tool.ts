import { useEffect, useMemo, useState } from 'react';
import type { HeightEdit } from '../../../core/edits.js';
import { cellAt, type GridLocation } from '../../../core/grid.js';
import { fillCells } from '../../../map/cell-marks.js';
import { drawSources } from '../../../map/flood/flood-marks.js';
import { drawSketch } from '../../../map/flood/flood-sketch.js';
import { COLORS } from '../../../map/palette.js';
import { changeSource, sourceNear, sourcesOf } from '../../../workspace/water-sources.js';
import type { DrawMarks } from '../../../map/MarkLayer.js';
import type { Brush } from '../../../map/use-pointer.js';
import { useOpen, useWorkspace } from '../../../workspace/current.js';
import { Sketcher } from '../../../workspace/sketch.js';
import type { Workspace } from '../../../workspace/workspace.js';
import { useTools, toolHeightOf, type Tool } from '../tools.js';
import { useUnits } from '../units.js';

function editOf({ state }: Workspace, kind: 'wall' | 'channel', stroke: GridLocation[]): HeightEdit {
  const cells = new Set(stroke.map((location) => cellAt(state.terrain.flood.scene, location)));
  return { kind, cells: [...cells], height: toolHeightOf(state, useTools.getState()) };
}

function finishStroke(workspace: Workspace, tool: Exclude<Tool, 'look'>, stroke: GridLocation[], reach: number): void {
  const { state } = workspace;
  if (tool !== 'source') {
    const edit = editOf(workspace, tool, stroke);
    const isEdit = workspace.edit(edit);
    const why = `That changes nothing: the ground there is already at ${useUnits.getState().height(edit.height)} or ${tool === 'wall' ? 'higher' : 'lower'}.`;
    return useTools.setState({ idleStroke: isEdit ? undefined : { revision: state.terrain.revision, why } });
  }
  const [start, end] = [stroke[0], stroke.at(-1)!];
  const from = sourceNear(state.terrain.flood.scene, sourcesOf(state.terrain, state.document), start, reach);
  const isClick = Math.hypot(end.row - start.row, end.col - start.col) <= reach / 2;
  changeSource(workspace, { from, to: from && isClick ? undefined : end });
}

/** The chosen tool as a brush. It draws its stroke, and what that does to the flood until the new index has come. */
export function useTool(): { brush?: Brush; drawStroke?: DrawMarks } {
  const workspace = useWorkspace();
  const tool = useTools((state) => state.tool);
  const [stroke, setStroke] = useState<GridLocation[]>();
  const sketcher = useMemo(() => new Sketcher(workspace), [workspace]);
  // A stroke never ends if its tool is put down first.
  useEffect(() => () => sketcher.cancel(), [sketcher, tool]);
  const changeByCell = useOpen(({ findings: { sketch }, height }) =>
    sketch?.height === height ? sketch.changeByCell : undefined,
  );

  return useMemo(() => {
    if (tool === 'look') return {};
    const brush: Brush = {
      onDraw(cells) {
        setStroke(cells);
        if (tool !== 'source') sketcher.draw(editOf(workspace, tool, cells));
      },
      onCancel() {
        setStroke(undefined);
        sketcher.cancel();
      },
      onFinish(cells, reach) {
        setStroke(undefined);
        if (tool !== 'source') sketcher.finish(editOf(workspace, tool, cells));
        finishStroke(workspace, tool, cells, reach);
      },
    };
    const drawStroke: DrawMarks = (pen, camera) => {
      if (changeByCell) drawSketch(pen, camera, changeByCell);
      if (!stroke) return;
      if (tool === 'source') drawSources(pen, camera, [cellAt(camera, stroke.at(-1)!)]);
      else fillCells(pen, camera, stroke, COLORS[tool]);
    };
    return { brush, drawStroke: stroke || changeByCell ? drawStroke : undefined };
  }, [workspace, tool, stroke, sketcher, changeByCell]);
}
