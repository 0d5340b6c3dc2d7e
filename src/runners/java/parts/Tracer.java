package tidescheck;

import java.lang.reflect.Array;
import java.util.*;

/** Writes down one run: its unions, and for each step what changed in the call stack. recording-text.ts reads it. */
final class Tracer {

  private static final int MOST_STEPS = 1200,
    MOST_LISTED = 100;

  final List<String> steps = new ArrayList<>();
  private final Plan plan;
  private final String method;
  private final int rows, cols;
  private final boolean keepsSteps;
  final Set<List<Integer>> pairs = new LinkedHashSet<>();
  private final Map<Object, String> nameByObject = new IdentityHashMap<>();
  /** For each depth, the method that was last seen there, and its variables. A grid is drawn anew at each step. */
  private final TreeMap<Integer, Map.Entry<String, Map<String, Object>>> seenByDepth = new TreeMap<>();
  private Map<String, String> shown = Map.of();
  private String newUnions = "";
  private int firstJoined;

  Tracer(Plan plan, String method, Plan.Case asked, boolean keepsSteps) {
    this.plan = plan;
    this.method = method;
    this.keepsSteps = keepsSteps;
    rows = asked.rows;
    cols = asked.cols;
  }

  boolean wantsSteps() {
    return keepsSteps && steps.size() < MOST_STEPS;
  }

  /** The constructor, and calls of the assignment's other methods, are stepped over. */
  void step(int line, String[] names, Object[] values) {
    List<StackTraceElement> stack = new ArrayList<>();
    for (StackTraceElement frame : new Throwable().getStackTrace()) {
      if (!Fault.isOwn(plan, frame)) continue;
      if (plan.isMethod(frame.getMethodName()) && !frame.getMethodName().equals(method)) return;
      stack.add(0, frame);
    }
    if (stack.get(0).getMethodName().startsWith("<")) return;
    int top = stack.size() - 1;
    Map<String, Object> variables = new LinkedHashMap<>();
    for (int at = 0; at < values.length; at++) variables.put(names[at], values[at]);
    seenByDepth.tailMap(top).clear();
    seenByDepth.put(top, Map.entry(stack.get(top).getMethodName(), variables));

    Map<String, String> now = new LinkedHashMap<>();
    for (int depth = 0; depth <= top; depth++) {
      String name = stack.get(depth).getMethodName();
      now.put("" + depth, Fault.plain(name) + " " + (depth == top ? line : stack.get(depth).getLineNumber()));
      if (!seenByDepth.containsKey(depth) || !seenByDepth.get(depth).getKey().equals(name)) continue;
      for (Map.Entry<String, Object> variable : seenByDepth.get(depth).getValue().entrySet()) {
        String text = show(variable.getValue()),
          key = depth + "." + variable.getKey().replace("~", "");
        if (text == null) continue;
        boolean isObject = text.startsWith("g") || text.startsWith("q");
        if (isObject) now.put(
          nameByObject.computeIfAbsent(variable.getValue(), unused -> "#" + nameByObject.size()),
          text
        );
        // A field may have changed since a caller saw it.
        if (depth == top || !variable.getKey().startsWith("~")) now.put(
          key,
          isObject ? nameByObject.get(variable.getValue()) : text
        );
      }
    }
    StringBuilder step = new StringBuilder(newUnions);
    for (String key : shown.keySet()) if (!now.containsKey(key)) step.append(';').append(key).append('=');
    for (String key : now.keySet())
      if (!now.get(key).equals(shown.get(key))) step.append(';').append(key + "=" + now.get(key));
    steps.add(step.length() == 0 ? ";" : step.toString());
    newUnions = "";
    shown = now;
  }

  /** Null for what the player does not show. A grid starts with "g", and a list of cells with "q". */
  private String show(Object value) {
    if (value instanceof Number || value instanceof Boolean) return value.toString();
    if (value instanceof double[]) return ((double[]) value).length <= 2 ? Arrays.toString((double[]) value) : null;
    if (digitsOf(value, rows, cols) != null) return "g" + digitsOf(value, rows, cols);
    if (value instanceof Collection) {
      StringJoiner places = new StringJoiner(" ", "q", "");
      int count = 0;
      for (Object each : (Collection<?>) value) {
        if (placeOf(each) == null) return null;
        if (++count > MOST_LISTED) break;
        places.add(placeOf(each)[0] + "," + placeOf(each)[1]);
      }
      return places.toString();
    }
    int[] place = placeOf(value);
    return place == null
      ? null
      : value instanceof int[]
        ? Arrays.toString(place)
        : "(" + place[0] + ", " + place[1] + ")";
  }

  /** A digit for each cell, or null if it is no grid of this size. 9 stands for what is not a digit. */
  static String digitsOf(Object grid, int rows, int cols) {
    if (
      !(grid instanceof boolean[][] || grid instanceof int[][] || grid instanceof char[][]) ||
      Array.getLength(grid) != rows
    ) return null;
    StringBuilder digits = new StringBuilder();
    for (Object row : (Object[]) grid) {
      if (row == null || Array.getLength(row) != cols) return null;
      for (int col = 0; col < cols; col++) {
        int digit =
          row instanceof boolean[]
            ? ((boolean[]) row)[col]
              ? 1
              : 0
            : Array.getInt(row, col) - (row instanceof char[] ? '0' : 0);
        digits.append((char) (digit >= 0 && digit < 9 ? '0' + digit : '9'));
      }
    }
    return digits.toString();
  }

  static int[] placeOf(Object value) {
    if (value instanceof int[]) return ((int[]) value).length == 2 ? (int[]) value : null;
    if (value == null || !value.getClass().getName().endsWith("GridLocation")) return null;
    return new int[] { Term.field(value, "row"), Term.field(value, "col") };
  }

  void join(int argument, Object location) {
    int[] place = placeOf(location);
    boolean isOnGrid = place != null && place[0] >= 0 && place[0] < rows && place[1] >= 0 && place[1] < cols;
    int cell = isOnGrid ? place[0] * cols + place[1] : -1;
    if (argument == 0) firstJoined = cell;
    if (argument == 0 || cell < 0 || firstJoined < 0) return;
    if (cell != firstJoined) pairs.add(List.of(Math.min(firstJoined, cell), Math.max(firstJoined, cell)));
    if (wantsSteps()) newUnions += ";*=" + firstJoined + " " + cell;
  }

  /** A hex digit for each cell, with bits for a union to its east, south-west, south and south-east; then " a-b" for others. */
  String unions() {
    int[] bitsByCell = new int[rows * cols];
    StringBuilder digits = new StringBuilder(),
      others = new StringBuilder();
    for (List<Integer> pair : pairs) {
      int a = pair.get(0),
        b = pair.get(1),
        down = b / cols - a / cols,
        across = (b % cols) - (a % cols);
      if (down <= 1 && Math.abs(across) <= 1) bitsByCell[a] |= 1 << (down == 0 ? 0 : 2 + across);
      else others.append(" " + a + "-" + b);
    }
    for (int bits : bitsByCell) digits.append(Integer.toHexString(bits));
    return digits.append(others).toString();
  }
}
