package tides;

import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;

/**
 * What the copy of the student's code calls as it runs: a hook before each statement, and a site round each value.
 * It counts the steps, and switches on the edits under trial.
 */
public class Probe {
    private static final int MOST_SITES = 1 << 16;
    /** For each site, the choice among its texts, or the term that takes its place. */
    private static final int[] choiceBySite = new int[MOST_SITES];
    private static final Term[] termBySite = new Term[MOST_SITES];
    private static final Map<Integer, Map<String, Object>> variablesByHook = new HashMap<>();
    private static final BitSet watchedHooks = new BitSet(), sitesMet = new BitSet();
    private static final Map<Integer, Integer> lateTurnsByLine = new HashMap<>();
    private static int[] editedSites = {};
    private static String how = "", lastEdits = "";
    private static long stepsLeft, lateSteps;
    private static boolean isCovering;
    private static Tracer tracer;

    protected Probe() {}

    static final class Endless extends Error {
        private static final long serialVersionUID = 1;

        Endless() {
            super(null, null, false, false);
        }
    }

    /** Edits are "site,hook,term" or "site,hook,#choice", joined by ";". */
    static void begin(String newHow, String method, Plan.Case asked, String edits) {
        how = newHow;
        isCovering = how.equals("cover");
        sitesMet.clear();
        lateTurnsByLine.clear();
        // Room for a flood from every cell and each of its neighbours, but for an edit only what is sensible.
        long cells = asked.cells();
        stepsLeft = how.equals("try") ? 1500 + cells * Math.min(cells, 40) * 60 : 5000 + cells * cells * 100;
        lateSteps = stepsLeft / 2;
        tracer = how.equals("trace") || how.equals("unions") ? new Tracer(method, asked, how.equals("trace")) : null;
        if (edits.equals(lastEdits)) return;

        lastEdits = edits;
        for (int site : editedSites) {
            choiceBySite[site] = 0;
            termBySite[site] = null;
        }
        watchedHooks.clear();
        variablesByHook.clear();
        String[] each = edits.isEmpty() ? new String[0] : edits.split(";");
        editedSites = new int[each.length];
        for (int at = 0; at < each.length; at++) {
            String[] part = each[at].split(",", 3);
            int site = editedSites[at] = Integer.parseInt(part[0]), hook = Integer.parseInt(part[1]);
            if (part[2].startsWith("#")) {
                choiceBySite[site] = Integer.parseInt(part[2].substring(1));
                continue;
            }
            watchedHooks.set(hook);
            termBySite[site] = new Term(part[2], variablesByHook.computeIfAbsent(hook, unused -> new HashMap<>()));
        }
    }

    /** What the order asked for. */
    static String end(String answer) {
        if (isCovering) return sitesMet.toString().replaceAll("[{},]", "");
        return tracer == null ? answer : how.equals("trace") ? tracer.steps(answer) : tracer.unions();
    }

    /** Of the loops that were still turning at the end, the outermost, which turns least. */
    static int endlessLine() {
        return lateTurnsByLine.entrySet().stream().min(Map.Entry.comparingByValue()).map(Map.Entry::getKey).orElse(0);
    }

    /** Counts a step, and says whether its variables are wanted. `loopLine` is 0 but for a turn of a loop. */
    public static boolean step(int hook, int loopLine) {
        if (--stepsLeft < lateSteps) {
            if (stepsLeft < 0) throw new Endless();
            if (loopLine > 0 && !how.equals("try")) lateTurnsByLine.merge(loopLine, 1, Integer::sum);
        }
        return watchedHooks.get(hook) || tracer != null && tracer.wantsSteps();
    }

    public static boolean see(int hook, int line, String names, Object[] values) {
        String[] each = names.split(" ");
        if (tracer != null) tracer.step(line, each, values);
        if (watchedHooks.get(hook)) {
            Map<String, Object> variables = variablesByHook.get(hook);
            for (int at = 0; at < values.length; at++) variables.put(each[at], values[at]);
        }
        return true;
    }

    public static int choice(int site) {
        if (isCovering) sitesMet.set(site);
        return choiceBySite[site];
    }

    /** Whether the student's own expression need not be worked out. */
    public static boolean skips(int site) {
        if (isCovering) sitesMet.set(site);
        return termBySite[site] != null && !termBySite[site].needsOriginal();
    }

    public static int whole(int site, int original) {
        return termBySite[site] == null ? original : ((Number) termBySite[site].value(original)).intValue();
    }

    public static double real(int site, double original) {
        return termBySite[site] == null ? original : ((Number) termBySite[site].value(original)).doubleValue();
    }

    public static boolean truth(int site, boolean original) {
        return termBySite[site] == null ? original : (Boolean) termBySite[site].value(original);
    }

    /** A table of offsets, whose choice sets one pair or adds one: 1 + 9 * place + the pair's number. */
    public static int[][] table(int site, int[][] original) {
        int choice = choice(site) - 1;
        if (choice < 0) return original;
        int[][] table = Arrays.copyOf(original, Math.max(original.length, choice / 9 + 1));
        table[choice / 9] = new int[] {choice % 9 / 3 - 1, choice % 3 - 1};
        return table;
    }

    /** Lets a choice between two assignments stand as a statement. */
    public static void drop(Object value) {}

    /** An argument of a call of union. */
    public static <T> T joins(int place, T location) {
        if (tracer != null) tracer.join(place, location);
        return location;
    }
}
