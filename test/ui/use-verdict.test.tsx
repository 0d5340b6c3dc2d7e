// @vitest-environment jsdom
import { act, renderHook } from '@testing-library/react';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { useVerdict } from '../../src/page/use-verdict.js';

const subjects = fc.option(fc.record({ code: fc.nat(2), height: fc.nat(2) }), { nil: undefined });
const moves = fc.array(fc.oneof(subjects, fc.constantFrom('finish', 'early')), { maxLength: 15 });

it.each([undefined, 'height'])('gives a verdict only on what is shown, where %s may lag', async (mayLag) => {
  await fc.assert(
    fc.asyncProperty(moves, async (steps) => {
      const running = [];
      const early = [];
      const judge = ({ code, height }, _, giveEarly) => {
        early.push(() => giveEarly(`early: ${code} at ${height}`));
        return new Promise((give) => running.push(() => give(`${code} at ${height}`)));
      };
      let now;
      const { result, rerender, unmount } = renderHook(() => {
        const judged = useVerdict(judge, now && { ...now }, mayLag);
        // Held on every render, so that not even one frame is stale.
        if (judged) {
          const height = mayLag ? judged.subject.height : now.height;
          expect(judged.verdict).toBe(`${judged.isEarly ? 'early: ' : ''}${now.code} at ${height}`);
        }
        return judged;
      });
      // Every run so far gives an early verdict, even one that is long over.
      const acts = { finish: () => running.shift()?.(), early: () => early.forEach((give) => give()) };
      for (const step of [...steps, 'finish', 'finish', 'early']) {
        if (typeof step !== 'string') now = step;
        await act(async () => (typeof step === 'string' ? acts[step]() : rerender()));
        expect(running.length).toBeLessThanOrEqual(1);
      }
      expect(result.current?.verdict).toBe(now && `${now.code} at ${now.height}`);
      unmount();
    }),
  );
});

it('shows an early verdict while the full one is on its way', async () => {
  const judge = (_subject, _signal, giveEarly) => new Promise(() => giveEarly('early'));
  const { result } = renderHook(() => useVerdict(judge, { code: 1 }));
  await act(async () => {});
  expect(result.current).toMatchObject({ verdict: 'early', isEarly: true });
});
