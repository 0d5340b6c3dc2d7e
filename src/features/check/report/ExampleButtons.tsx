import { Download } from 'lucide-react';
import type { ReactElement } from 'react';
import { holeGridOf } from '../../../check/engine/hole-cases.js';
import type { Example } from '../../../check/report/types.js';
import { Button } from '../../../ui/Button.js';
import { saveFile } from '../../../ui/save-file.js';
import { terrainFile } from '../course-file.js';
import { LearnButton, LearnHolesButton } from '../../../ui/verdict/LearnButton.js';
import { SaveGridButton } from '../../../ui/SaveGridButton.js';
import { sceneOf } from './example-cells.js';

/** Ways to take an example elsewhere. `method` chooses the lesson. */
export function ExampleButtons({ method, example }: { method: string; example: Example }): ReactElement {
  const scene = sceneOf(example);
  if (example.holes) {
    const grid = holeGridOf(scene);
    return (
      <div className="row">
        {!example.output && <LearnHolesButton title="Your finding’s grid" grid={grid} />}
        <SaveGridButton grid={grid} />
      </div>
    );
  }
  function save(): void {
    const file = terrainFile(example.call.split('(')[0], scene);
    saveFile(file.name, file);
  }
  return (
    <div className="row">
      <LearnButton title={example.call} scene={scene} height={example.height} method={method} />
      <Button label="Save this terrain" icon={Download} onClick={save} />
    </div>
  );
}
