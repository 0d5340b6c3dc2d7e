import { accessSync, constants } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { useCommand } from './command.js';

const { folder } = useCommand();

it('builds a command that can be run by its name, so that a link to it outlasts an update', () => {
  expect(() => accessSync(join(folder, 'node/cli.js'), constants.X_OK)).not.toThrow();
});
