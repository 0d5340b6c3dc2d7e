import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { zipSync, type Zippable } from 'fflate';
import { createTar } from 'nanotar';
import { code, licences } from 'virtual:grader';
import licence from '../../../LICENSE?raw';
import { assignmentOf } from '../../core/assignments/list.js';
import { Refusal } from '../../core/refusal.js';
import { marksOf, totalOf } from '../grade/marks.js';
import type { Grading } from '../grade/options.js';
import { describeSeed, ownSeed } from '../grade/seed.js';
import { builtRuntimes } from '../host/node-host.js';
import { openOutputFolder } from '../output-folder.js';
import makefile from './files/autograde-Makefile?raw';
import install from './files/install.sh?raw';
import runAutograder from './files/run_autograder?raw';
import setup from './files/setup.sh?raw';

export interface BundleOptions extends Grading {
  course: NonNullable<Grading['course']>;
  jdk: string;
  out?: string;
  force?: boolean;
}

const UNIX = 3;
const EXECUTABLE_FILE = 0o100755;

export async function writeBundle(service: 'gradescope' | 'autolab', options: BundleOptions): Promise<void> {
  const { jdk, out = service, force, seed = ownSeed(), ...rest } = options;
  const grading = { ...rest, seed };
  const assignment = assignmentOf(grading.course);
  const isJava = assignment.language === 'java';
  // Laid out like the package, so that the grader finds a runtime where the command does.
  const grader = {
    'node/grader.mjs': code,
    ...(isJava ? {} : runtimeFiles(assignment.language)),
    'grading.json': JSON.stringify(grading),
    LICENSE: `${licence}\n${licences}`,
  };
  const installer = install.replace('@JDK@', isJava ? jdk : '');
  const write = await openOutputFolder(out, force);
  const marks = marksOf([], { ...grading, assignment }).filter(({ outOf }) => outOf > 0);
  console.log(describeSeed(seed));

  if (service === 'gradescope') {
    const files = { ...grader, 'install.sh': installer, 'setup.sh': setup, run_autograder: runAutograder };
    const zippable: Zippable = Object.fromEntries(
      Object.entries(files).map(([name, data]) => [name, Buffer.from(data)]),
    );
    await write('autograder.zip', zipSync(zippable, { os: UNIX, attrs: EXECUTABLE_FILE << 16 }));
    console.log(`Upload ${join(out, 'autograder.zip')} under Configure Autograder, on an Ubuntu base image.`);
    console.log(`Set the assignment's autograder points to ${totalOf(marks, 'outOf')}.`);
    return;
  }

  await write(
    'autograde.tar',
    createTar(Object.entries(grader).map(([name, data]) => ({ name: `rising-tides/${name}`, data }))),
  );
  await write('autograde-Makefile', makefile);
  await write('install.sh', installer);
  console.log(
    `Upload ${join(out, 'autograde.tar')} and ${join(out, 'autograde-Makefile')} in the autograder's settings.`,
  );
  console.log(`Set the handin filename to ${assignment.file}, and add these problems:`);
  for (const { method, outOf } of marks) console.log(`  ${method.padEnd(18)}${String(outOf).padStart(4)}`);
  console.log(`The image needs make, tar${isJava ? `, JDK ${jdk}` : ''} and Node.js 20.19 or later.`);
  console.log(
    `In its Dockerfile, "bash install.sh /usr/local/bin" adds all but make and tar, from ${join(out, 'install.sh')}.`,
  );
}

function runtimeFiles(language: string): Record<string, Uint8Array> {
  const folder = join(builtRuntimes(), language);
  if (!existsSync(folder)) throw new Refusal(`${folder} is missing. Build it with "npm run build".`);
  const names = [`${language}.json`, ...readdirSync(folder).map((name) => `${language}/${name}`)];
  return Object.fromEntries(names.map((name) => [`app/runtimes/${name}`, readFileSync(join(builtRuntimes(), name))]));
}
