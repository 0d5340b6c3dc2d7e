import type { ReactElement } from 'react';
import { assignmentOf, COURSES } from '../core/assignments/list.js';
import { chooseCourse, useCourse } from '../workspace/course.js';
import { Button } from './Button.js';
import { Choice } from './Choice.js';

const OPTIONS = COURSES.map((value) => ({ value, label: assignmentOf(value).name }));

export function CourseChoice(): ReactElement {
  const { course, remembered } = useCourse();
  return (
    <>
      <Choice label="Course" options={OPTIONS} value={course} onChange={chooseCourse} />
      {course !== remembered && (
        <div className="row">
          <p className="note">A link chose {assignmentOf(course).name}, for this tab only.</p>
          <Button label={`Remember ${assignmentOf(course).name}`} onClick={() => chooseCourse(course)} />
        </div>
      )}
    </>
  );
}
