package tides;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** After an Exam that found faults, records what explains them: the unions, the lines, and a run step by step. */
final class Inquiry {
    /** With fewer cases than this to pass, a wrong edit could pass by chance. */
    private static final int FEWEST_CASES = 80;

    /** For each method, the line of its first mistake, where that is sure. */
    final Map<String, Integer> lineByMethod = new HashMap<>();
    private final Exam exam;
    private final Key key;
    private final BooleanSupplier isUnwanted;
    /** The edits that mend the earlier methods. The later ones are searched on top of them. */
    private final List<Copy.Edit> made = new ArrayList<>();
    private final Map<String, boolean[]> isRightByMethod = new LinkedHashMap<>();
    private String lastShared = "";
    private Copy copy;

    Inquiry(Exam exam, Key key, BooleanSupplier isUnwanted) {
        this.exam = exam;
        this.key = key;
        this.isUnwanted = isUnwanted;
    }

    void run() {
        key.course = exam.course;
        List<Plan.Case> cases = filter(exam.plan.cases, each -> each.scale == 1);
        List<String> failing = new ArrayList<>();
        for (String method : exam.answersByMethod.keySet()) {
            boolean[] isRight = new boolean[exam.plan.cases.size()];
            for (Plan.Case each : cases) isRight[each.id] = wasRight(method, each);
            isRightByMethod.put(method, isRight);
            boolean isMissing = Fault.kind(exam.answersByMethod.get(method)[0]).equals("missing");
            if (!isMissing && cases.stream().anyMatch(each -> wasWrong(method, each))) failing.add(method);
        }
        if (failing.isEmpty() || (copy = exam.copy(failing)) == null) return;

        if (failing.contains(Plan.ISLANDS)) recordUnions();
        for (String method : failing) if (!isUnwanted.getAsBoolean()) inquire(method, cases);
    }

    private static List<Plan.Case> filter(List<Plan.Case> cases, Predicate<Plan.Case> test) {
        return cases.stream().filter(test).collect(Collectors.toList());
    }

    private boolean wasRight(String method, Plan.Case each) {
        return key.distance(method, each, exam.answersByMethod.get(method)[each.id]) == 0;
    }

    private boolean wasWrong(String method, Plan.Case each) {
        String answer = exam.answersByMethod.get(method)[each.id];
        return !answer.isEmpty() && !wasRight(method, each) && !Fault.kind(answer).equals("slow");
    }

    private boolean isWellFounded(String method, Plan.Case each, boolean isAsWritten) {
        for (String below : Plan.foundationsOf(method)) {
            for (Plan.Case asked : method.equals("landLost") ? List.of(each, each.twin) : List.of(each)) {
                if (!below.equals("isFlooded") && !(isAsWritten ? wasRight(below, asked) : isRightByMethod.get(below)[asked.id])) return false;
            }
        }
        return true;
    }

    private void recordUnions() {
        List<String> orders = new ArrayList<>();
        for (Plan.Case each : exam.plan.cases) {
            if (each.isLarge() || Fault.isCostly(exam.answersByMethod.get(Plan.ISLANDS)[each.id])) break;
            orders.add(Child.order("unions", Plan.ISLANDS, each, ""));
        }
        List<String> unions = copy.child.ask(orders, Child.SMALL_SECONDS);
        if (unions.stream().anyMatch(each -> !each.matches("0*|!.*"))) exam.record.accept("unions|" + String.join("|", unions));
    }

    private void inquire(String method, List<Plan.Case> all) {
        List<Plan.Case> own = filter(all, each -> wasWrong(method, each) && isWellFounded(method, each, true));
        List<Plan.Case> cases = filter(all, each -> isWellFounded(method, each, false) && (!each.isLarge() || own.indexOf(each) == 0));
        int[] before = new Search(copy, key, method, cases, isUnwanted).distances(made);
        List<Plan.Case> failing = new ArrayList<>();
        int differences = 0;
        for (int at = 0; at < before.length; at++) {
            isRightByMethod.get(method)[cases.get(at).id] = before[at] == 0;
            if (before[at] > 0) failing.add(cases.get(at));
            if (before[at] > 0 && wasRight(method, cases.get(at)) && isWellFounded(method, cases.get(at), true)) differences++;
        }
        if (failing.isEmpty() && !own.isEmpty() && !lastShared.isEmpty()) exam.record.accept("shares|" + method + "|" + lastShared);

        // The cases come in order: ordinary, thin, large. The search goes no further than the first kind that fails.
        List<Search.Step> steps = List.of();
        if (!failing.isEmpty() && !failing.get(0).isThin() && !failing.get(0).isLarge()) cases.removeIf(Plan.Case::isThin);
        if (!failing.isEmpty() && differences == 0 && cases.size() >= FEWEST_CASES) {
            steps = new Search(copy, key, method, cases, isUnwanted).repair(made, edits -> harmsNoOther(method, edits, all));
            if (method.equals(Plan.ISLANDS) && joinsWaterToLand(steps, cases)) steps = List.of();
        }
        if (!steps.isEmpty()) for (Plan.Case each : cases) isRightByMethod.get(method)[each.id] = true;
        recordLeads(method, steps, own);
    }

