import { memo, type ReactElement } from 'react';
import { useShallow } from 'zustand/shallow';
import { Legend } from '../../../map/Legend.js';
import { useLearn } from '../state.js';
import { legendOf } from './learn-looks.js';

export const LearnLegend = memo(function LearnLegend(): ReactElement {
  const lesson = useLearn(useShallow(({ algorithm, variants, board }) => ({ algorithm, variants, board })));
  return <Legend entries={legendOf(lesson)} />;
});
