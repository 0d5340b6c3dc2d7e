import { Download } from 'lucide-react';
import type { ReactElement } from 'react';
import type { HoleGrid } from '../core/hole-grid.js';
import { writeHoleGrid } from '../formats/holes/grid.js';
import { Button } from './Button.js';
import { saveFile } from './save-file.js';

export function SaveGridButton({ grid }: { grid: HoleGrid }): ReactElement {
  const save = (): void => saveFile('grid.txt', new Blob([writeHoleGrid(grid)], { type: 'text/plain' }));
  return <Button label="Save grid.txt" icon={Download} onClick={save} />;
}
