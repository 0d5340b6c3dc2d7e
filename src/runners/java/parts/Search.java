package tides;

import java.util.*;
import java.util.function.IntPredicate;
import java.util.stream.*;

/** Tries small edits of one method, and records which would mend it. inquire.ts does the same for other languages. */
final class Search {

  /** It is tried to find the line of a mistake, and never shown or recorded. */
  private static final class Edit {

    List<String> changes;
    String site, owner, kind;
    int line, total;
    double cost;
    int[] distances;
  }

  private final Runner runner;
  private final Plan plan;
  private final String method;
  private final List<String> standIns;
  /** The cases are the first so many of the plan's. */
  private final int count;
  private final List<Edit> edits = new ArrayList<>();
  private List<Edit> inUse = List.of();
  private Student student;
  private String[] written;
  private StringJoiner unions;
  /** A long run counts as several. */
  private long runs;
  private int endlessRuns;
  private double lastMoment;

  Search(Runner runner, String method, List<String> standIns, int count) {
    this.runner = runner;
    this.method = method;
    this.standIns = standIns;
    this.count = count;
    plan = runner.plan;
    Set<String> texts = new HashSet<>();
    for (String[] row : plan.rows("edit")) {
      Edit edit = new Edit();
      edit.changes = List.of(row[1].split(";"));
      edit.site = row[1].split(",")[0];
      edit.line = Integer.parseInt(row[2]);
      edit.cost = plan.number(row[3]);
      edit.kind = row[4];
      edit.owner = row[5];
      if (edit.owner.equals(method) || !plan.isMethod(edit.owner)) edits.add(edit);
    }
    edits.sort(Comparator.comparingDouble(edit -> edit.cost));
    edits.removeIf(edit -> !texts.add(edit.changes.toString()));
  }

  void run() throws Exception {
    runner.clock.startBatch(plan.number("searchSeconds"));
    runner.clock.startCall(plan.number("searchSeconds"));
    lastMoment = runner.clock.now() + 0.6 * plan.number("searchSeconds");
    written = answersWith(List.of());
    if (Arrays.stream(written).anyMatch(Fault::endsRun)) runner.reply("counted|" + String.join("|", written));
    replyWithUnions("unions|");
    if (where(this::isWrong).length > 0) recordLeads();
    runner.clock.startCall(Double.NaN);
  }

  /** Those of the latest `answersWith`, if it made any. */
  private void replyWithUnions(String kind) {
    if (!unions.toString().matches("[0|]*")) runner.reply(kind + unions);
  }

  private void recordLeads() throws Exception {
    List<Edit> only = finishing(List.of()),
      best = only.isEmpty() ? improving(List.of()) : List.of();
    // An edit that mends some cases and harms none ends one symptom. A deeper search writes over these scores.
    List<Edit> ending = new ArrayList<>(best);
    ending.removeIf(edit -> where(id -> edit.distances[id] > 0 && !isWrong(id)).length > 0);
    int least = ending.isEmpty() ? 0 : ending.get(0).total;
    ending.removeIf(edit -> edit.total > least);
    List<Edit> repair = only.isEmpty() ? repairFrom(List.of(), best) : only.subList(0, 1);
    if (!repair.isEmpty() || !ending.isEmpty()) {
      answersWith(repair.isEmpty() ? ending.subList(0, 1) : repair);
      replyWithUnions("editedUnions|");
    }
    boolean hasLead = false;
    runs = 0;
    lastMoment += 0.2 * plan.number("searchSeconds");
    for (Edit edit : repair) {
      List<Edit> others = new ArrayList<>(repair);
      others.remove(edit);
      String[] answers = answersWith(others);
      int[] alone = where(id -> answers[id].equals(written[id]));
      if (Arrays.stream(alone).anyMatch(this::isWrong)) hasLead |= record(
        alone,
        others.isEmpty() ? only : finishing(others),
        true
      );
    }
    if (hasLead) return;

    // With no whole repair, what the best harmless edit leaves is told by the way that it fails.
    String[] after = answersWith(ending.subList(0, Math.min(ending.size(), 1)));
    record(where(id -> plan.distance(method, id, after[id]) == 0), ending, false);
    Set<String> told = new HashSet<>();
    for (int first : where(id -> isWrong(id) && after[id].equals(written[id]))) {
      if (told.size() == 2 || !told.add(symptomAt(first))) continue;
      record(
        where(id -> after[id].equals(written[id]) && (!isWrong(id) || symptomAt(id).equals(symptomAt(first)))),
        List.of(),
        false
      );
    }
  }

