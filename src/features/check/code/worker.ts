import { transfer } from 'comlink';
import { checkCode, floodReplyOf } from '../../../check/engine/check.js';
import { makePlan } from '../../../check/engine/plan.js';
import type { CompileError, Program, Runner } from '../../../check/engine/runner.js';
import { compareFloods, type FloodComparison } from '../../../check/flood-difference.js';
import type { Report } from '../../../check/report/types.js';
import type { Language } from '../../../core/assignments/assignment.js';
import { assignmentOf } from '../../../core/assignments/list.js';
import { stepAt } from '../../../core/curve.js';
import { buildFloodIndex, type Flood } from '../../../core/flood-index.js';
import type { Scene } from '../../../core/terrain.js';
import { Latest } from '../../../page/latest.js';
import { serveFromWorker } from '../../../page/worker-host.js';
import type { Host } from '../../../runners/host/host.js';
import { HOSTED_RUNNERS } from '../../../runners/hosted.js';
import type { Code } from './my-code.js';
import { withoutGaps } from './without-gaps.js';

/** Only the page can make a sandbox. */
export interface Sandboxes {
  open(id: number, language: Language, guest: string, port: MessagePort): void;
  close(id: number): void;
}

const TICK_SECONDS = 0.1;
/** Code that is still being typed is not loaded. */
const TYPING_MS = 200;

let sandboxes: Sandboxes;
let lastId = 0;

const hostFor =
  (language: Language): Host =>
  (guest, { onMessage, onTick }) => {
    const id = ++lastId;
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }) => onMessage(data);
    sandboxes.open(id, language, guest, transfer(port2, [port2]));
    // Counting ticks, and not the clock, leaves out any time for which the computer slept.
    const clock = setInterval(() => onTick(TICK_SECONDS), 1000 * TICK_SECONDS);
    return { send: (call) => port1.postMessage(call), end: () => (clearInterval(clock), sandboxes.close(id)) };
  };

const runners: Partial<Record<Language, Promise<Runner>>> = {};
const runs = new Latest();
let flooder: { id: number; program: Promise<Program | CompileError> } | undefined;
let open: Flood;

/** Only one thing is on the screen, so each run ends the one before. */
async function startRun({ course, isTyped }: Code) {
  const signal = runs.start();
  const assignment = assignmentOf(course);
  const { language } = assignment;
  flooder = undefined;
  if (isTyped) await new Promise((resume) => setTimeout(resume, TYPING_MS));
  const runner = await (runners[language] ??= HOSTED_RUNNERS[language]!(hostFor(language), true));
  signal.throwIfAborted();
  return { signal, assignment, runner };
}

async function load(code: Code): Promise<Program | CompileError> {
  const { signal, assignment, runner } = await startRun(code);
  return runner.load(code, makePlan(assignment), signal);
}

const api = {
  connect: (given: Sandboxes): void => void (sandboxes = given),

  stop(): void {
    runs.cancel();
    flooder = undefined;
  },

  async check(code: Code, onVerdicts: (report: Report) => void): Promise<Report> {
    const { signal, assignment, runner } = await startRun(code);
    return checkCode(runner, assignment, code, { onVerdicts, signal });
  },

  openScene(given: Scene): void {
    const scene = withoutGaps(given);
    open = { scene, index: buildFloodIndex(scene) };
  },

  /** How the code's flood of the open scene differs from the right one, or why there is none. */
  async flood(code: Code, height: number): Promise<FloodComparison | CompileError | string> {
    const { scene, index } = open;
    if (flooder?.id !== code.id) flooder = { id: code.id, program: load(code) };
    const program = await flooder.program;
    if ('message' in program) return program;
    const reply = floodReplyOf(await program.flood({ ...scene, height }));
    if ('failure' in reply) return reply.failure;
    const step = stepAt(index, height);
    const [right, yours] = [new Uint8Array(scene.heights.length), new TextEncoder().encode(reply.flooded)];
    for (let cell = 0; cell < right.length; cell++) {
      right[cell] = Number(index.stepByCell[cell] <= step);
      yours[cell] &= 1;
    }
    const comparison = compareFloods(scene, height, right, yours);
    return transfer(comparison, [comparison.fates.buffer]);
  },
};

export type CodeWorker = typeof api;

serveFromWorker(api);
