package tides;

import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** Asks each method about every case, and records what it says. It knows no right answer. */
final class Exam implements AutoCloseable {
    /** A method is slow if a call on the last case, which is the size of Miami, would take longer than this. */
    private static final double MIAMI_SECONDS = 60;
    /** A call that takes this long is timed well enough to tell how it grows. */
    private static final double TELLING_SECONDS = 0.7;
    private static final int ASKED_TWICE = 60, ASKED_ALONE = 12;

    final Plan plan;
    /** An empty answer was never asked for. */
    final Map<String, String[]> answersByMethod = new LinkedHashMap<>(), secondAnswersByMethod = new LinkedHashMap<>();
    final Consumer<String> record;
    String course;
    private final String className, classFolders;
    private final Path source, scratch;
    private final Child child;
    private Copy copy;
    private boolean hasTriedCopy;

    /** The source may be null. */
    Exam(Plan plan, String className, String classFolders, Path source, Path scratch, Consumer<String> record) {
        this.plan = plan;
        this.className = className;
        this.classFolders = classFolders;
        this.source = source;
        this.scratch = scratch;
        this.record = record;
        child = new Child(plan, className, classFolders, scratch.toFile());
    }

    void run() {
        String description = child.ask("describe", 10 * Child.SMALL_SECONDS);
        if (Fault.is(description)) throw new Child.CannotCheck("The class " + className + " cannot be loaded. " + Fault.words(description));
        String[] parts = description.split("\\|", 2);
        course = parts[0];
        record.accept("recording|1|" + course);
        plan.lines.forEach(record);
        record.accept("members|" + parts[1]);

        List<String> methods = course.equals("nifty") ? List.of(Plan.FLOOD) : Plan.METHODS;
        for (String method : methods) askSmall(method);
        for (String method : methods) askAgain(method, !parts[1].startsWith("|"));
        for (String method : methods) askLarge(method);
        answersByMethod.forEach((method, answers) -> record.accept("answers|" + method + "|" + String.join("|", answers)));
        if (!child.printedAt.isEmpty()) record.accept("printed|" + child.printedAt);
        child.close();
    }

    /** The copy of the source that counts its steps, or null if there is no source or no compiler. */
    Copy copy(List<String> methodsToEdit) {
        if (hasTriedCopy && (copy == null || copy.methodsEdited.containsAll(methodsToEdit))) return copy;
        hasTriedCopy = true;
        if (copy != null) copy.child.close();
        copy = null;
        if (source == null || !ModuleLayer.boot().findModule("jdk.compiler").isPresent()) return null;
        Path folder = scratch.resolve("copy" + methodsToEdit.size());
        Child runner = new Child(plan, className, folder + File.pathSeparator + classFolders, scratch.toFile());
        return copy = Javac.copy(source, classFolders, folder, methodsToEdit, runner);
    }

    private void askSmall(String method) {
        String[] answers = blanks();
        answersByMethod.put(method, answers);
        List<Plan.Case> safe = new ArrayList<>(), endless = new ArrayList<>();
        for (Plan.Case each : plan.cases) {
            if (!each.isLarge()) (isStoppedBelow(method, each) ? endless : safe).add(each);
        }
        int asked = fill(answers, child, "once", method, safe);
        child.notePrinting();

        // Counting steps tells an endless loop in a millisecond, so the other cases need not go unasked.
        String last = asked > 0 ? answers[safe.get(asked - 1).id] : "";
        if (Fault.kind(last).matches("endless|memory")) endless.addAll(0, safe.subList(asked - 1, safe.size()));
        if (!endless.isEmpty() && copy(List.of()) != null) fill(answers, copy.child, "once", method, endless);
    }

    private boolean isStoppedBelow(String method, Plan.Case each) {
        for (String below : Plan.foundationsOf(method)) {
            String[] answers = answersByMethod.get(below);
            for (String answer : List.of(answers[each.id], answers[method.equals("landLost") ? each.twin.id : each.id])) {
                if (Fault.kind(answer).matches("endless|memory") || answer.isEmpty() && isEndless(below)) return true;
            }
        }
        return false;
    }

