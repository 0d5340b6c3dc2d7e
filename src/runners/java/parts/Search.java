package tidescheck;

import java.util.*;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** Records which small edits would mend one method. inquire.ts, which does the same for other languages, explains it. */
final class Search {

  private final Runner runner;
  private final Plan plan;
  private final String method;
  private final Editor editor;
  /** The cases are the first so many of the plan's. */
  private final int count;
  private String[] written, unions;
  private double lastMoment;

  /** An edit, with how much further from right it leaves the cases so far, in all and counting only those it harms. */
  private static final class Scored {

    Editor.Edit edit;
    int change, harm;
    boolean helps;
  }

  Search(Runner runner, String method, List<String> standIns, int count) {
    this.runner = runner;
    this.method = method;
    this.count = count;
    plan = runner.plan;
    editor = new Editor(runner, method, standIns);
  }

  void run() throws Exception {
    runner.clock.startBatch(plan.number("searchSeconds"));
    runner.clock.startCall(plan.number("searchSeconds"));
    written = answersWith(List.of());
    if (Arrays.stream(written).anyMatch(Fault::endsRun)) runner.reply("counted|" + String.join("|", written));
    if (!String.join("", unions).matches("0*")) runner.reply("unions|" + String.join("|", unions));
    if (where(this::isWrong).length > 0) recordLeads();
    runner.clock.startCall(Double.NaN);
  }

  private void recordLeads() throws Exception {
    allow(0.5);
    List<Editor.Edit> only = finishing(List.of());
    List<Scored> best = only.isEmpty() ? improving(List.of()) : List.of();
    List<Editor.Edit> repair = only.isEmpty() ? repairFrom(List.of(), best) : only.subList(0, 1);
    allow(0.25);
    boolean hasLead = false;
    for (Editor.Edit edit : repair) {
      List<Editor.Edit> others = new ArrayList<>(repair);
      others.remove(edit);
      String[] answers = answersWith(others);
      hasLead |= record(id -> answers[id].equals(written[id]), others.isEmpty() ? only : finishing(others), true);
    }
    if (hasLead) return;

    List<Editor.Edit> ending = new ArrayList<>();
    int most = 0;
    for (Scored each : best) if (each.harm == 0 && each.change <= most && ending.add(each.edit)) most = each.change;
    String[] mended = answersWith(ending.subList(0, Math.min(ending.size(), 1)));
    if (Arrays.stream(mended).distinct().count() == 1) ending.clear();
    String[] after = ending.isEmpty() ? written : mended;
    record(id -> plan.distance(method, id, after[id]) == 0, ending, false);
    Set<String> told = new HashSet<>();
    for (int first : where(id -> isWrong(id) && after[id].equals(written[id]))) {
      if (told.size() == 2 || !told.add(symptomAt(first))) continue;
      IntPredicate isAlike = id -> !isWrong(id) || symptomAt(id).equals(symptomAt(first));
      record(isAlike.and(id -> after[id].equals(written[id])), List.of(), false);
    }
  }

  private String symptomAt(int id) {
    return written[id].replaceFirst("^(!\\S+ \\d+)?.*", "$1");
  }

  /** A lead, and a trace of its first case. `isAlone` holds where its mistake is the only one at work. */
  private boolean record(IntPredicate isAlone, List<Editor.Edit> ending, boolean isWhole) throws Exception {
    int[] shown = where(isAlone.and(this::isWrong));
    if (shown.length == 0) return false;
    StringBuilder lead = new StringBuilder("lead|" + shown[0] + "|" + isWhole + "|" + shown.length + "|");
    for (int id = 0; id < count; id++) lead.append(isAlone.test(id) ? 1 : 0);
    for (Editor.Edit edit : ending) lead.append("|" + edit.line + " " + edit.cost + " " + edit.kind);
    runner.reply(lead.toString());

    Tracer edited = editor.tracer(shown[0], true);
    editor.use(ending.subList(0, Math.min(ending.size(), 1)));
    editor.answer(method, shown[0], edited);
    Tracer own = editor.tracer(shown[0], true);
    editor.use(List.of());
    runner.printed.reset();
    String end = editor.answer(method, shown[0], own).replaceFirst("^(!(crash|overflow|memory|endless))?.*", "$2");
    end = !own.wantsSteps() || end.equals("endless") ? "cut" : end.isEmpty() ? "returned" : "crashed";
    int same = Arrays.mismatch(own.steps.toArray(), edited.steps.toArray());
    int parting = ending.isEmpty() ? -1 : Math.max((same < 0 ? own.steps.size() : same) - 1, 0);
    String printed = Base64.getEncoder().encodeToString(runner.printed.toByteArray());
    runner.reply("trace|" + parting + "|" + printed + "|" + end + "|" + String.join("|", own.steps));
    return true;
  }

  /** The edits that leave nothing wrong, cheapest first, and a few from each line. */
  private List<Editor.Edit> finishing(List<Editor.Edit> made) throws Exception {
    List<Integer> order = mixed(distancesWith(made), 0);
    List<Editor.Edit> found = new ArrayList<>();
    Map<Integer, Integer> countByLine = new HashMap<>();
    for (Editor.Edit edit : beside(made)) {
      if (isSpent()) return List.of();
      if (countByLine.getOrDefault(edit.line, 0) == 3) continue;
      editor.use(plus(made, edit));
      int done = 0;
      while (done < count && editor.distance(order.get(done)) == 0) done++;
      if (done < count || editor.harmsOther(edit, count) || editor.wrongUnions(count) > 0) continue;
      found.add(edit);
      countByLine.merge(edit.line, 1, Integer::sum);
    }
    return found;
  }

