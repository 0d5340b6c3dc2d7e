import type { ReactElement } from 'react';
import type { SourceRule } from '../../../core/terrain.js';
import { Button } from '../../../ui/Button.js';
import { followCourseRule, useCourse, usualRuleOf } from '../../../workspace/course.js';
import { useOpen, useTerrain } from '../../../workspace/current.js';

const WORDS_BY_RULE: Record<SourceRule, string> = {
  always: 'a source is always flooded',
  reached: 'a source floods once the water is as high as it is',
};

/** Says which source rule the flood follows, and why where that is not the course's. */
export function SourceRuleNote(): ReactElement {
  // The usual rule changes with the course.
  useCourse();
  const terrain = useTerrain();
  const rule = useOpen((state) => state.sourceRule);
  if (rule === usualRuleOf({ terrain })) {
    const where = terrain.facts.format === 'terrain' ? 'In this course' : 'On elevation data, in every course';
    return (
      <p className="note">
        {where}, {WORDS_BY_RULE[rule]}.
      </p>
    );
  }
  return (
    <div className="row">
      <p className="note">This view came with its own rule: {WORDS_BY_RULE[rule]}.</p>
      <Button label="Use the usual rule" onClick={() => followCourseRule()} />
    </div>
  );
}
