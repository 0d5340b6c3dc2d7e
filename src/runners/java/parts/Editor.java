package tidescheck;

import java.util.*;

/** Runs one method of the copy, with some edits switched on. An edit is never shown or recorded. */
final class Editor {

  /** Cheapest first. */
  final List<Edit> edits = new ArrayList<>();
  /** The work so far. A long run counts as several. */
  long runs;
  private final Runner runner;
  private final Plan plan;
  private final String method;
  private final List<String> standIns;
  private final long[] stepsByCase;
  private List<Edit> inUse = List.of();
  private Student student;
  private int endlessRuns;

  static final class Edit {

    String changes, site, owner, kind;
    int line;
    double cost;
  }

  Editor(Runner runner, String method, List<String> standIns) {
    this.runner = runner;
    this.method = method;
    this.standIns = standIns;
    plan = runner.plan;
    stepsByCase = new long[plan.cases.size()];
    for (String[] row : plan.rows("edit")) {
      Edit edit = new Edit();
      edit.changes = row[1];
      edit.site = row[1].split(",")[0];
      edit.line = Integer.parseInt(row[2]);
      edit.cost = plan.number(row[3]);
      edit.kind = row[4];
      edit.owner = row[5];
      if (edit.owner.equals(method) || !plan.isMethod(edit.owner)) edits.add(edit);
    }
    edits.sort(Comparator.comparingDouble(edit -> edit.cost));
    Set<String> seen = new HashSet<>();
    edits.removeIf(edit -> !seen.add(edit.changes));
  }

  /** An edit of a static field's first value takes effect only when the class is loaded again. */
  void use(List<Edit> made) throws Exception {
    List<String> changes = new ArrayList<>();
    boolean isStatic = student == null;
    for (Edit edit : inUse) isStatic |= edit.owner.equals("<clinit>");
    for (Edit edit : made)
      isStatic |= Collections.addAll(changes, edit.changes.split(";")) && edit.owner.equals("<clinit>");
    if (isStatic) student = new Student(runner, standIns);
    Probe.use(changes);
    inUse = List.copyOf(made);
  }

  Tracer tracer(int id, boolean keepsSteps) {
    return new Tracer(plan, method, plan.cases.get(id), keepsSteps);
  }

  int distance(int id) {
    return plan.distance(method, id, answer(method, id, null));
  }

  /** With a tracer, a fault has its line. The code as it is written gets room for a flood from every cell. */
  String answer(String name, int id, Tracer tracer) {
    long cells = plan.cases.get(id).cells();
    boolean isRoomy = (inUse.isEmpty() && endlessRuns < 3) || !name.equals(method);
    long steps = isRoomy ? 5000 + cells * cells * 100 : 1000 + cells * 200 + 4 * stepsByCase[id];
    Probe.begin(steps, tracer != null, tracer);
    try {
      String answer = student.answer(name, plan.cases.get(id), "try");
      if (inUse.isEmpty()) stepsByCase[id] = steps - Probe.stepsLeft;
      return answer;
    } catch (Throwable thrown) {
      if (isRoomy && thrown instanceof Probe.Endless) endlessRuns++;
      return tracer == null ? "!" : Fault.of(plan, thrown);
    } finally {
      runs += 1 + (steps - Probe.stepsLeft) / 150;
    }
  }

  /** Whether the edit, which is in use, spoils a method that was right, as one in a helper can. */
  boolean harmsOther(Edit edit, int count) {
    for (String[] row : plan.rows("method")) {
      if (
        edit.owner.equals(method) || row[1].equals(method) || !plan.isMethod(row[1]) || standIns.contains(row[1])
      ) continue;
      for (int id = 0; id < count; id += 9) if (plan.distance(row[1], id, answer(row[1], id, null)) > 0) return true;
    }
    return false;
  }

  /** Two faults can cancel out, so this counts the unions of water with land that some cases make. */
  int wrongUnions(int count) {
    int wrong = 0;
    for (int id = 0; id < count; id += 5) {
      Tracer tracer = tracer(id, false);
      answer(method, id, tracer);
      for (List<Integer> pair : tracer.pairs) {
        String water = plan.right("floodedRegionsIn", id);
        if (water.charAt(pair.get(0)) != water.charAt(pair.get(1))) wrong++;
      }
    }
    return wrong;
  }
}
