package tidescheck;

/** What happened in place of an answer, as text: "!kind line calls words". */
final class Fault {

  static String of(String kind, String words) {
    return "!" + kind + " 0 - " + plain(words);
  }

  /** With the innermost line of the student's file, and the assignment's methods that were running. */
  static String of(Plan plan, String kind, StackTraceElement[] stack, String words) {
    String calls = "";
    for (StackTraceElement frame : stack) {
      String name = frame.getMethodName();
      boolean isBuilding = name.startsWith("<") && frame.getClassName().equals(plan.text("class"));
      if (!isOwn(plan, frame) || !(plan.isMethod(name) || isBuilding) || calls.contains(name + ":")) continue;
      calls = name + ":" + frame.getLineNumber() + (calls.isEmpty() ? "" : "," + calls);
    }
    return "!" + kind + " " + lineIn(plan, stack) + " " + (calls.isEmpty() ? "-" : calls) + " " + plain(words);
  }

  static String of(Plan plan, Throwable thrown) {
    if (thrown instanceof Probe.Endless) return "!endless " + ((Probe.Endless) thrown).line + " - ";
    if (thrown instanceof ExceptionInInitializerError && thrown.getCause() != null) return of(plan, thrown.getCause());
    String kind = "crash",
      words = thrown.getClass().getSimpleName();
    if (thrown instanceof OutOfMemoryError) kind = "memory";
    else if (thrown instanceof StackOverflowError) kind = "overflow";
    else if (thrown instanceof StandIn.Exit) kind = "exit";
    // Java's own words for a null name variables by their slots, which helps no one.
    else if (thrown.getMessage() != null && !(thrown instanceof NullPointerException)) words +=
      ": " + thrown.getMessage();
    return of(plan, kind, thrown.getStackTrace(), words);
  }

  static boolean isOwn(Plan plan, StackTraceElement frame) {
    return plan.text("file").equals(frame.getFileName());
  }

  static int lineIn(Plan plan, StackTraceElement[] stack) {
    for (StackTraceElement frame : stack)
      if (isOwn(plan, frame) && frame.getLineNumber() > 0) return frame.getLineNumber();
    return 0;
  }

  /** Whether it costs so much time, or the whole process, that no more cases are asked. */
  static boolean endsRun(String answer) {
    return answer.startsWith("!") && answer.matches("!(exit|endless|waits|memory|slow) .*");
  }

  static String plain(String words) {
    return words.substring(0, Math.min(words.length(), 200)).replaceAll("[^ -{}~]+", " ").trim();
  }
}