  private String symptomAt(int id) {
    return written[id].replaceFirst("^(!\\S+ \\d+)?.*", "$1");
  }

  /** `alone` are the cases on which the lead's mistake is the only one at work. */
  private boolean record(int[] alone, List<Edit> ending, boolean isWhole) throws Exception {
    int[] shown = Arrays.stream(alone).filter(this::isWrong).toArray();
    if (shown.length == 0) return false;
    StringBuilder lead = new StringBuilder(
      "lead|" + shown[0] + "|" + isWhole + "|" + (ending.isEmpty() ? 0 : shown.length) + "|"
    );
    for (int id = 0; id < count; id++) lead.append(Arrays.binarySearch(alone, id) >= 0 ? 1 : 0);
    for (Edit edit : ending) lead.append("|" + edit.line + " " + edit.cost + " " + edit.kind);
    runner.reply(lead.toString());

    Tracer edited = new Tracer(plan, method, plan.cases.get(shown[0]), true),
      own = new Tracer(plan, method, plan.cases.get(shown[0]), true);
    use(ending.subList(0, Math.min(ending.size(), 1)));
    answer(method, shown[0], edited);
    use(List.of());
    runner.printed.reset();
    String answer = answer(method, shown[0], own),
      printed = Base64.getEncoder().encodeToString(runner.printed.toByteArray());
    int same = 0;
    while (same < Math.min(own.steps.size(), edited.steps.size()) && own.steps.get(same).equals(edited.steps.get(same)))
      same++;
    String end =
      !own.wantsSteps() || answer.startsWith("!endless")
        ? "cut"
        : answer.matches("!(crash|overflow|memory).*")
          ? "crashed"
          : "returned";
    runner.reply(
      "trace|" +
        (ending.isEmpty() ? -1 : Math.max(same - 1, 0)) +
        "|" +
        printed +
        "|" +
        end +
        "|" +
        String.join("|", own.steps)
    );
    return true;
  }

  /** The edits that leave nothing wrong, cheapest first, and a few from each line. */
  private List<Edit> finishing(List<Edit> made) throws Exception {
    List<Integer> order = mixed(distancesWith(made), 0);
    List<Edit> found = new ArrayList<>();
    for (Edit edit : beside(made)) {
      if (isSpent()) return List.of();
      if (
        found
          .stream()
          .filter(other -> other.line == edit.line)
          .count() == 3
      ) continue;
      use(plus(made, edit));
      int done = 0;
      while (done < count && plan.distance(method, order.get(done), answer(method, order.get(done), null)) == 0) done++;
      if (done == count && harmsNoOther(edit)) found.add(edit);
    }
    return found;
  }

  /** The edits that leave the least wrong, best first. Each round tries fewer of them on more cases. */
  private List<Edit> improving(List<Edit> made) throws Exception {
    int[] now = distancesWith(made);
    List<Integer> order = mixed(now, 7);
    List<Edit> left = beside(made);
    left.removeIf(edit -> edit.cost > plan.number("mostCostOfPart"));
    for (int from = 0, done = 7; from < count; from = done, done = 2 * done + 1) {
      for (Edit edit : left) {
        if (isSpent()) return List.of();
        if (from == 0) edit.distances = new int[count];
        use(plus(made, edit));
        for (int id : order.subList(from, Math.min(done, count)))
          edit.distances[id] = plan.distance(method, id, answer(method, id, null));
        edit.total = Arrays.stream(edit.distances).sum();
      }
      left.removeIf(edit ->
        order
          .stream()
          .limit(7)
          .noneMatch(id -> edit.distances[id] < now[id])
      );
      left.sort(Comparator.<Edit>comparingInt(edit -> edit.total).thenComparingDouble(edit -> edit.cost));
      left = new ArrayList<>(left.subList(0, Math.min(left.size(), 20 + 4000 / done)));
    }
    List<Edit> better = new ArrayList<>();
    for (Edit edit : left) {
      use(plus(made, edit));
      if (edit.total < Arrays.stream(now).sum() && harmsNoOther(edit)) better.add(edit);
    }
    return better;
  }

