package tides;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The terrains and the cases on them, read from lines of text. It holds no answers. */
final class Plan {
    static final String FLOOD = "floodedRegionsIn", LAND = "totalVisibleLand", ISLANDS = "numOfIslands";
    static final List<String> METHODS =
            List.of("elevationExtrema", FLOOD, "isFlooded", "heightAboveWater", LAND, "landLost", ISLANDS);

    final List<String> lines = new ArrayList<>();
    final List<Case> cases = new ArrayList<>();
    private Ground ground;

    static final class Ground {
        int rows, cols;
        double[] heights, sources;
    }

    static final class Case {
        int id, cell;
        Ground ground;
        double height, future;
        /** Each cell of the terrain is stretched to a square of this side. */
        int scale;
        /** The case on the same terrain whose height is this one's future height. */
        Case twin = this;

        int rows() {
            return ground.rows * scale;
        }

        int cols() {
            return ground.cols * scale;
        }

        int cells() {
            return rows() * cols();
        }

        boolean isLarge() {
            return cells() > 400;
        }

        boolean isThin() {
            return rows() == 1 || cols() == 1;
        }
    }

    /** The methods that this one is likely to call, the nearest first. */
    static List<String> foundationsOf(String method) {
        if (method.equals("landLost")) return List.of(LAND, "isFlooded", FLOOD);
        if (method.equals(LAND) || method.equals(ISLANDS)) return List.of("isFlooded", FLOOD);
        return method.equals("isFlooded") ? List.of(FLOOD) : List.of();
    }

    /** Whether the line was one of a plan's. */
    boolean read(String line) {
        if (!line.startsWith("terrain|") && !line.startsWith("case|")) return false;
        lines.add(line);
        String[] field = line.split("\\|", -1);
        if (field[0].equals("terrain")) {
            ground = new Ground();
            ground.rows = Integer.parseInt(field[1]);
            ground.cols = Integer.parseInt(field[2]);
            ground.heights = numbers(field[3]);
            ground.sources = numbers(field[4]);
            return true;
        }
        Case added = new Case();
        added.id = cases.size();
        added.ground = ground;
        added.height = Double.parseDouble(field[1]);
        added.future = Double.parseDouble(field[2]);
        added.cell = Integer.parseInt(field[3]);
        added.scale = Integer.parseInt(field[4]);
        for (int at = cases.size() - 1; at >= 0 && cases.get(at).ground == ground; at--) {
            Case other = cases.get(at);
            if (other.scale != added.scale) continue;
            if (other.future == added.height) other.twin = added;
            if (added.future == other.height) added.twin = other;
        }
        cases.add(added);
        return true;
    }

    static double[] numbers(String text) {
        double[] numbers = new double[text.length() / 2 + 1];
        int count = 0;
        for (int start = 0, end; start < text.length(); start = end + 1) {
            end = text.indexOf(' ', start);
            if (end < 0) end = text.length();
            numbers[count++] = Double.parseDouble(text.substring(start, end));
        }
        return Arrays.copyOf(numbers, count);
    }
}
