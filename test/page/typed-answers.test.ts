import { expect, test, vi } from 'vitest';
import { Solution } from '../../src/check/solution.js';
import { parseScene } from '../../src/formats/terrain/parse.js';
import { Engine } from '../../src/workspace/worker/engine.js';

test('a typed answer is worked out once for each set of inputs', async () => {
  const engine = new Engine({ format: 'terrain', ...parseScene('local 1 3 1 0 0 1 4 6') }, { edits: [] });
  async function landAt(height: number): Promise<number> {
    const inputs = { height, future: 0, cell: { row: 0, col: 0 } };
    const readings = { totalVisibleLand: { value: 2, step: 0 } };
    return (await engine.compare({ inputs, sourceRule: 'always', readings })).totalVisibleLand!.right;
  }
  expect([await landAt(2), await landAt(5)]).toEqual([2, 1]);
  const answering = vi.spyOn(Solution.prototype, 'answer');
  expect(await landAt(2)).toBe(2);
  expect(answering).not.toHaveBeenCalled();
});
