// @vitest-environment jsdom
import { act, renderHook } from '@testing-library/react';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { useVerdict } from '../../src/page/use-verdict.js';

const subjects = fc.option(fc.record({ code: fc.nat(2), height: fc.nat(2) }), { nil: undefined });
const moves = fc.array(fc.oneof(subjects, fc.constant('finish')), { maxLength: 15 });

it.each([undefined, 'height'])('gives a verdict only on what is shown, where %s may lag', async (mayLag) => {
  await fc.assert(
    fc.asyncProperty(moves, async (steps) => {
      const running = [];
      const judge = ({ code, height }) => new Promise((give) => running.push(() => give(`${code} at ${height}`)));
      let now;
      const { result, rerender, unmount } = renderHook(() => {
        const judged = useVerdict(judge, now && { ...now }, mayLag);
        // Held on every render, so that not even one frame is stale.
        if (judged) {
          expect(judged.verdict).toBe(`${now.code} at ${mayLag ? judged.subject.height : now.height}`);
          expect(judged.isBehind).toBe(judged.subject.height !== now.height);
        }
        return judged;
      });
      for (const step of [...steps, 'finish', 'finish']) {
        if (step !== 'finish') now = step;
        await act(async () => (step === 'finish' ? running.shift()?.() : rerender()));
        expect(running.length).toBeLessThanOrEqual(1);
      }
      expect(result.current?.verdict).toBe(now && `${now.code} at ${now.height}`);
      unmount();
    }),
  );
});
