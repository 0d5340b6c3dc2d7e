// @vitest-environment jsdom
import { act, waitFor } from '@testing-library/react';
import fc from 'fast-check';
import { beforeEach, expect, it, onTestFinished, vi } from 'vitest';
import { renderWith } from './page.js';
import { changedScene } from '../../src/core/edits.js';
import { floodChanges } from '../../src/core/flood-change.js';
import { buildFloodIndex } from '../../src/core/flood-index.js';
import { sceneOf } from '../../src/core/terrain.js';
import { parseTerrain } from '../../src/formats/terrain/parse.js';
import { currentWorkspace } from '../../src/workspace/current.js';
import { Sketcher } from '../../src/workspace/sketch.js';
import { isFloodCurrent } from '../../src/workspace/state.js';
import { Engine } from '../../src/workspace/worker/engine.js';
import { BASIN } from '../looks.js';

vi.mock('../../src/core/flood-change.js', { spy: true });

let workspace;
beforeEach(async () => {
  await renderWith(BASIN);
  workspace = currentWorkspace();
});

it('holds the edited terrain, cell for cell, after any run of edits, undos and redos', async () => {
  const original = sceneOf(parseTerrain(BASIN));
  const edits = fc.record({
    kind: fc.constantFrom('wall', 'channel', 'height', 'sources', 'reset'),
    cells: fc.uniqueArray(fc.nat(14), { maxLength: 4 }),
    height: fc.integer({ min: -9, max: 12 }),
  });
  const moves = fc.oneof(
    edits.map((edit) => () => workspace.edit(edit)),
    fc.constantFrom(workspace.undo, workspace.redo),
  );
  // The moves of a burst come before the worker's answer to the first of them.
  for (const burst of fc.sample(fc.array(moves, { minLength: 1, maxLength: 3 }), 80)) {
    act(() => burst.forEach((move) => move()));
    await waitFor(() => expect(isFloodCurrent(workspace.state)).toBe(true), { interval: 1 });
    const { flood, changes } = workspace.state.terrain;
    const scene = changedScene(original, changes);
    const index = { ...flood.index, levelByStep: Float64Array.from(flood.index.levelByStep) };
    expect({ ...flood, index }).toEqual({ scene, index: buildFloodIndex(scene) });
  }
});

it('saves the terrain as it was when asked, and judges by the file as it was opened', async () => {
  const heights = new Float64Array(200_000).fill(1);
  const file = {
    format: 'terrain',
    rows: 400,
    cols: 500,
    heights,
    sourceCells: Int32Array.of(0),
    sourceRule: 'always',
  };
  const wall = (height) => ({ edits: [{ kind: 'wall', cells: [0, 199_999], height }] });
  const engine = new Engine(file, wall(5));
  const saving = engine.terrainCopy(0);
  await vi.dynamicImportSettled();
  await engine.change(wall(7));
  const saved = (await (await saving).blob.text()).trim().split(/\s+/);
  expect(saved[6]).toBe(saved.at(-1));

  const request = new Float64Array(await (await engine.floodRequest(0)).arrayBuffer());
  expect(request.includes(7)).toBe(false);
  expect([...(await engine.change({ edits: [] })).heightsOfCells]).toEqual([1, 1]);
});

it.each(['cancel', 'finish'])('keeps a stroke’s arrays until its %s, though no edit follows', async (end) => {
  const sketcher = new Sketcher(workspace);
  const wall = { kind: 'wall', cells: [1], height: 99 };
  floodChanges.mockClear();
  await act(async () => sketcher.draw(wall));
  await workspace.sketch(wall);
  expect(floodChanges).toHaveBeenCalledTimes(1);
  await act(async () => sketcher[end](wall));
  await workspace.sketch(wall);
  expect(floodChanges).toHaveBeenCalledTimes(2);
});

it('asks for an island’s size again only once the slider rests', async () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const { islandOf } = Engine.prototype;
  const asking = vi.spyOn(Engine.prototype, 'islandOf').mockImplementationOnce(function (...question) {
    workspace.setHeight(8);
    return islandOf.apply(this, question);
  });
  async function wait(ms) {
    for (let passed = 0; passed < ms; passed += 10)
      await act(() => vi.advanceTimersByTimeAsync(10).then(vi.dynamicImportSettled));
  }
  act(() => workspace.selectCell({ row: 2, col: 4 }));
  await wait(50);
  expect(asking).toHaveBeenCalledTimes(1);
  await wait(200);
  expect(asking).toHaveBeenCalledTimes(2);
});
