import type { ReactElement } from 'react';
import { COURSES, NAME_BY_COURSE } from '../core/course.js';
import { chooseCourse, useCourse } from '../workspace/course.js';
import { Button } from './Button.js';
import { Choice } from './Choice.js';

const OPTIONS = COURSES.map((value) => ({ value, label: NAME_BY_COURSE[value] }));

export function CourseChoice(): ReactElement {
  const { course, remembered } = useCourse();
  return (
    <>
      <Choice label="Course" options={OPTIONS} value={course} onChange={chooseCourse} />
      {course !== remembered && (
        <div className="row">
          <p className="note">A link chose {NAME_BY_COURSE[course]}, for this tab only.</p>
          <Button label={`Remember ${NAME_BY_COURSE[course]}`} onClick={() => chooseCourse(course)} />
        </div>
      )}
    </>
  );
}
