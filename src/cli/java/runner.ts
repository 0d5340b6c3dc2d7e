import { planLines } from '../../check/engine/case.js';
import { writeFault } from '../../check/engine/fault.js';
import { addClue, readMembers, readReplies } from '../../check/engine/recording-text.js';
import type { Clues, CompileError, Order, Plan, Program, Runner, StudentCode } from '../../check/engine/runner.js';
import { JAVAS, openLines, SEARCH_SECONDS, secretLines } from '../../runners/java/plan-text.js';
import type { Contain } from '../sandbox/sandbox.js';
import { javaNames } from '../solution/java-names.js';
import { openJdk } from './jdk.js';
import { Jvm } from './jvm.js';
import GridLocation from './stand-ins/GridLocation.java?raw';
import Terrain from './stand-ins/Terrain.java?raw';
import WeightedQuickUnionUF from './stand-ins/WeightedQuickUnionUF.java?raw';

const COURSE_CLASSES = { GridLocation, Terrain, WeightedQuickUnionUF };
const COMPILE_SECONDS = 10;

/** The student's files as Javac.java takes them. Ours take the place of the course's that are missing. */
function filesOf({ source, others }: StudentCode, name: string, packageName: string): string[] {
  const heading = packageName && `package ${packageName}; `;
  const ours = Object.entries(COURSE_CLASSES).map(([each, text]) => [each, heading + text]);
  const textByName = { ...Object.fromEntries(ours), ...others, [name]: source };
  return Object.entries<string>(textByName).map(
    ([each, text]) => `${each}.java ${Buffer.from(text).toString('base64')}`,
  );
}

/**
 * Runs Java on the user's JDK. One process stays up to compile, from memory to memory, and runs nothing of the
 * student's. Each program runs in another. No source or class is ever written to a file.
 */
export async function javaRunner({ contain }: { contain?: Contain }): Promise<Runner> {
  const jdk = await openJdk();
  const startCompiler = (): Jvm => new Jvm(jdk, { ...JAVAS.compiler, contain });
  let compiler = startCompiler();
  let compilersPlan: Plan | undefined;
  let lastCompile: Promise<unknown> = Promise.resolve();

  function compile(plan: Plan, className: string, files: string[], methodsToEdit: string[]): Promise<string[]> {
    const compiled = lastCompile.then(() => {
      if (compilersPlan?.assignment !== plan.assignment) {
        if (compilersPlan) compiler.close();
        if (compilersPlan) compiler = startCompiler();
        compiler.tell(openLines({ ...(compilersPlan = plan), cases: [] }));
      }
      return compiler.order(['compile', methodsToEdit.join(' '), ...files], COMPILE_SECONDS, [className]);
    });
    lastCompile = compiled.catch(() => {});
    return compiled;
  }

  async function load(code: StudentCode, plan: Plan, signal?: AbortSignal): Promise<Program | CompileError> {
    signal?.throwIfAborted();
    const jvms = [new Jvm(jdk, { ...JAVAS.runner, contain })];
    const [jvm] = jvms;
    const close = (): void => jvms.forEach((each) => each.close());
    signal?.addEventListener('abort', close);

    const name = plan.assignment.file.replace('.java', '');
    const packageName = javaNames(code.source).packageName;
    const className = `set|class|${packageName && `${packageName}.`}${name}`;
    const files = filesOf(code, name, packageName);
    const compiling = compile(plan, className, files, []);
    jvm.tell([...openLines(plan), className, 'prepare']);
    const classes = await compiling.catch((error) => (close(), Promise.reject(error)));
    const [kind, file, line, message, version] = classes[0].split('|');
    if (kind === 'error') return (close(), { file, line: Number(line), message, compiler: version });
    jvm.tell(classes);

    // The answers are told only when they are needed, which is after the code has been asked as it is written.
    let knowsAnswers = false;
    function tellAnswers(): void {
      if (!knowsAnswers) jvm.tell(secretLines(plan));
      knowsAnswers = true;
    }

    async function ask(
      { how, method, standIns, cases, seconds, totalSeconds }: Omit<Order, 'how'> & { how: string },
      asked = jvm,
    ) {
      if (standIns.length > 0) tellAnswers();
      const fields = [how, method, standIns.join(' '), cases.join(' '), `${seconds} ${totalSeconds}`];
      const [reply] = await asked.order(fields, totalSeconds);
      return reply ? readReplies(reply.split('|').slice(1)) : [{ answer: writeFault('exit') }];
    }

    let copy: Promise<string[]> | undefined;
    return {
      close,
      ask: (order) => ask(order),
      members: async () => readMembers((await jvm.order(['members'], 1))[0].split('|').slice(1)),

      async inquire({ method, standIns, cases, failing }) {
        tellAnswers();
        copy ??= compile(plan, className, files, failing).then((lines) => (jvm.tell(lines), lines));
        const clues: Clues = { leads: [] };
        if ((await copy).length === 0) return clues;
        const search = jvm.order(['inquire', method, standIns.join(' '), cases.length], SEARCH_SECONDS);
        // The verdict stands without a line.
        const lines = await search.catch((error) => (signal?.aborted ? Promise.reject(error) : []));
        for (const each of lines) addClue(clues, each, plan.cases.length);
        return clues;
      },

      async flood({ rows, cols, heights, sourceCells, height }) {
        const options = `${JAVAS.runner.options} -Xmx${256 + Math.ceil(heights.length / 8000)}m`;
        const roomy = new Jvm(jdk, { ...JAVAS.runner, options, contain });
        jvms.push(roomy);
        const ground = { rows, cols, heights: [...heights], sources: Array.from(sourceCells) };
        const asked = planLines([{ ground, height, future: height, cell: 0, scale: 1 }]);
        roomy.tell([...openLines({ ...plan, cases: [] }), className, 'prepare', ...classes, ...asked]);
        const seconds = 10 + heights.length / 200_000;
        const order = {
          how: 'whole',
          method: 'floodedRegionsIn',
          standIns: [],
          cases: [0],
          seconds,
          totalSeconds: seconds,
        };
        return (await ask(order, roomy).finally(() => roomy.close()))[0].answer;
      },
    };
  }

  return { load, close: () => compiler.close() };
}
