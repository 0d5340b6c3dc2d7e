package tidescheck;

import java.util.*;

/** The short form, for the terminal: which answers were the recorded ones, by the rule in judge.ts. */
final class Verdicts {

  private final Plan plan;
  private final Exam exam;

  Verdicts(Plan plan, Exam exam) {
    this.plan = plan;
    this.exam = exam;
  }

  /** Whether every method passed. */
  boolean print() {
    int passes = 0;
    String shown = null;
    for (String method : exam.methods) {
      String verdict = ownVerdict(method);
      boolean isBlameless = reach(method, 0)
        .stream()
        .noneMatch(other -> ownVerdict(other).matches("fail|slow"));
      if (verdict.equals("inherited") && isBlameless && exam.written.get(method).hasOnly("slow|memory")) verdict =
        "pass";
      System.out.printf("%-11s%s%s%n", verdict.toUpperCase(Locale.ROOT), method, plan.text("of " + verdict));
      if (verdict.equals("pass")) passes++;
      if (verdict.equals("fail") && (shown == null || urgency(method) < urgency(shown))) shown = method;
    }
    if (shown != null) show(shown);
    int count = exam.methods.size();
    String score = passes + " of " + count + " methods " + (passes == 1 ? "passes." : "pass.");
    System.out.println("\n" + (count > 1 ? score : passes == 1 ? "Your code passes." : "Your code does not pass yet."));
    return passes == count;
  }

  private static String verdictOf(Exam.Run run) {
    return run.isRight() ? "pass" : run.hasOnly("slow") ? "slow" : "fail";
  }

  private String ownVerdict(String method) {
    Exam.Run first = exam.written.get(method),
      second = exam.lastRun(method);
    if (second.called.isEmpty()) return verdictOf(second);
    boolean callsWrong = second.called.stream().anyMatch(other -> !exam.written.get(other).isRight());
    if (verdictOf(second).equals("fail")) return mayReadField(first, second) ? "unsure" : "fail";
    if (first.isRight()) return verdictOf(second);
    if (reach(method, exam.methods.indexOf(method) + 1).contains(method)) return "fail";
    if (!second.isRight()) return "slow";
    return callsWrong || first.hasOnly("slow|memory") ? "inherited" : verdictOf(first);
  }

  /** No stand-in sets a field. Such a method is held to the student's own flood, and only the report can do that. */
  private boolean mayReadField(Exam.Run first, Exam.Run second) {
    if (!exam.hasFields) return false;
    for (int id : second.wrong.keySet()) {
      // The stand-in made no difference where the flood was right, so the mistake is the method's own.
      boolean isOnRight = second.called.stream().allMatch(other -> !exam.written.get(other).wrong.containsKey(id));
      if (isOnRight && second.wrong.get(id).equals(first.wrong.get(id))) return false;
    }
    return second.wrong.size() > plan.cases.size() / 3;
  }

  /** The methods that this one calls, by way of those from the given place in the list on. */
  private List<String> reach(String method, int from) {
    List<String> reached = new ArrayList<>(exam.lastRun(method).called);
    for (int at = 0; at < reached.size(); at++) {
      if (exam.methods.indexOf(reached.get(at)) < from) continue;
      for (String next : exam.lastRun(reached.get(at)).called) if (!reached.contains(next)) reached.add(next);
    }
    return reached;
  }

  private Exam.Run failedRun(String method) {
    return exam.lastRun(method).isRight() ? exam.written.get(method) : exam.lastRun(method);
  }

  /** What was attempted comes before what always gives one answer, and then what has the most points. */
  private double urgency(String method) {
    Set<String> answers = new HashSet<>(failedRun(method).wrong.values());
    return (
      (answers.size() == 1 && failedRun(method).wrong.size() > 100 ? 1000 : 0) -
      Double.parseDouble(plan.row("method", method)[4])
    );
  }

  private void show(String method) {
    Exam.Run run = failedRun(method);
    Map.Entry<Integer, String> first = (run.wrong.isEmpty() ? run.again : run.wrong).firstEntry();
    Plan.Case asked = plan.cases.get(first.getKey());
    System.out.println(
      "\n" +
        method +
        ", on the smallest " +
        (plan.isMethod(method) ? "terrain" : "grid") +
        " where it fails" +
        (run.wrong.isEmpty() ? ", when asked a second time" : "")
    );
    List<String> heights = new ArrayList<>();
    for (double height : asked.heights) heights.add(number(height) + " ");
    for (double cell : asked.sources) heights.set((int) cell, "[" + number(asked.heights[(int) cell]) + "]");
    field(
      asked.sources.length > 0 ? "Heights, [source]" : "Grid",
      asked.cells() > 400 ? "a terrain of " + asked.cells() + " cells" : table(heights, asked.cols)
    );
    for (String parameter : Plan.words(plan.row("method", method)[2])) {
      if (parameter.equals("height")) field("Water height", number(asked.height));
      if (parameter.equals("future")) field("New height", number(asked.future));
      if (parameter.equals("cell")) field(
        "Cell",
        "row " + (asked.cell / asked.cols) * asked.scale + ", column " + (asked.cell % asked.cols) * asked.scale
      );
    }
    field("Right", draw(method, asked, plan.right(method, asked.id)));
    field("Yours", draw(method, asked, first.getValue()));
  }

  private String draw(String method, Plan.Case asked, String answer) {
    if (answer.startsWith("!")) {
      String[] fault = answer.split(" ", 4);
      return plan.text(fault[0]).replace("%", fault[3]) + (fault[1].equals("0") ? "" : ", at line " + fault[1]);
    }
    if (answer.startsWith("#")) return "a grid, too large to print";
    if (!answer.matches("[01]{" + asked.cells() + "}") || !plan.row("method", method)[3].isEmpty()) return answer
      .replaceFirst("^>", "")
      .replace('`', '\n');
    return table(List.of(answer.replace('1', '~').replace('0', '.').split("")), asked.cols * asked.scale);
  }

  private static String number(double value) {
    return value == (long) value ? "" + (long) value : "" + value;
  }

  private static String table(List<String> cells, int cols) {
    int width = cells.stream().mapToInt(String::length).max().orElse(1);
    StringBuilder text = new StringBuilder();
    for (int at = 0; at < cells.size(); at++) text
      .append(String.format("%" + width + "s", cells.get(at)))
      .append((at + 1) % cols == 0 ? "\n" : " ");
    return text.toString();
  }

  private static void field(String label, String text) {
    System.out.printf("  %-19s%s%n", label, text.replaceFirst("\n$", "").replace("\n", String.format("%n%21s", "")));
  }
}
