package tidescheck;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.*;
import java.util.*;
import java.util.concurrent.LinkedBlockingQueue;

/** A Java of its own that compiles the student's code, or else runs it. It takes lines of a plan, and orders. */
final class Runner extends Thread {

  final Plan plan = new Plan();
  final Printed printed = new Printed();
  final Program program = new Program(this);
  Clock clock;
  private final LinkedBlockingQueue<String> lines = new LinkedBlockingQueue<>();
  private final PrintStream replies = new PrintStream(new FileOutputStream(FileDescriptor.out), false, UTF_8);
  /** Starts each reply, to tell it from anything else that is printed. */
  private final String mark;
  private final List<String> answers = new ArrayList<>();
  private Student loaded;
  private double seconds;
  private boolean isAsking;
  /** Let go when the heap is full, to have room to say so. */
  private byte[] reserve = new byte[4 << 20];

  /** Keeps the start of what the student's code prints, and where it first did. */
  final class Printed extends ByteArrayOutputStream {

    String line = "";

    @Override
    public void write(int value) {
      write(new byte[] { (byte) value }, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int from, int length) {
      if (line.isEmpty()) line = "" + Fault.lineIn(plan, new Throwable().getStackTrace());
      super.write(bytes, from, Math.min(length, 2000 - size()));
    }
  }

  private Runner(String mark, long stackBytes) {
    super(null, null, "student", stackBytes);
    this.mark = mark;
  }

  public static void main(String[] args) {
    try {
      BufferedReader input = new BufferedReader(new InputStreamReader(System.in, UTF_8));
      System.setIn(new ByteArrayInputStream(new byte[0]));
      Runner runner = new Runner(input.readLine(), Long.parseLong(args[0]));
      runner.start();
      for (String line = input.readLine(); line != null; line = input.readLine()) runner.lines.add(line);
    } catch (IOException | OutOfMemoryError gone) {
      // The heap is shared, so it can run out on this thread first.
    } finally {
      // The input ends when whoever started us does, so nothing is left running.
      Runtime.getRuntime().halt(1);
    }
  }

  void reply(String line) {
    replies.print("\n" + mark + line + "\n");
  }

  @Override
  public void run() {
    try {
      while (true) obey(lines.take());
    } catch (Throwable ourOwn) {
      reserve = null;
      // What the student's code keeps can fill the heap between its calls, too.
      if (ourOwn instanceof OutOfMemoryError && clock != null) giveUp(Fault.of("memory", ""));
      ourOwn.printStackTrace(replies);
      Runtime.getRuntime().halt(2);
    }
  }

  private void obey(String line) throws Exception {
    if (!line.startsWith("do|")) {
      if (line.equals("prepare")) prepare();
      else plan.read(line);
      return;
    }
    String[] order = line.split("\\|", -1);
    if (order[1].equals("compile")) {
      Javac.compile(plan, Plan.words(order[2]), List.of(order).subList(3, order.length)).forEach(this::reply);
    } else if (order[1].equals("members")) {
      reply(new Student(this, List.of()).members());
    } else if (order[1].equals("inquire")) {
      new Search(this, order[2], Plan.words(order[3]), Integer.parseInt(order[4])).run();
    } else {
      ask(order[1], order[2], Plan.words(order[3]), Plan.numbers(order[4]), Plan.numbers(order[5]));
    }
    reply("done");
  }

  private void prepare() {
    clock = new Clock(this);
    StandIn.runner = this;
    System.setOut(new PrintStream(printed, false, UTF_8));
    System.setErr(plan.rows("reading").isEmpty() ? System.out : new PrintStream(new Printed()));
  }

  /** The limits are for one call and for all of them. */
  private void ask(String how, String method, List<String> standIns, double[] cases, double[] limits) throws Exception {
    answers.clear();
    StandIn.called.clear();
    seconds = 0;
    isAsking = true;
    if (how.equals("first")) loaded = null;
    clock.startBatch(limits[1]);
    for (double id : cases) {
      if (loaded == null) loaded = new Student(this, standIns);
      Student student = how.equals("alone") ? new Student(this, standIns) : loaded;
      String answer = call(student, method, plan.cases.get((int) id), how, limits[0]);
      // The first call on a large terrain also waits for its code to be made fast.
      for (
        int turn = 0;
        how.equals("once") && turn < (seconds < 0.001 ? 8 : 2) && seconds < 0.02 && !answer.startsWith("!");
        turn++
      ) {
        call(student, method, plan.cases.get((int) id), how, limits[0]);
      }
      if (Fault.endsRun(answer)) giveUp(answer);
      answers.add(answer);
    }
    isAsking = false;
    replyWithAnswers();
  }

  private String call(Student student, String method, Plan.Case asked, String how, double limit) {
    clock.startCall(limit);
    try {
      String answer = student.answer(method, asked, how);
      seconds = seconds == 0 ? student.seconds : Math.min(seconds, student.seconds);
      return answer;
    } catch (Throwable thrown) {
      if (thrown instanceof OutOfMemoryError) reserve = null;
      return Fault.of(plan, thrown);
    } finally {
      clock.startCall(Double.NaN);
    }
  }

  private void replyWithAnswers() {
    String facts =
      String.join(" ", StandIn.called) + "|" + printed.line + "|" + (float) seconds + "|" + clock.hotLine();
    reply("replies|" + facts + "|" + String.join("|", answers));
  }

  /** Java cannot stop a thread, so this is the last reply of the process. */
  void giveUp(String fault) {
    answers.add(fault);
    if (isAsking) replyWithAnswers();
    reply("ended");
    Runtime.getRuntime().halt(0);
  }
}
