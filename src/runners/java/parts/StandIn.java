package tidescheck;

import java.util.*;

/**
 * Answers in place of a student's wrong method, so that the methods which call it can be judged by their own code.
 * It works nothing out: the plan has recorded, for each terrain, the answers at every water level.
 */
public final class StandIn {

  static final Set<String> called = new TreeSet<>();
  static Runner runner;
  static Plan.Case asked;
  /** The time that plain right methods would have taken for all the answers so far. */
  static double charged;
  private static Plan.Case tabled;
  /** The heights at which a level starts; each cell's first wet level; and by level, the land and the islands. */
  private static double[][] table = new double[4][];

  static final class Exit extends Error {

    private static final long serialVersionUID = 1;
  }

  private StandIn() {}

  public static void exit(int status) {
    throw new Exit();
  }

  /** Notes the call, and charges for it as for so many passes over the terrain. */
  private static double[] column(int column, String method, double passes) {
    called.add(method);
    double seconds = passes * asked.cells() * runner.plan.number("secondsForCell");
    charged += seconds;
    runner.clock.add(seconds);
    for (int at = 0; at < 4 && tabled != asked; at++) {
      int id = asked.id;
      while (runner.plan.rows("tables").get(0)[1 + id].isEmpty()) id--;
      table[at] = Plan.numbers(runner.plan.rows("tables").get(0)[1 + id].split(",")[at]);
    }
    tabled = asked;
    return table[column];
  }

  private static int levelOf(double height) {
    int level = 0;
    while (level < table[0].length && table[0][level] <= height) level++;
    return level;
  }

  private static int cellOf(Object location) {
    return asked.cellAt(Tracer.placeOf(location)[0], Tracer.placeOf(location)[1]);
  }

  public static double[] elevationExtrema() {
    double[] starts = column(0, "elevationExtrema", 0.1);
    return new double[] { starts[0], starts[starts.length - 1] };
  }

  public static boolean[][] floodedRegionsIn(double height) {
    double[] levels = column(1, "floodedRegionsIn", 1);
    boolean[][] grid = new boolean[asked.rows * asked.scale][asked.cols * asked.scale];
    for (int row = 0, level = levelOf(height); row < grid.length; row++) {
      if (row % asked.scale > 0) grid[row] = grid[row - 1].clone();
      else for (int col = 0; col < grid[row].length; col++) grid[row][col] = levels[asked.cellAt(row, col)] <= level;
    }
    return grid;
  }

  public static boolean isFlooded(double height, Object cell) {
    return column(1, "isFlooded", 1)[cellOf(cell)] <= levelOf(height);
  }

  public static double heightAboveWater(double height, Object cell) {
    column(0, "heightAboveWater", 0);
    return asked.heights[cellOf(cell)] - height;
  }

  public static int totalVisibleLand(double height) {
    return (int) column(2, "totalVisibleLand", 1)[levelOf(height)];
  }

  public static int landLost(double from, double to) {
    return (int) (column(2, "landLost", 2)[levelOf(from)] - table[2][levelOf(to)]);
  }

  public static int numOfIslands(double height) {
    return (int) column(3, "numOfIslands", 3)[levelOf(height)];
  }
}
