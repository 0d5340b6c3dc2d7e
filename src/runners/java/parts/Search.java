package tides;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;

/** Looks for the few small edits after which a method gives every right answer. Their lines hold the mistakes. */
final class Search {
    private static final int MOST_EDITS = 4, MOST_RUNS = 150_000, MOST_RESTARTS = 3;
    /** An edit on a distant line must cost this much more, or we cannot say which line is wrong. */
    private static final double MARGIN = 0.35;
    /** With several edits there is more room for chance, so only the likelier kinds are allowed. */
    private static final double MOST_COST_TOGETHER = 2.5;

    /** One edit of a repair, with the cases that it mends. */
    static final class Step {
        Copy.Edit edit;
        boolean isSure;
        List<Plan.Case> mended = new ArrayList<>();
    }

    private final Copy copy;
    private final Key key;
    private final String method;
    private final List<Plan.Case> cases;
    private final BooleanSupplier isUnwanted;
    private int runs, restarts;

    Search(Copy copy, Key key, String method, List<Plan.Case> cases, BooleanSupplier isUnwanted) {
        this.copy = copy;
        this.key = key;
        this.method = method;
        this.cases = cases;
        this.isUnwanted = isUnwanted;
    }

    static String textOf(List<Copy.Edit> edits) {
        List<String> texts = new ArrayList<>();
        for (Copy.Edit edit : edits) texts.add(edit.text);
        return (edits.stream().anyMatch(edit -> edit.isStatic) ? "^" : "") + String.join(";", texts);
    }

    private static List<Copy.Edit> plus(List<Copy.Edit> edits, Copy.Edit edit) {
        List<Copy.Edit> more = new ArrayList<>(edits);
        more.add(edit);
        return more;
    }

    /** For each case, how far from right the method is with these edits. */
    int[] distances(List<Copy.Edit> edits) {
        return run(List.of(edits), cases)[0];
    }

    /** The steps of a whole repair, on top of the edits already made, or none. */
    List<Step> repair(List<Copy.Edit> made, Predicate<List<Copy.Edit>> harmsNoOther) {
        List<Step> steps = new ArrayList<>();
        List<Copy.Edit> edits = made;
        for (int[] now = distances(edits); Arrays.stream(now).sum() > 0; ) {
            Step step = steps.size() < MOST_EDITS ? nextStep(edits, now, !steps.isEmpty(), harmsNoOther) : null;
            if (step == null) return List.of();
            steps.add(step);
            edits = plus(edits, step.edit);
            int[] then = distances(edits);
            for (int at = 0; at < now.length; at++) if (then[at] < now[at]) step.mended.add(cases.get(at));
            now = then;
        }
        // A later edit may have done all that an earlier one did.
        for (Step step : new ArrayList<>(steps.subList(0, Math.max(steps.size() - 1, 0)))) {
            List<Copy.Edit> others = new ArrayList<>(edits);
            others.remove(step.edit);
            if (Arrays.stream(distances(others)).sum() > 0) continue;
            steps.remove(step);
            edits = others;
        }
        return steps;
    }

    private Step nextStep(List<Copy.Edit> made, int[] now, boolean isLater, Predicate<List<Copy.Edit>> harmsNoOther) {
        List<Integer> failing = new ArrayList<>();
        for (int at = 0; at < now.length; at++) if (now[at] > 0) failing.add(at);
        for (int target : new LinkedHashSet<>(List.of(failing.get(0), failing.get(failing.size() / 8)))) {
            List<Copy.Edit> tried = editsMet(made, cases.get(target)), whole = new ArrayList<>(), partial = new ArrayList<>();
            if (isLater) tried.removeIf(edit -> !isFitForSeveral(edit));
            int[][] results = run(each(made, tried), List.of(cases.get(target)));
            for (int at = 0; at < tried.size(); at++) {
                if (results[at][0] == 0) whole.add(tried.get(at));
                if (results[at][0] < now[target] && isFitForSeveral(tried.get(at))) partial.add(tried.get(at));
            }
            List<Copy.Edit> best = target == failing.get(0) ? sift(made, whole, new int[now.length], failing) : new ArrayList<>();
            best.removeIf(edit -> !edit.owner.equals(method) && !harmsNoOther.test(plus(made, edit)));
            if (best.isEmpty()) best = sift(made, partial, now, failing);
            best.removeIf(edit -> !edit.owner.equals(method) && !harmsNoOther.test(plus(made, edit)));
            if (!best.isEmpty()) return likeliest(best);
        }
        return null;
    }

    private static boolean isFitForSeveral(Copy.Edit edit) {
        return edit.cost <= MOST_COST_TOGETHER && !edit.kind.equals("clause");
    }

    /** The cheapest edit. It is sure unless one on a distant line is nearly as cheap. */
    private static Step likeliest(List<Copy.Edit> edits) {
        Step step = new Step();
        step.edit = edits.get(0);
        for (Copy.Edit edit : edits) {
            if (edit.cost > edits.get(0).cost) break;
            if (edits.stream().anyMatch(rival -> rival.cost < edit.cost + MARGIN && Math.abs(rival.line - edit.line) > 1)) continue;
            step.edit = edit;
            step.isSure = true;
            break;
        }
        return step;
    }

