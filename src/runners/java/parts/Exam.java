package tidescheck;

import java.io.IOException;
import java.util.*;

/** Follows the plan's batches, as exam.ts does, and records what the code answers. */
final class Exam {

  final List<String> recording = new ArrayList<>(),
    methods = new ArrayList<>();
  final Map<String, Run> written = new HashMap<>(),
    isolated = new HashMap<>();
  /** Other than the starter's. */
  boolean hasFields;
  private final Plan plan;
  private final Child child;

  static final class Run {

    List<String> standIns;
    final Set<String> called = new HashSet<>();
    /** By case, each answer that is not the recorded one. `again` has those of an object that was asked before. */
    final TreeMap<Integer, String> wrong = new TreeMap<>(),
      again = new TreeMap<>();
    boolean wasStopped;

    /** Whether every wrong answer is a fault of these kinds. */
    boolean hasOnly(String kinds) {
      return (
        again.isEmpty() &&
        wrong
          .values()
          .stream()
          .allMatch(answer -> answer.matches("!(" + kinds + ") .*"))
      );
    }

    boolean isRight() {
      return wrong.isEmpty() && again.isEmpty();
    }
  }

  Exam(Plan plan, Child child) {
    this.plan = plan;
    this.child = child;
    for (String[] row : plan.rows("method")) methods.add(row[1]);
  }

  /** The right answers are told to the Runner only after the code has been asked as it is written. */
  void run(List<String> secrets) throws IOException {
    recording.addAll(child.order("members"));
    String[] members = recording.get(0).split("\\|", -1);
    hasFields = !members[1].isEmpty() || !Plan.words(plan.text("starterFields")).containsAll(Plan.words(members[2]));
    double share = 1;
    List<String> wrong = new ArrayList<>();
    for (String method : methods) {
      written.put(method, runOf(method, List.of(), share));
      if (written.get(method).wasStopped) share = plan.number("hurry");
      if (!written.get(method).isRight()) wrong.add(method);
    }
    if (wrong.isEmpty()) return;
    child.tell(secrets);
    for (String method : methods) {
      List<String> standIns = new ArrayList<>(written.get(method).wasStopped ? methods : wrong);
      standIns.removeIf(other -> other.equals(method) || !plan.isMethod(other));
      if (!standIns.isEmpty()) isolated.put(method, runOf(method, standIns, 1));
    }
  }

  Run lastRun(String method) {
    return isolated.getOrDefault(method, written.get(method));
  }

  /** A batch is "batch|how|cases|limits", and for a large case "|factor most enough". */
  private Run runOf(String method, List<String> standIns, double share) throws IOException {
    Run run = new Run();
    run.standIns = standIns;
    recording.add("run|" + method + "|" + String.join(" ", standIns));
    double last = 0;
    for (String[] batch : plan.rows("batch")) {
      double[] cases = Plan.numbers(batch[2]),
        limits = Plan.numbers(batch[3]),
        climb = Plan.numbers(batch[4]);
      boolean isLarge = climb.length > 0;
      double raised = isLarge ? Math.max(limits[0], Math.min(last * climb[0], climb[1])) : 0;
      String asked = isLarge ? raised + " " + raised : limits[0] * share + " " + limits[1] * share;
      List<String> heard = child.order(batch[1], method, String.join(" ", standIns), batch[2], asked);
      recording.add(heard.isEmpty() ? "replies|||0||" + Fault.of("exit", "") : heard.get(0));

      String[] reply = recording.get(recording.size() - 1).split("\\|", -1);
      run.called.addAll(Plan.words(reply[1]));
      String answer = "";
      for (int at = 5; at < reply.length; at++) {
        int id = (int) cases[at - 5];
        answer = isLarge ? reply[at].replaceFirst("^!(endless|waits) ", "!slow ") : reply[at];
        if (plan.distance(method, id, answer) > 0) (batch[1].equals("again") ? run.again : run.wrong).putIfAbsent(
          id,
          answer
        );
      }
      last = isLarge ? Double.parseDouble(reply[3]) : 0;
      run.wasStopped = Fault.endsRun(answer);
      boolean isWrong = hasFields ? answer.startsWith("!") : run.wrong.containsKey((int) cases[0]);
      if (run.wasStopped || (isLarge && (isWrong || (last > climb[2] && last < limits[0])))) break;
    }
    return run;
  }

  /** How many of the plan's cases an edit must get right: up to the end of the first kind that fails. 0 for no search. */
  int casesToSearch(String method) {
    Map.Entry<Integer, String> first = lastRun(method).wrong.firstEntry();
    if (first == null || first.getValue().matches("!(slow|waits|missing) .*")) return 0;
    for (double end : Plan.numbers(plan.text("searchEnds"))) if (first.getKey() < end) return (int) end;
    return 0;
  }
}
