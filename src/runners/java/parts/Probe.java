package tidescheck;

import java.util.*;

/**
 * What the copy of the student's code calls as it runs: a hook before each statement, and a site round each value.
 * It counts the steps, and switches on the edits under trial.
 */
public class Probe {

  private static final int MOST_SITES = 1 << 16;
  /** For each site, the choice among its texts, or the term that takes its place. */
  private static final int[] choiceBySite = new int[MOST_SITES];
  private static final Term[] termBySite = new Term[MOST_SITES];
  private static final Object[][] valuesByHook = new Object[MOST_SITES][];
  private static final String[] namesByHook = new String[MOST_SITES];
  private static final BitSet watchedHooks = new BitSet(),
    editedSites = new BitSet();
  private static final Map<Integer, Integer> lateTurnsByLine = new HashMap<>();
  static long stepsLeft;
  private static long lateSteps;
  private static Tracer tracer;

  protected Probe() {}

  static final class Endless extends Error {

    private static final long serialVersionUID = 1;
    /** Of the loops that were still turning at the end, the outermost, which turns least. */
    final int line = lateTurnsByLine.isEmpty()
      ? 0
      : Collections.min(lateTurnsByLine.entrySet(), Map.Entry.comparingByValue()).getKey();

    Endless() {
      super(null, null, false, false);
    }
  }

  /** Switches on these changes alone. Each is "site,hook,term" or "site,hook,#choice". */
  static void use(List<String> changes) {
    for (int site = editedSites.nextSetBit(0); site >= 0; site = editedSites.nextSetBit(site + 1)) {
      choiceBySite[site] = 0;
      termBySite[site] = null;
    }
    editedSites.clear();
    watchedHooks.clear();
    for (String change : changes) {
      String[] part = change.split(",", 3);
      int site = Integer.parseInt(part[0]),
        hook = Integer.parseInt(part[1]);
      editedSites.set(site);
      if (part[2].startsWith("#")) choiceBySite[site] = Integer.parseInt(part[2].substring(1));
      else termBySite[site] = new Term(part[2], hook);
      if (termBySite[site] != null) watchedHooks.set(hook);
    }
  }

  /** The tracer may be null. */
  static void begin(long steps, boolean findsLoop, Tracer newTracer) {
    stepsLeft = steps;
    lateSteps = findsLoop ? steps / 2 : 0;
    lateTurnsByLine.clear();
    tracer = newTracer;
  }

  /** Counts a step, and says whether its variables are wanted. `loopLine` is 0 but for a turn of a loop. */
  public static boolean step(int hook, int loopLine) {
    if (--stepsLeft < 0) throw new Endless();
    if (stepsLeft < lateSteps && loopLine > 0) lateTurnsByLine.merge(loopLine, 1, Integer::sum);
    return watchedHooks.get(hook) || (tracer != null && tracer.wantsSteps());
  }

  /** The name of a field starts with "~". */
  public static boolean see(int hook, int line, String names, Object[] values) {
    if (tracer != null && tracer.wantsSteps()) tracer.step(line, names.split(" "), values);
    namesByHook[hook] = names;
    valuesByHook[hook] = values;
    return true;
  }

  static int placeOf(int hook, String name) {
    return Plan.words(namesByHook[hook].replace("~", "")).indexOf(name);
  }

  static Object variable(int hook, int place) {
    return valuesByHook[hook][place];
  }

  public static int choice(int site) {
    return choiceBySite[site];
  }

  /** Whether the student's own expression need not be worked out. */
  public static boolean skips(int site) {
    return termBySite[site] != null && !termBySite[site].needsOriginal();
  }

  public static int value(int site, int original) {
    return termBySite[site] == null ? original : ((Number) termBySite[site].value(original)).intValue();
  }

  public static double value(int site, double original) {
    return termBySite[site] == null ? original : ((Number) termBySite[site].value(original)).doubleValue();
  }

  public static boolean value(int site, boolean original) {
    return termBySite[site] == null ? original : (Boolean) termBySite[site].value(original);
  }

  /** A table of offsets, whose choice sets one pair or adds one: 1 + 9 * place + the pair's number. */
  public static int[][] table(int site, int[][] original) {
    int choice = choice(site) - 1;
    if (choice < 0) return original;
    int[][] table = Arrays.copyOf(original, Math.max(original.length, choice / 9 + 1));
    table[choice / 9] = new int[] { (choice % 9) / 3 - 1, (choice % 3) - 1 };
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
