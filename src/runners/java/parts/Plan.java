package tidescheck;

import java.util.*;

/** What the engine has decided beforehand, read from lines of text whose fields are parted by "|". */
final class Plan {

  final List<Case> cases = new ArrayList<>();
  private final Map<String, List<String[]>> rowsByKind = new HashMap<>();
  private final Map<String, String[]> rowByName = new HashMap<>();

  static final class Case {

    int id, rows, cols, cell;
    /** Each cell of the terrain is stretched to a square of this side. */
    int scale;
    double height, future;
    double[] heights, sources;

    int cells() {
      return rows * cols * scale * scale;
    }

    /** The cell of the terrain that was stretched over this place. */
    int cellAt(int row, int col) {
      return (Objects.checkIndex(row, rows * scale) / scale) * cols + Objects.checkIndex(col, cols * scale) / scale;
    }
  }

  void read(String line) {
    String[] row = line.split(line.contains("\t") ? "\t" : "\\|", -1);
    rowsByKind.computeIfAbsent(row[0], kind -> new ArrayList<>()).add(row);
    rowByName.put(row[0] + " " + row[1], row);
    if (!row[0].equals("case")) return;
    String[] terrain = rows("terrain").get(rows("terrain").size() - 1);
    Case added = new Case();
    added.id = cases.size();
    added.rows = Integer.parseInt(terrain[1]);
    added.cols = Integer.parseInt(terrain[2]);
    added.heights = numbers(terrain[3]);
    added.sources = numbers(terrain[4]);
    added.height = Double.parseDouble(row[1]);
    added.future = Double.parseDouble(row[2]);
    added.cell = Integer.parseInt(row[3]);
    added.scale = Integer.parseInt(row[4]);
    cases.add(added);
  }

  List<String[]> rows(String kind) {
    return rowsByKind.getOrDefault(kind, List.of());
  }

  /** The latest line that starts "kind|name". */
  String[] row(String kind, String name) {
    return rowByName.get(kind + " " + name);
  }

  String text(String name) {
    return row("set", name)[2];
  }

  double number(String name) {
    return Double.parseDouble(text(name));
  }

  /** Whether the student's class has one of the assignment's methods by this name. */
  boolean isMethod(String name) {
    return row("method", name) != null && row("reading", name) == null;
  }

  String right(String method, int id) {
    return row("right", method)[2 + id];
  }

  /** 0 for the right answer, and more the further from it, as in distance.ts. */
  int distance(String method, int id, String given) {
    String right = right(method, id),
      slack = row("method", method)[3];
    if (given.equals(right)) return 0;
    if (given.startsWith("!") || (!slack.isEmpty() && !given.matches("[-\\d.E ]+"))) return 25;
    double gap = 0;
    if (slack.isEmpty()) {
      gap = Math.abs(given.length() - right.length());
      for (int at = 0; at < Math.min(given.length(), right.length()); at++) if (
        given.charAt(at) != right.charAt(at)
      ) gap++;
    } else {
      double[] theirs = numbers(given),
        ours = numbers(right);
      if (theirs.length != ours.length) return 25;
      for (int at = 0; at < ours.length; at++) gap += Math.ceil(
        Math.abs(theirs[at] - ours[at]) - Double.parseDouble(slack)
      );
    }
    return gap == 0 ? 0 : 10 + (int) Math.min(gap, 10);
  }

  static List<String> words(String text) {
    return text.isEmpty() ? List.of() : Arrays.asList(text.split(" "));
  }

  static double[] numbers(String text) {
    StringTokenizer words = new StringTokenizer(text);
    double[] numbers = new double[words.countTokens()];
    for (int at = 0; at < numbers.length; at++) numbers[at] = Double.parseDouble(words.nextToken());
    return numbers;
  }
}