  /** The edits that leave the least wrong, best first. Each round tries fewer of them on more cases. */
  private List<Scored> improving(List<Editor.Edit> made) throws Exception {
    int[] now = distancesWith(made);
    int wrongUnions = editor.wrongUnions(count),
      targets = (int) plan.number("targets");
    List<Integer> order = mixed(now, targets);
    double lastRun = editor.runs + plan.number("mostRuns") / 4;
    List<Scored> left = new ArrayList<>();
    for (Editor.Edit edit : beside(made)) {
      left.add(new Scored());
      left.get(left.size() - 1).edit = edit;
    }
    for (int from = 0, done = targets; from < count; from = done, done = 2 * done + 1) {
      for (Scored each : left) {
        if (isSpent()) return List.of();
        // In long code, the dearer edits go untried, so that there is work left for the rest of the search.
        if (from == 0 && editor.runs > lastRun) break;
        editor.use(plus(made, each.edit));
        for (int id : order.subList(from, Math.min(done, count))) {
          int change = editor.distance(id) - now[id];
          each.change += change;
          each.harm += Math.max(change, 0);
          each.helps |= change < 0;
        }
      }
      left.removeIf(each -> !each.helps);
      double weight = plan.number("harmWeight");
      left.sort(Comparator.comparingDouble(each -> each.change + weight * each.harm + each.edit.cost / 10));
      left = new ArrayList<>(left.subList(0, Math.min(left.size(), 20 + 4000 / done)));
    }
    List<Scored> better = new ArrayList<>();
    for (Scored each : left) {
      editor.use(plus(made, each.edit));
      // An edit that ends only some of the wrong unions has switched off a right one with them.
      int wrong = editor.wrongUnions(count);
      boolean isSound = wrong == 0 || (wrongUnions > 0 && wrong >= wrongUnions);
      if (each.change < 0 && isSound && !editor.harmsOther(each.edit, count)) better.add(each);
    }
    return better;
  }

  /** The shortest and cheapest set of edits that leaves nothing wrong, or none. */
  private List<Editor.Edit> repairFrom(List<Editor.Edit> made, List<Scored> best) throws Exception {
    Set<Integer> changes = new HashSet<>();
    List<Editor.Edit> cheapest = List.of();
    double least = Double.MAX_VALUE;
    for (Scored each : best) {
      if (changes.size() == (made.isEmpty() ? plan.number("breadth") : 1) || !changes.add(each.change)) continue;
      List<Editor.Edit> last = finishing(plus(made, each.edit));
      if (last.isEmpty() || each.edit.cost + last.get(0).cost >= least) continue;
      least = each.edit.cost + last.get(0).cost;
      cheapest = plus(plus(made, each.edit), last.get(0));
    }
    if (!cheapest.isEmpty() || best.isEmpty() || made.size() + 3 > plan.number("mostEdits")) return cheapest;
    return repairFrom(plus(made, best.get(0).edit), improving(plus(made, best.get(0).edit)));
  }

  /** Every case once: first so many small failing ones, then by turns a failing one and any other, of all sizes. */
  private List<Integer> mixed(int[] now, int targets) {
    int[] failing = where(id -> now[id] > 0);
    Set<Integer> order = new LinkedHashSet<>();
    for (int at = 0; at < count && failing.length > 0; at++) {
      order.add(failing[(at * 37) % Math.min(failing.length, at < targets ? 200 : count)]);
      if (at >= targets) order.add((at * 101) % count);
    }
    for (int id = 0; id < count; id++) order.add(id);
    return new ArrayList<>(order);
  }

  /** The clock stops only code that is dear in other ways than steps, and leaves time for the traces. */
  private void allow(double shareOfTime) {
    editor.runs = 0;
    lastMoment = runner.clock.now() + shareOfTime * plan.number("searchSeconds");
  }

  private boolean isSpent() {
    return editor.runs >= plan.number("mostRuns") || runner.clock.now() > lastMoment;
  }

  private List<Editor.Edit> beside(List<Editor.Edit> made) {
    List<Editor.Edit> others = new ArrayList<>(editor.edits);
    for (Editor.Edit each : made) others.removeIf(edit -> edit.site.equals(each.site));
    return others;
  }

  private static List<Editor.Edit> plus(List<Editor.Edit> edits, Editor.Edit edit) {
    List<Editor.Edit> more = new ArrayList<>(edits);
    more.add(edit);
    return more;
  }

  private int[] where(IntPredicate test) {
    return IntStream.range(0, count).filter(test).toArray();
  }

  private boolean isWrong(int id) {
    return plan.distance(method, id, written[id]) > 0;
  }

  private int[] distancesWith(List<Editor.Edit> made) throws Exception {
    editor.use(made);
    return IntStream.range(0, count).map(editor::distance).toArray();
  }

  private String[] answersWith(List<Editor.Edit> made) throws Exception {
    editor.use(made);
    String[] answers = new String[count];
    unions = new String[count];
    for (int id = 0; id < count; id++) {
      Tracer tracer = editor.tracer(id, false);
      answers[id] = editor.answer(method, id, tracer);
      unions[id] = tracer.unions();
    }
    return answers;
  }
}
