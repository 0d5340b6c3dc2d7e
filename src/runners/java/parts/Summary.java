package tides;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** The short form, for the terminal. It only compares with recorded answers, so it says less than the report does. */
final class Summary {
    private final Exam exam;
    private final Key key;
    private final Map<String, Integer> lineByMethod;

    Summary(Exam exam, Key key, Map<String, Integer> lineByMethod) {
        this.exam = exam;
        this.key = key;
        this.lineByMethod = lineByMethod;
    }

    /** Whether every method passed. */
    boolean print() {
        List<String> own = new ArrayList<>(), thin = new ArrayList<>();
        int passes = 0;
        for (String method : exam.answersByMethod.keySet()) {
            Plan.Case failure = firstFailure(method, true);
            if (failure != null) (failure.isThin() ? thin : own).add(method);
            if (failure != null) System.out.println((Fault.kind(answer(method, failure)).equals("slow") ? "SLOW  " : "FAIL  ") + method + (failure.isThin() ? " (only on a terrain of one row or column)" : ""));
            else if (firstFailure(method, false) != null) System.out.println("FAIL  " + method + " (only where " + foundationAtFault(method, firstFailure(method, false)) + " does)");
            else System.out.println("PASS  " + method);
            if (firstFailure(method, false) == null) passes++;
        }
        if (!thin.isEmpty()) own.add(thin.get(0));
        for (String method : own) explain(method, firstFailure(method, true));
        int count = exam.answersByMethod.size();
        System.out.println("\n" + passes + " of " + count + (count == 1 ? " method passes." : " methods pass."));
        return passes == count;
    }

    private String answer(String method, Plan.Case each) {
        return exam.answersByMethod.get(method)[each.id];
    }

    private String secondAnswer(String method, Plan.Case each) {
        return exam.secondAnswersByMethod.containsKey(method) ? exam.secondAnswersByMethod.get(method)[each.id] : "";
    }

    private boolean isWrong(String method, Plan.Case each, String answer) {
        return !answer.isEmpty() && key.distance(method, each, answer) > 0;
    }

    private boolean fails(String method, Plan.Case each) {
        // A small case goes unasked only after a call that never came back.
        if (answer(method, each).isEmpty()) return !each.isLarge();
        return isWrong(method, each, answer(method, each)) || isWrong(method, each, secondAnswer(method, each));
    }

    private Plan.Case firstFailure(String method, boolean isOwn) {
        for (Plan.Case each : exam.plan.cases) {
            if (fails(method, each) && !(isOwn && (foundationAtFault(method, each) != null || answer(method, each).isEmpty()))) return each;
        }
        return null;
    }

    /** The deepest method that this one may call, and that fails there too. */
    private String foundationAtFault(String method, Plan.Case asked) {
        String found = null;
        for (String below : Plan.foundationsOf(method)) {
            boolean isThere = fails(below, asked) || method.equals("landLost") && fails(below, asked.twin);
            for (Plan.Case each : exam.plan.cases) {
                isThere |= asked.isLarge() && each.isLarge() && fails(below, each);
                isThere |= method.equals("landLost") && !isWrong(below, each, answer(below, each)) && isWrong(below, each, secondAnswer(below, each));
            }
            if (isThere && (!below.equals("isFlooded") || Fault.isWithin(answer(method, asked), below))) found = below;
        }
        return found;
    }

    private void explain(String method, Plan.Case asked) {
        boolean isSecond = !isWrong(method, asked, answer(method, asked));
        String actual = isSecond ? secondAnswer(method, asked) : answer(method, asked);
        System.out.println("\n---- " + method + ", on the smallest terrain where it fails");
        List<String> heights = new ArrayList<>(), sources = new ArrayList<>();
        for (double height : asked.ground.heights) heights.add(number(height));
        for (double source : asked.ground.sources) sources.add("row " + (int) source / asked.ground.cols + ", column " + (int) source % asked.ground.cols);
        field("Heights", asked.isLarge() ? "a coast of " + asked.rows() + " rows and " + asked.cols() + " columns" : table(heights, asked.cols()));
        if (!asked.isLarge()) field("Sources", String.join("; ", sources));
        field("Call", (isSecond ? call(method, asked, asked.future) + ", then on the same object\n" : "") + call(method, asked, asked.height));
        field("Expected", draw(method, asked, key.answer(method, asked)));
        field("Actual", draw(method, asked, actual));
        if (lineByMethod.containsKey(method)) field("Look at", "line " + lineByMethod.get(method) + " of RisingTides.java");
    }

    private static String number(double value) {
        return value == (long) value ? String.valueOf((long) value) : String.valueOf(value);
    }

    private String call(String method, Plan.Case asked, double height) {
        if (method.equals("elevationExtrema")) return method + "()";
        String more = method.equals("landLost") ? ", " + number(asked.future) : "";
        if (method.equals("isFlooded") || method.equals("heightAboveWater")) {
            more = ", new GridLocation(" + asked.cell / asked.ground.cols * asked.scale + ", " + asked.cell % asked.ground.cols * asked.scale + ")";
        }
        return method + "(" + (exam.course.equals("nifty") ? "terrain, sources, " : "") + number(height) + more + ")";
    }

    private static String draw(String method, Plan.Case asked, String answer) {
        if (Fault.is(answer)) return describe(answer);
        if (method.equals("elevationExtrema")) return java.util.Arrays.toString(Plan.numbers(answer));
        if (!method.equals(Plan.FLOOD)) return answer;
        if (asked.isLarge()) return "a grid, too large to print";
        List<String> cells = new ArrayList<>();
        for (char cell : answer.toCharArray()) cells.add(String.valueOf(cell == '1'));
        return table(cells, asked.cols());
    }

    private static String describe(String fault) {
        String line = Fault.line(fault) > 0 ? " at line " + Fault.line(fault) : "";
        switch (Fault.kind(fault)) {
            case "null": return "null";
            case "shape": return Fault.words(fault);
            case "missing": return "there is no " + Fault.words(fault) + " with the starter's name and parameters";
            case "changed": return "changed the terrain's " + Fault.words(fault);
            case "exit": return "ended the program" + line;
            case "endless": return "no answer: it loops" + line;
            case "waits": return "no answer: it waits" + line;
            case "memory": return "ran out of memory" + line;
            case "slow": return "too slow: on Miami it would take over a minute";
            default: return "crashed" + line + ": " + Fault.words(fault);
        }
    }

    private static String table(List<String> cells, int cols) {
        int width = cells.stream().mapToInt(String::length).max().orElse(1);
        StringBuilder text = new StringBuilder();
        for (int at = 0; at < cells.size(); at++) text.append(String.format("%" + width + "s", cells.get(at))).append((at + 1) % cols == 0 ? "\n" : "  ");
        return text.toString();
    }

    private static void field(String label, String text) {
        for (String line : text.split("\n")) {
            System.out.println(String.format("%-14s", label) + line);
            label = "";
        }
    }
}
