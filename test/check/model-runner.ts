import { sceneOfCase } from '../../src/check/engine/case.js';
import { endsRun, writeFault } from '../../src/check/engine/fault.js';
import { callOf, writeAnswer } from '../../src/check/engine/key.js';
import { levelTable } from '../../src/check/engine/stand-ins.js';
import { cellAt } from '../../src/core/grid.js';

/** Thrown by a model's method, to stand for a fault that would stop a real program. */
export class Stop {
  constructor(readonly kind) {}
}

const MOST_DEPTH = 20;

function standInsOn(scene) {
  const { starts, firstWet, land, islands } = levelTable(scene);
  const levelOf = (height) => starts.filter((start) => start <= height).length;
  return {
    elevationExtrema: () => [starts[0], starts.at(-1)],
    floodedRegionsIn: (height) => Uint8Array.from(firstWet, (level) => Number(level <= levelOf(height))),
    isFlooded: (height, cell) => firstWet[cell] <= levelOf(height),
    heightAboveWater: (height, cell) => scene.heights[cell] - height,
    totalVisibleLand: (height) => land[levelOf(height)],
    landLost: (height, future) => land[levelOf(height)] - land[levelOf(future)],
    numOfIslands: (height) => islands[levelOf(height)],
  };
}

/** A runner with no compiler. The "code" is an object of functions, each given `self`, through which it calls the others. */
export const modelRunner = (methods) => ({
  close() {},
  async load(_, { cases, assignment }) {
    function reply({ method, how, standIns }, asked) {
      const scene = sceneOfCase(asked, assignment.sourceRule);
      const called = new Set();
      const self = { scene };
      let [depth, recorded] = [0, undefined];
      for (const name of Object.keys(methods)) {
        self[name] = (...given) => {
          if (standIns.includes(name)) return (called.add(name), (recorded ??= standInsOn(scene))[name](...given));
          if (++depth > MOST_DEPTH) throw new Stop('overflow');
          const answer = methods[name](self, ...given);
          return (depth--, answer);
        };
      }
      const second = method === 'landLost' ? asked.future : cellAt(scene, callOf(asked).cell);
      try {
        if (how === 'again') self[method](asked.future, second);
        const answer = self[method](asked.height, second);
        return { answer: answer === null ? writeFault('null') : writeAnswer(answer), called: [...called] };
      } catch (thrown) {
        return { answer: writeFault(thrown instanceof Stop ? thrown.kind : 'crash'), called: [...called] };
      }
    }

    return {
      close() {},
      async ask(order) {
        const replies = [];
        for (const at of order.cases) {
          replies.push(reply(order, cases[at]));
          if (endsRun(replies.at(-1).answer)) break;
        }
        return replies;
      },
    };
  },
});