  /** The shortest and cheapest set of edits that leaves nothing wrong, or none. */
  private List<Edit> repairFrom(List<Edit> made, List<Edit> best) throws Exception {
    Set<Integer> totals = new HashSet<>();
    List<Edit> cheapest = List.of();
    for (Edit edit : best) {
      if (totals.size() == (made.isEmpty() ? plan.number("breadth") : 1) || !totals.add(edit.total)) continue;
      List<Edit> last = finishing(plus(made, edit));
      if (last.isEmpty()) continue;
      List<Edit> repair = plus(plus(made, edit), last.get(0));
      if (cheapest.isEmpty() || costOf(repair) < costOf(cheapest)) cheapest = repair;
    }
    if (!cheapest.isEmpty() || best.isEmpty() || made.size() + 3 > plan.number("mostEdits")) return cheapest;
    return repairFrom(plus(made, best.get(0)), improving(plus(made, best.get(0))));
  }

  /** An edit outside the method, as in a helper, must spoil no method that was right. It is in use. */
  private boolean harmsNoOther(Edit edit) throws Exception {
    for (String[] other : plan.rows("method")) {
      if (
        edit.owner.equals(method) || other[1].equals(method) || !plan.isMethod(other[1]) || standIns.contains(other[1])
      ) continue;
      for (int id = 0; id < count; id += 9) if (
        plan.distance(other[1], id, answer(other[1], id, null)) > 0
      ) return false;
    }
    return true;
  }

  /** Every case once: first so many failing ones, then by turns a failing one and any other, of all sizes. */
  private List<Integer> mixed(int[] now, int failingFirst) {
    int[] failing = where(id -> now[id] > 0);
    Set<Integer> order = new LinkedHashSet<>();
    for (int at = 0; at < count && failing.length > 0; at++) {
      order.add(failing[(at * 37) % Math.min(failing.length, at < failingFirst ? 100 : count)]);
      if (at >= failingFirst) order.add((at * 101) % count);
    }
    for (int id = 0; id < count; id++) order.add(id);
    return new ArrayList<>(order);
  }

  /** The clock stops only code that is dear in other ways than steps, and leaves time for the traces. */
  private boolean isSpent() {
    return runs > plan.number("mostRuns") || runner.clock.now() > lastMoment;
  }

  private List<Edit> beside(List<Edit> made) {
    List<Edit> others = new ArrayList<>(edits);
    for (Edit each : made) others.removeIf(edit -> edit.site.equals(each.site));
    return others;
  }

  private static List<Edit> plus(List<Edit> edits, Edit edit) {
    List<Edit> more = new ArrayList<>(edits);
    more.add(edit);
    return more;
  }

  private static double costOf(List<Edit> repair) {
    return repair
      .stream()
      .mapToDouble(edit -> edit.cost)
      .sum();
  }

  private int[] where(IntPredicate test) {
    return IntStream.range(0, count).filter(test).toArray();
  }

  private boolean isWrong(int id) {
    return plan.distance(method, id, written[id]) > 0;
  }

  private int[] distancesWith(List<Edit> made) throws Exception {
    String[] answers = answersWith(made);
    return IntStream.range(0, count)
      .map(id -> plan.distance(method, id, answers[id]))
      .toArray();
  }

  private String[] answersWith(List<Edit> made) throws Exception {
    use(made);
    String[] answers = new String[count];
    unions = new StringJoiner("|");
    for (int id = 0; id < count; id++) {
      Tracer tracer = new Tracer(plan, method, plan.cases.get(id), false);
      answers[id] = answer(method, id, tracer);
      unions.add(tracer.unions());
    }
    return answers;
  }

  /** An edit of a static field's first value takes effect only when the class is loaded again. */
  private void use(List<Edit> made) throws Exception {
    List<String> changes = new ArrayList<>();
    boolean isStatic = student == null;
    for (Edit edit : inUse) isStatic |= edit.owner.equals("<clinit>");
    for (Edit edit : made) isStatic |= changes.addAll(edit.changes) && edit.owner.equals("<clinit>");
    if (isStatic) student = new Student(runner, standIns);
    Probe.use(changes);
    inUse = made;
  }

  /** With a tracer, a fault has its line, and until a loop has proved endless there is room for a flood from every cell. */
  private String answer(String name, int id, Tracer tracer) {
    long cells = plan.cases.get(id).cells();
    long steps =
      tracer != null && endlessRuns < 3 ? 5000 + cells * cells * 100 : 1500 + cells * Math.min(cells, 40) * 60;
    Probe.begin(steps, tracer != null, tracer);
    try {
      return student.answer(name, plan.cases.get(id), "try");
    } catch (Throwable thrown) {
      if (tracer != null && thrown instanceof Probe.Endless) endlessRuns++;
      return tracer == null ? "!" : Fault.of(plan, thrown);
    } finally {
      runs += 1 + (steps - Probe.stepsLeft) / 150;
    }
  }
}
