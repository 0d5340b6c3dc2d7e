package tidescheck;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.*;

/**
 * Times the student's thread from inside its own process, as macOS tells the processor time of no other. Time on the
 * processor counts in an ordinary computer's seconds, and time asleep as it is.
 */
final class Clock extends Thread {

  /** What the loop in `paceOfComputer` takes on an ordinary one. */
  private static final double USUAL_NANOS = 500_000;
  private static final int LOOK_MS = 10;

  private final ThreadMXBean threads = ManagementFactory.getThreadMXBean();
  private final Runner runner;
  private final double pace = paceOfComputer();
  private final Map<Integer, Integer> looksByLine = new HashMap<>();
  private double added,
    callEnd = Double.NaN,
    batchEnd;

  Clock(Runner runner) {
    this.runner = runner;
    setDaemon(true);
    start();
  }

  /** The fastest of several tries, which other programs cannot slow. */
  private static double paceOfComputer() {
    int[] cells = new int[1 << 14];
    long fastest = Long.MAX_VALUE;
    for (int turn = 0; turn < 24; turn++) {
      long start = System.nanoTime();
      for (int at = 1; at < 100_000; at++) cells[(at * 31) % cells.length] += cells[(at - 1) % cells.length] + at;
      fastest = Math.min(fastest, System.nanoTime() - start);
    }
    return Math.max(1, fastest / USUAL_NANOS);
  }

  /** Newer Javas prefer `threadId`, which Java 10 lacks. */
  @SuppressWarnings("deprecation")
  synchronized double now() {
    return threads.getThreadCpuTime(runner.getId()) / 1e9 / pace + added;
  }

  synchronized void startBatch(double seconds) {
    batchEnd = now() + seconds;
    looksByLine.clear();
  }

  /** With NaN, no call is running. */
  synchronized void startCall(double seconds) {
    callEnd = now() + seconds;
  }

  /** Counts time that the processor did not, and ends the process if a limit has passed. */
  synchronized void add(double seconds) {
    added += seconds;
    if (Double.isNaN(callEnd) || now() <= Math.min(callEnd, batchEnd)) return;
    String kind = batchEnd <= callEnd ? "slow" : runner.getState() == State.RUNNABLE ? "endless" : "waits";
    runner.giveUp(Fault.of(runner.plan, kind, runner.getStackTrace(), ""));
  }

  /** The line that the student's thread was most often seen at, or 0. */
  synchronized int hotLine() {
    return looksByLine.isEmpty() ? 0 : Collections.max(looksByLine.entrySet(), Map.Entry.comparingByValue()).getKey();
  }

  @Override
  public void run() {
    while (true) {
      try {
        double last = now();
        long start = System.nanoTime();
        Thread.sleep(LOOK_MS);
        StackTraceElement[] stack = runner.getStackTrace();
        // A thread that waits to read is still called runnable.
        boolean isAsleep =
          runner.getState() != State.RUNNABLE ||
          (now() == last && stack[0].getMethodName().matches("(read|accept|poll).*"));
        synchronized (this) {
          if (Double.isNaN(callEnd)) continue;
          looksByLine.merge(Fault.lineIn(runner.plan, stack), 1, Integer::sum);
          add(isAsleep ? Math.min((System.nanoTime() - start) / 1e9, 0.1) : 0);
        }
      } catch (InterruptedException | OutOfMemoryError byTheStudent) {
        // The heap is shared. The student's own thread tells of that.
      }
    }
  }
}
