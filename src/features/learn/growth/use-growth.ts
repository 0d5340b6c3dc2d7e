import { useEffect, useState } from 'react';
import type { Scene } from '../../../core/terrain.js';
import { WorkerClient } from '../../../page/worker-client.js';
import type { Algorithm } from '../model/trace.js';
import type { Variant } from '../model/variants.js';
import type { countWork } from './count-work.js';
import { measureGrowth, type Sample } from './growth.js';

interface Growth {
  samples: Sample[];
  stage: 'running' | 'done' | 'failed';
}

const BEGUN: Growth = { samples: [], stage: 'running' };

/** The runs have a worker of their own, which ends as soon as nobody waits for it. */
export function useGrowth(algorithm: Algorithm, variants: Variant[], scene: Scene, water: number): Growth {
  const [growth, setGrowth] = useState(BEGUN);
  useEffect(() => {
    const leaving = new AbortController();
    const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
    const client = new WorkerClient<{ countWork: typeof countWork }>(worker, leaving.signal);
    const update = (change: Partial<Growth>): void =>
      void (leaving.signal.aborted || setGrowth((old) => ({ ...old, ...change })));

    async function run(): Promise<void> {
      const growing = measureGrowth(scene, water, variants, (variant, board) =>
        client.run((api) => api.countWork(algorithm, variant, board)),
      );
      for await (const samples of growing) update({ samples });
    }
    run()
      .then(
        () => update({ stage: 'done' }),
        () => update({ stage: 'failed' }),
      )
      .finally(() => client.stop());
    return () => {
      leaving.abort();
      setGrowth(BEGUN);
    };
  }, [algorithm, variants, scene, water]);
  return growth;
}
