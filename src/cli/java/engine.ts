import { spawn, type ChildProcessWithoutNullStreams } from 'node:child_process';
import { rm } from 'node:fs/promises';
import { createInterface } from 'node:readline';
import { planLines } from '../../check/engine/case.js';
import { keyLines } from '../../check/engine/key.js';
import { makePlan } from '../../check/engine/cases.js';
import { faultOf, readRecording } from '../../check/engine/recording.js';
import { compileReport, reportOf } from '../../check/report/report.js';
import { nameOfFault } from '../../check/report/sentences/faults.js';
import type { Report } from '../../check/report/types.js';
import type { FloodReply, FloodRequest } from '../../check/watch-protocol.js';
import { Refusal } from '../../core/refusal.js';
import { serviceCommand } from './jdk.js';
import { layOut, type StudentCode } from './project.js';

export interface CheckOptions {
  /** Makes private cases. */
  seed?: string;
  /** Also look for the line of each mistake, and record a run of it. */
  findLines?: boolean;
  /** Is given the report before lines are looked for. */
  onVerdicts?: (report: Report) => void;
}

/**
 * A Java that stays up to compile and question students' code, one job at a time.
 * The code itself runs in further Javas, which are never told a right answer.
 */
export class Engine {
  readonly #java: ChildProcessWithoutNullStreams;
  readonly #lines: AsyncIterator<string>;
  #complaint = '';
  #lastJob: Promise<unknown> = Promise.resolve();

  /** Refuses if there is no JDK. */
  static async start(): Promise<Engine> {
    return new Engine(await serviceCommand());
  }

  private constructor([java, ...args]: string[]) {
    this.#java = spawn(java, args);
    this.#lines = createInterface({ input: this.#java.stdout })[Symbol.asyncIterator]();
    const complain = (text: unknown): string => (this.#complaint ||= String(text).trim().split('\n')[0]);
    this.#java.on('error', complain).stderr.on('data', complain);
    // Writing fails only when Java has ended, which the reader tells of.
    this.#java.stdin.on('error', () => {});
  }

  async check(code: StudentCode, { seed, findLines = true, onVerdicts }: CheckOptions = {}): Promise<Report> {
    const report = (lines: string[]): Report => {
      const [, file, line, message] = lines.find((each) => each.startsWith('compile|'))?.split('|') ?? [];
      if (message !== undefined) return compileReport(code.source, file, Number(line), message);
      // Java itself may have printed something first.
      const start = lines.findIndex((each) => each.startsWith('recording|'));
      return reportOf({ ...readRecording(lines.slice(start)), source: code.source });
    };
    const plan = makePlan({ seed });
    const input = [...planLines(plan), ...(findLines ? keyLines(plan) : [])];
    return report(await this.#run('check', code, input, onVerdicts && ((lines) => onVerdicts(report(lines)))));
  }

  /** The student's flood of one terrain, of any size. */
  async flood(code: StudentCode, { rows, cols, heights, sourceCells, height }: FloodRequest): Promise<FloodReply> {
    const terrain = ['terrain', rows, cols, heights.join(' '), Array.from(sourceCells).join(' ')].join('|');
    const lines = await this.#run('flood', code, [terrain, `case|${height}|${height}|0|1`]);
    const answer = lines.find((line) => line.startsWith('flood|'))?.slice('flood|'.length);
    if (answer === undefined) return { failure: 'Your code does not compile. “My code” shows where.' };
    const fault = faultOf(answer);
    if (!fault) return { flooded: answer };
    const what = fault.kind === 'endless' ? 'it was stopped, as it took too long' : nameOfFault(fault);
    return { failure: `floodedRegionsIn gave no flood here: ${what}${fault.line ? `, at line ${fault.line}` : ''}.` };
  }

  /** Ends the search for lines in the job that is running, whose report is no longer wanted. */
  hurry(): void {
    this.#java.stdin.write('hurry\n');
  }

  close(): void {
    this.#java.kill();
  }

  #run(job: string, code: StudentCode, input: string[], onVerdicts?: (lines: string[]) => void): Promise<string[]> {
    const result = this.#lastJob.then(async () => {
      const { folder, className } = layOut(code);
      try {
        this.#java.stdin.write(`${input.join('\n')}\n${job}|${className}|${folder}\n`);
        return await this.#read(onVerdicts);
      } finally {
        // Windows may still hold the folder. It then goes with the rest, at the end.
        await rm(folder, { recursive: true, force: true }).catch(() => {});
      }
    });
    this.#lastJob = result.catch(() => {});
    return result;
  }

  async #read(onVerdicts?: (lines: string[]) => void): Promise<string[]> {
    const lines: string[] = [];
    while (lines.at(-1) !== 'done') {
      const { value, done } = await this.#lines.next();
      if (done) throw new Refusal(`Java stopped before the check was done. ${this.#complaint}`.trim());
      if (value === 'verdicts') onVerdicts?.(lines);
      lines.push(value);
    }
    const failure = lines.find((line) => line.startsWith('cannot|'));
    if (failure) throw new Refusal(failure.slice('cannot|'.length));
    return lines;
  }
}