    /** Two faults can cancel out. Code that gets its count by way of the water has not been mended. */
    private boolean joinsWaterToLand(List<Search.Step> steps, List<Plan.Case> cases) {
        List<Copy.Edit> edits = new ArrayList<>(made);
        for (Search.Step step : steps) edits.add(step.edit);
        List<Plan.Case> asked = filter(cases, each -> !each.isLarge() && each.id % 5 == 0 && !steps.isEmpty());
        List<String> orders = new ArrayList<>();
        for (Plan.Case each : asked) orders.add(Child.order("unions", Plan.ISLANDS, each, Search.textOf(edits)));
        List<String> replies = copy.child.ask(orders, Child.SMALL_SECONDS);
        for (int at = 0; at < replies.size(); at++) {
            String water = key.answer(Plan.FLOOD, asked.get(at)), digits = replies.get(at).split(" ")[0];
            int cols = asked.get(at).cols();
            // A digit's bits stand for the neighbours to the east, south-west, south and south-east.
            int[] offsets = {1, cols - 1, cols, cols + 1};
            for (int cell = 0; cell < digits.length() && !Fault.is(digits); cell++) {
                for (int bit = 0; bit < offsets.length; bit++) {
                    boolean isJoined = (Character.digit(digits.charAt(cell), 16) >> bit & 1) == 1;
                    if (isJoined && water.charAt(cell) != water.charAt(cell + offsets[bit])) return true;
                }
            }
        }
        return false;
    }

    /** An edit outside the method, as in a helper, must spoil nothing that was right. */
    private boolean harmsNoOther(String method, List<Copy.Edit> edits, List<Plan.Case> all) {
        for (String other : isRightByMethod.keySet()) {
            if (other.equals(method) || Plan.foundationsOf(other).contains(method)) continue;
            List<Plan.Case> right = filter(all, each -> !each.isLarge() && each.id % 9 == 0 && isRightByMethod.get(other)[each.id] && wasRight(other, each));
            if (Arrays.stream(new Search(copy, key, other, right, isUnwanted).distances(edits)).sum() > 0) return false;
        }
        return true;
    }

    /** A lead is one mistake: a case that shows it, its lines if they are sure, and the run of that case. */
    private void recordLeads(String method, List<Search.Step> steps, List<Plan.Case> own) {
        List<List<Search.Step>> mistakes = new ArrayList<>();
        for (Search.Step step : steps) {
            made.add(step.edit);
            if (!Plan.METHODS.contains(step.edit.owner) || method.equals("isFlooded")) lastShared = method;
            List<Search.Step> same = mistakes.stream().filter(each -> isSameMistake(each.get(0).edit, step.edit)).findFirst().orElse(null);
            if (same == null) mistakes.add(same = new ArrayList<>());
            same.add(step);
        }
        if (mistakes.isEmpty() && !own.isEmpty()) recordLead(method, own.get(0), List.of());
        for (List<Search.Step> mistake : mistakes) {
            List<Plan.Case> mended = mistake.get(0).mended, shown = filter(mended, own::contains);
            if (shown.isEmpty()) shown = filter(mended, each -> wasWrong(method, each));
            List<Integer> lines = mistake.stream().filter(step -> step.isSure).map(step -> step.edit.line).distinct().collect(Collectors.toList());
            if (!shown.isEmpty()) recordLead(method, shown.get(0), lines);
        }
    }

    private static boolean isSameMistake(Copy.Edit a, Copy.Edit b) {
        return a.kind.equals(b.kind) || Math.abs(a.line - b.line) <= 1;
    }

    private void recordLead(String method, Plan.Case shown, List<Integer> lines) {
        if (!lines.isEmpty()) lineByMethod.putIfAbsent(method, lines.get(0));
        String trace = shown.isLarge() ? "!" : copy.child.ask(Child.order("trace", method, shown, "^"), 5 * Child.SMALL_SECONDS);
        int parting = -1;
        if (!lines.isEmpty() && !Fault.is(trace)) {
            // The step that matters is the last before the mended code would have gone another way.
            String[] theirs = trace.split("\\|"), mended = copy.child.ask(Child.order("trace", method, shown, "^" + Search.textOf(made)), 5 * Child.SMALL_SECONDS).split("\\|");
            int same = 1;
            while (same < theirs.length && same < mended.length && theirs[same].equals(mended[same])) same++;
            parting = Math.max(same - 2, 0);
        }
        String numbers = lines.stream().map(String::valueOf).collect(Collectors.joining(" "));
        exam.record.accept("lead|" + method + "|" + shown.id + "|" + numbers + (Fault.is(trace) ? "" : "|" + parting + "|" + trace));
    }
}
