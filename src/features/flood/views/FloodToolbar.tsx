import { Box, BrickWall, Droplet, Layers, Pencil, Share2, Shovel } from 'lucide-react';
import { lazy, Suspense, useRef, useState, type KeyboardEvent, type ReactElement } from 'react';
import { FIRST_RELIEF_VIEW } from '../../../core/relief-view.js';
import { Button } from '../../../ui/Button.js';
import { Choice } from '../../../ui/Choice.js';
import { ToolButton } from '../../../ui/ToolButton.js';
import { UndoButtons } from '../../../ui/UndoButtons.js';
import { useOpen, useWorkspace, useDocument } from '../../../workspace/current.js';
import { FindPlace } from '../places/FindPlace.js';
import { stopPlaying } from '../play.js';
import { framingInView } from '../framing-in-view.js';
import { useTools, setTool, setToolHeight, toolHeightOf, type Tool } from '../tools.js';
import { HeightField } from './HeightField.js';

const LayersCard = lazy(() => import('./LayersCard.js'));
const SaveDialog = lazy(() => import('../save/SaveDialog.js'));

const TOOLS = [
  { value: 'wall', label: 'Wall', icon: BrickWall },
  { value: 'channel', label: 'Channel', icon: Shovel },
  { value: 'source', label: 'Source', icon: Droplet },
] as const;

export function FloodToolbar(): ReactElement {
  const workspace = useWorkspace();
  const tool = useTools((state) => state.tool);
  const { edits, undone } = useDocument();
  const [isSaving, setSaving] = useState(false);
  const [showsLayers, setShowsLayers] = useState(false);
  const layersButton = useRef<HTMLButtonElement>(null);
  const isRelief = useOpen((state) => state.relief !== undefined);
  const isEditing = tool !== 'look';

  function toggleEditing(): void {
    workspace.setRelief(undefined);
    setShowsLayers(false);
    setTool(isEditing ? 'look' : 'wall');
  }

  function toggleRelief(): void {
    setTool('look');
    const { x, y, zoom } = framingInView(workspace.state);
    workspace.setRelief(isRelief ? undefined : { ...FIRST_RELIEF_VIEW, x, y, zoom });
  }

  function startSaving(): void {
    stopPlaying(workspace);
    // The window may have changed shape since the last zoom, and what is saved is what is in view now.
    workspace.setFraming(framingInView(workspace.state));
    setSaving(true);
  }

  function closeLayersOnEscape({ key }: KeyboardEvent): void {
    if (key !== 'Escape' || !showsLayers) return;
    setShowsLayers(false);
    layersButton.current!.focus();
  }

  return (
    <>
      <div className={isEditing ? 'toolbar editing' : 'toolbar'}>
        {!isEditing && <FindPlace />}
        {isEditing && <Choice<Tool> label="Tool" hidesLabel options={TOOLS} value={tool} onChange={setTool} />}
        {isEditing && tool !== 'source' && <ToolHeight label={tool === 'wall' ? 'Wall top' : 'Channel floor'} />}
        {(isEditing || edits.length + undone.length > 0) && (
          <UndoButtons
            onUndo={edits.length > 0 ? workspace.undo : undefined}
            onRedo={undone.length > 0 ? workspace.redo : undefined}
          />
        )}
        <div className="toolbar-actions push">
          <ToolButton label="Edit" icon={Pencil} aria-pressed={isEditing} onClick={toggleEditing} />
          <Button
            label="3D"
            icon={Box}
            className="quiet relief-button"
            aria-pressed={isRelief}
            onClick={toggleRelief}
          />
          <ToolButton label="Save or share" icon={Share2} aria-haspopup="dialog" onClick={startSaving} />
          <ToolButton
            ref={layersButton}
            label="Layers"
            icon={Layers}
            title="Layers, legend and units"
            aria-expanded={showsLayers}
            onClick={() => setShowsLayers(!showsLayers)}
            onKeyDown={closeLayersOnEscape}
          />
        </div>
      </div>
      <div className="layers-slot" onKeyDown={closeLayersOnEscape}>
        <Suspense>{showsLayers && <LayersCard />}</Suspense>
      </div>
      <Suspense>{isSaving && <SaveDialog onClose={() => setSaving(false)} />}</Suspense>
    </>
  );
}

function ToolHeight({ label }: { label: string }): ReactElement {
  const tools = useTools();
  return <HeightField label={label} value={useOpen((state) => toolHeightOf(state, tools))} onChange={setToolHeight} />;
}
