import { type ReactElement } from 'react';
import type { FloodComparison } from '../../../check/flood-difference.js';
import { MAX_WATCHED_CELLS, WATCH_FLOOD, type FloodReply } from '../../../check/watch-protocol.js';
import { assignmentOf, type AssignmentId } from '../../../core/assignments/list.js';
import { WaterSlider } from '../../../map/WaterSlider.js';
import { useVerdict } from '../../../page/use-verdict.js';
import { NumberField } from '../../../ui/NumberField.js';
import { useOpen, useTerrain, useWorkspace } from '../../../workspace/current.js';
import type { Workspace } from '../../../workspace/workspace.js';
import { useWatch, watchAddress } from '../report/watch.js';
import { useCheck } from '../state.js';
import { DifferenceMap } from './DifferenceMap.js';

interface Run {
  workspace: Workspace;
  height: number;
  code: { course: AssignmentId };
}

async function run({ workspace, height, code }: Run): Promise<FloodComparison | string | undefined> {
  const { sourceRule, exercise } = assignmentOf(code.course);
  if (exercise !== 'flood') return 'A Hole Counter floods no terrain.';
  if (workspace.state.terrain.flood.scene.heights.length > MAX_WATCHED_CELLS) {
    return `Your code can be run on up to ${MAX_WATCHED_CELLS / 1e6} million cells, and this terrain has more.`;
  }
  const body = await workspace.ask((engine) => engine.floodRequest(height));
  const reply: FloodReply = await fetch(watchAddress(WATCH_FLOOD, useCheck.getState().token ?? ''), {
    method: 'POST',
    body,
  })
    .then((response) => response.json())
    .catch(() => ({ failure: 'The watcher did not answer. See that it is still running in your terminal.' }));
  if ('failure' in reply) return reply.failure;
  const { packed, fault } = (await workspace.ask((engine) => engine.packFlood(new Blob([reply.flooded])))) ?? {};
  return packed ? workspace.ask((engine) => engine.compareFlood({ packed, height, sourceRule })) : fault;
}

/** Runs the watched code on the open terrain. */
export function TerrainWay(): ReactElement {
  const workspace = useWorkspace();
  const height = useOpen((state) => state.height);
  const { code, event, isLost } = useWatch();
  const judged = useVerdict(run, code && { workspace, height, code }, 'height');
  const stopped = isLost ? 'The watcher has stopped.' : event?.state === 'refused' ? event.message : undefined;
  return (
    <div className="check-stack">
      <FloodOnTerrain answer={stopped ?? judged?.verdict} floodedAt={stopped ? height : judged?.subject.height} />
      <p className="note">Your code gets the file as it was opened, without any edits made here.</p>
    </div>
  );
}

interface FloodOnTerrainProps {
  /** The comparison, or why there is none. */
  answer?: FloodComparison | string;
  /** The height that it is for. The slider never waits, so it may have moved on. */
  floodedAt?: number;
}

export function FloodOnTerrain({ answer, floodedAt }: FloodOnTerrainProps): ReactElement {
  const workspace = useWorkspace();
  const { axis } = useTerrain().chart;
  const height = useOpen((state) => state.height);
  return (
    <div className="check-stack">
      <div className="check-water">
        <WaterSlider axis={axis} height={height} onChange={workspace.setHeight} />
        <NumberField label="Water height" unit="m" step={axis.unit} value={height} onChange={workspace.setHeight} />
      </div>
      <DifferenceMap
        answer={answer}
        height={floodedAt ?? height}
        runningAt={floodedAt === height ? undefined : height}
      />
    </div>
  );
}
