import type { Assignment } from '../core/assignments/assignment.js';

export interface CheckerFile {
  file: string;
  /** Follows "Put it". */
  place: string;
  run: string;
  /** On two lines, as Windows PowerShell has no `&&`. */
  commands?: string;
}

/** The file that tests a student's code with their own compiler, and how to use it. Python needs none. */
export function checkerFileOf({ language, file, javaPackage }: Assignment): CheckerFile | undefined {
  if (language === 'python') return undefined;
  if (language === 'cpp') {
    return {
      file: 'TidesCheck.cpp',
      place: `in your Qt project, beside your ${file}`,
      run: 'In Qt Creator choose Build, then Run qmake, and run the tests as usual. A failure gives a link to your report.',
    };
  }
  return {
    file: 'TidesCheck.java',
    place: `${javaPackage ? `in src/${javaPackage}, ` : ''}beside your ${file}`,
    run: `Open it in VS Code and click Run. Or, in ${javaPackage ? 'the folder that holds src' : 'that folder'}, type:`,
    commands: javaPackage
      ? `javac -d bin src/${javaPackage}/*.java\njava -cp bin ${javaPackage}.TidesCheck`
      : `javac TidesCheck.java ${file}\njava TidesCheck`,
  };
}
