const LOG_STEPS = 10;
const LONG_MS = 20_000;

/** Counts on standard error: one line that is rewritten in a terminal, and about ten lines in a log. */
export function startProgress(total: number): (name: string) => () => void {
  const start = Date.now();
  const { isTTY } = process.stderr;
  let done = 0;
  const stepOf = (count: number): number => Math.floor((count * LOG_STEPS) / total);

  function count(): void {
    done++;
    const seconds = (Date.now() - start) / 1000;
    const time =
      done === total ? `in ${duration(seconds)}` : `(about ${duration((seconds / done) * (total - done))} left)`;
    const line = `Graded ${done} of ${total} ${time}`;
    if (isTTY) process.stderr.write(`\r${line}\x1b[K${done === total ? '\n' : ''}`);
    else if (stepOf(done) > stepOf(done - 1)) console.error(line);
  }

  // Is called as a submission starts, and gives what to call as it ends.
  return (name) => {
    const since = Date.now();
    const tell = (): void =>
      console.error(`${isTTY ? '\r\x1b[K' : ''}Still grading ${name}, after ${duration((Date.now() - since) / 1000)}.`);
    const timer = setInterval(tell, LONG_MS).unref();
    return () => {
      clearInterval(timer);
      count();
    };
  };
}

const duration = (seconds: number): string =>
  seconds < 100 ? `${Math.max(1, Math.round(seconds))} s` : `${Math.round(seconds / 60)} min`;
