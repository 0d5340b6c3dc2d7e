import { BrickWall, Droplet, Layers, Pencil, Share2, Shovel } from 'lucide-react';
import { lazy, Suspense, useRef, useState, type KeyboardEvent, type ReactElement } from 'react';
import { Choice } from '../../../ui/Choice.js';
import { UndoButtons } from '../../../ui/UndoButtons.js';
import { useOpen, useWorkspace, useDocument } from '../../../workspace/current.js';
import { FindPlace } from '../places/FindPlace.js';
import { stopPlaying } from '../play.js';
import { ReliefButton } from '../relief/ReliefButton.js';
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
  const isEditing = tool !== 'look';

  function toggleEditing(): void {
    workspace.setRelief(undefined);
    setShowsLayers(false);
    setTool(isEditing ? 'look' : 'wall');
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
        <div className="toolbar-actions">
          <button type="button" className="button quiet" title="Edit" aria-pressed={isEditing} onClick={toggleEditing}>
            <Pencil />
            <span className="roomy-label">Edit</span>
          </button>
          <ReliefButton />
          <button
            type="button"
            className="button quiet"
            title="Save or share"
            aria-haspopup="dialog"
            onClick={startSaving}
          >
            <Share2 />
            <span className="roomy-label">Save or share</span>
          </button>
          <button
            ref={layersButton}
            type="button"
            className="button quiet"
            title="Layers, legend and units"
            aria-expanded={showsLayers}
            onClick={() => setShowsLayers(!showsLayers)}
            onKeyDown={closeLayersOnEscape}
          >
            <Layers />
            <span className="roomy-label">Layers</span>
          </button>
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
