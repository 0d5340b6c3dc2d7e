import { create, useStore } from 'zustand';
import type { TerrainDocument } from './document.js';
import { followFindings } from './findings.js';
import type { OpenTerrain, WorkspaceState } from './state.js';
import { Workspace, type WorkspaceParts } from './workspace.js';

/** There is none only until the first terrain has opened. */
export const useCurrent = create<{ workspace?: Workspace }>(() => ({}));

export const currentWorkspace = (): Workspace | undefined => useCurrent.getState().workspace;

/** Puts a terrain that is whole in the place of the open one, in one step. */
export function openWorkspace(parts: WorkspaceParts): void {
  currentWorkspace()?.close();
  const workspace = new Workspace(parts);
  followFindings(workspace);
  useCurrent.setState({ workspace });
}

/** Calls back at each change of the open terrain's state, and when another opens. Gives a function that stops it. */
export function followWorkspace(listener: (state: WorkspaceState, old?: WorkspaceState) => void): () => void {
  let stopState = currentWorkspace()?.store.subscribe(listener);
  const stopCurrent = useCurrent.subscribe(({ workspace }) => {
    stopState?.();
    stopState = workspace?.store.subscribe(listener);
    if (workspace) listener(workspace.state);
  });
  return () => {
    stopState?.();
    stopCurrent();
  };
}

/** The app renders a view of the terrain only while one is open. */
export function useWorkspace(): Workspace {
  const { workspace } = useCurrent();
  if (!workspace) throw new Error('No terrain is open.');
  return workspace;
}

export function useOpen<Selected>(selector: (state: WorkspaceState) => Selected): Selected {
  return useStore(useWorkspace().store, selector);
}

export const useTerrain = (): OpenTerrain => useOpen((state) => state.terrain);
export const useDocument = (): TerrainDocument => useOpen((state) => state.document);
