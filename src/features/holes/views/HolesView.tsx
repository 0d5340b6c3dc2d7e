import type { ReactElement } from 'react';
import { usePaste } from '../../../ui/use-paste.js';
import { pasteGrid } from '../actions.js';
import { YourProgram } from '../program/YourProgram.js';
import { GridPanel } from './GridPanel.js';
import { HoleCount } from './HoleCount.js';
import { HolesMap } from './HolesMap.js';
import { HolesToolbar } from './HolesToolbar.js';
import { ProgramOutput } from './ProgramOutput.js';
import './holes.css';

export function HolesView(): ReactElement {
  usePaste(pasteGrid);
  return (
    <main className="view">
      <HolesToolbar />
      <HolesMap />
      <div className="panel">
        <HoleCount />
        <GridPanel />
        <YourProgram />
        <ProgramOutput />
      </div>
    </main>
  );
}
