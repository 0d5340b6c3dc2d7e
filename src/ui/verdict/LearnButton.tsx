import { GraduationCap } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Scene } from '../../core/terrain.js';
import { servicesOf, type LearnCase, type NamedGrid } from '../../page/hand-offs.js';
import { showFailure } from '../../page/notices.js';
import { Button } from '../Button.js';

function CaseButton({ given }: { given: LearnCase }): ReactElement {
  const open = (): Promise<void> =>
    servicesOf('learn')
      .then((learn) => learn.openCase(given))
      .catch((error) => showFailure(error, 'Learn could not be opened.'));
  return <Button label="Open in Learn" icon={GraduationCap} onClick={open} />;
}

interface LearnButtonProps {
  title: string;
  scene: Scene;
  height: number;
  method: string;
}

/** Opens a terrain in the lesson that a method rests on. The two methods that need no flood have none. */
export function LearnButton({ title, scene, height, method }: LearnButtonProps): ReactElement | undefined {
  if (method === 'elevationExtrema' || method === 'heightAboveWater') return undefined;
  const { rows, cols, heights, sourceCells, sourceRule } = scene;
  const algorithm = method === 'numOfIslands' ? 'islands' : 'flood';
  return <CaseButton given={{ title, algorithm, rows, cols, heights, sources: sourceCells, sourceRule, height }} />;
}

/** Opens a Hole Counter's grid in its lesson. */
export function LearnHolesButton({ title, grid }: NamedGrid): ReactElement {
  const { rows, cols, isSpace } = grid;
  const heights = Array.from(isSpace, (each) => 1 - each);
  return (
    <CaseButton
      given={{ title, algorithm: 'holes', rows, cols, heights, sources: [], sourceRule: 'always', height: 0 }}
    />
  );
}