    /** The edits at the sites that this case runs through, cheapest first. */
    private List<Copy.Edit> editsMet(List<Copy.Edit> made, Plan.Case target) {
        String edits = "^" + textOf(made);
        Set<String> met = new HashSet<>(Arrays.asList(copy.child.ask(Child.order("cover", method, target, edits), Child.SMALL_SECONDS).split(" ")));
        for (Copy.Edit edit : made) met.remove(String.valueOf(edit.site));
        Set<String> texts = new HashSet<>();
        List<Copy.Edit> found = new ArrayList<>(copy.edits);
        found.sort(Comparator.comparingDouble(edit -> edit.cost));
        found.removeIf(edit -> !met.contains(String.valueOf(edit.site)) || Plan.METHODS.contains(edit.owner) && !edit.owner.equals(method) || !texts.add(edit.text));
        return found;
    }

    /** Of the edits that leave no case further from right than is allowed, those that leave the least wrong. */
    private List<Copy.Edit> sift(List<Copy.Edit> made, List<Copy.Edit> edits, int[] allowed, List<Integer> failing) {
        Map<Copy.Edit, Integer> totalByEdit = new HashMap<>();
        List<Integer> order = mixed(failing);
        List<Copy.Edit> left = edits;
        for (int done = 0, size = 2; done < order.size() && !left.isEmpty(); done += size, size *= 2) {
            List<Integer> places = order.subList(done, Math.min(done + size, order.size()));
            List<Plan.Case> asked = new ArrayList<>();
            for (int place : places) asked.add(cases.get(place));
            int[][] results = run(each(made, left), asked);
            List<Copy.Edit> kept = new ArrayList<>();
            for (int at = 0; at < left.size(); at++) {
                boolean isAllowed = true;
                for (int place = 0; place < places.size(); place++) isAllowed &= results[at][place] <= allowed[places.get(place)];
                if (isAllowed) kept.add(left.get(at));
                totalByEdit.merge(left.get(at), Arrays.stream(results[at]).sum(), Integer::sum);
            }
            kept.sort(Comparator.<Copy.Edit, Integer>comparing(totalByEdit::get).thenComparingDouble(edit -> edit.cost));
            if (done >= 30) {
                // By now the edits that are left mostly do the same thing, so a few from each line will do.
                Map<Integer, Integer> countByLine = new HashMap<>();
                kept.removeIf(edit -> countByLine.merge(edit.line, 1, Integer::sum) > 3);
                kept = new ArrayList<>(kept.subList(0, Math.min(kept.size(), 24)));
            }
            left = kept;
        }
        List<Copy.Edit> best = new ArrayList<>(left);
        best.removeIf(edit -> totalByEdit.get(edit) > totalByEdit.get(best.get(0)));
        return best;
    }

    /** Every case once, by turns a failing one and any other, and of all sizes from the start. */
    private List<Integer> mixed(List<Integer> failing) {
        Set<Integer> order = new LinkedHashSet<>();
        for (int at = 1; at <= cases.size(); at++) {
            order.add(failing.get(at * 37 % failing.size()));
            order.add(at * 101 % cases.size());
        }
        for (int at = 0; at < cases.size(); at++) order.add(at);
        List<Integer> places = new ArrayList<>(order);
        places.sort(Comparator.comparing(place -> cases.get(place).isLarge()));
        return places;
    }

    private static List<List<Copy.Edit>> each(List<Copy.Edit> made, List<Copy.Edit> edits) {
        List<List<Copy.Edit>> trials = new ArrayList<>();
        for (Copy.Edit edit : edits) trials.add(plus(made, edit));
        return trials;
    }

    /** Once the search has done too much, every answer counts as a fault, and so it soon ends with nothing. */
    private int[][] run(List<List<Copy.Edit>> trials, List<Plan.Case> asked) {
        List<String> orders = new ArrayList<>(), answers = new ArrayList<>();
        for (List<Copy.Edit> trial : trials) {
            String edits = textOf(trial);
            for (Plan.Case each : asked) orders.add(Child.order("try", method, each, edits));
        }
        while (answers.size() < orders.size() && runs < MOST_RUNS && restarts < MOST_RESTARTS && !isUnwanted.getAsBoolean()) {
            List<String> batch = orders.subList(answers.size(), Math.min(answers.size() + 2000, orders.size()));
            List<String> replies = copy.child.ask(batch, Child.SMALL_SECONDS);
            if (replies.size() < batch.size()) restarts++;
            runs += replies.size() * (asked.get(0).isLarge() ? 20 : 1);
            answers.addAll(replies);
        }
        int[][] distances = new int[trials.size()][asked.size()];
        for (int at = 0; at < orders.size(); at++) {
            distances[at / asked.size()][at % asked.size()] = at < answers.size() ? key.distance(method, asked.get(at % asked.size()), answers.get(at)) : 4;
        }
        return distances;
    }
}