    private boolean isEndless(String method) {
        for (String answer : answersByMethod.get(method)) if (Fault.kind(answer).matches("endless|memory")) return true;
        return false;
    }

    /** Finds what is kept between calls: in an object, by asking it twice; in the class, by loading it afresh. */
    private void askAgain(String method, boolean hasStaticFields) {
        String[] answers = answersByMethod.get(method);
        List<Plan.Case> answered = new ArrayList<>();
        for (Plan.Case each : plan.cases) {
            if (Fault.isCostly(answers[each.id])) return;
            if (answered.size() < ASKED_TWICE && !answers[each.id].isEmpty() && !Fault.is(answers[each.twin.id])) answered.add(each);
        }
        String[] again = blanks(), alone = blanks();
        fill(again, child, "again", method, answered);
        secondAnswersByMethod.put(method, again);
        record.accept("again|" + method + "|" + String.join("|", again));
        if (!hasStaticFields) return;
        List<Plan.Case> spread = new ArrayList<>();
        for (int at = 1; at <= ASKED_ALONE; at++) {
            Plan.Case each = plan.cases.get(at * at + 1);
            if (!answers[each.id].isEmpty()) spread.add(each);
        }
        fill(alone, child, "alone", method, spread);
        record.accept("alone|" + method + "|" + String.join("|", alone));
    }

    /** Climbs through ever larger copies of one coast, until the size of Miami or until the growth is plain. */
    private void askLarge(String method) {
        String[] answers = answersByMethod.get(method);
        if (Arrays.stream(answers).anyMatch(Fault::isCostly) || isSlowBelow(method)) return;
        double miami = plan.cases.get(plan.cases.size() - 1).cells(), lastSeconds = 0, lastCells = 1;
        for (Plan.Case each : plan.cases) {
            if (!each.isLarge()) continue;
            double share = each.cells() / miami, ifSquared = MIAMI_SECONDS * share * share;
            double ifNearlyLinear = Math.min(lastSeconds * Math.pow(each.cells() / lastCells, 1.25), MIAMI_SECONDS * share);
            double before = child.spent();
            String answer = child.ask(Child.order("once", method, each, ""), Math.max(Child.SMALL_SECONDS, Math.max(ifSquared, ifNearlyLinear)));
            answers[each.id] = Fault.kind(answer).equals("endless") ? Fault.as("slow", answer) : answer;
            lastSeconds = child.spent() - before;
            lastCells = each.cells();
            if (Fault.is(answer) || lastSeconds > TELLING_SECONDS && lastSeconds < ifSquared) return;
        }
    }

    /** Whether the method is soon found inside one that has proved slow, which spares us timing that again. */
    private boolean isSlowBelow(String method) {
        for (String below : Plan.foundationsOf(method)) {
            for (Plan.Case each : plan.cases) {
                if (!each.isLarge() || !Fault.kind(answersByMethod.get(below)[each.id]).matches("slow|memory")) continue;
                String answer = child.ask(Child.order("once", method, each, ""), 0.1);
                if (!Fault.isWithin(answer, below)) continue;
                answersByMethod.get(method)[each.id] = Fault.as("slow", answer);
                return true;
            }
        }
        return false;
    }

    private String[] blanks() {
        String[] answers = new String[plan.cases.size()];
        Arrays.fill(answers, "");
        return answers;
    }

    /** How many of the cases were asked. */
    private static int fill(String[] answers, Child runner, String how, String method, List<Plan.Case> cases) {
        List<String> orders = new ArrayList<>();
        for (Plan.Case each : cases) orders.add(Child.order(how, method, each, ""));
        List<String> replies = runner.ask(orders, Child.SMALL_SECONDS);
        for (int at = 0; at < replies.size(); at++) answers[cases.get(at).id] = replies.get(at);
        return replies.size();
    }

    @Override public void close() {
        child.close();
        if (copy != null) copy.child.close();
    }
}
