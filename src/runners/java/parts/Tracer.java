package tides;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Writes down one run: its unions, and for each step the line and the variables that changed. */
final class Tracer {
    private static final int MOST_STEPS = 1200, MOST_LISTED = 24;

    private final String method;
    private final int rows, cols;
    private final boolean keepsSteps;
    private final List<String> steps = new ArrayList<>();
    private final Set<List<Integer>> pairs = new LinkedHashSet<>();
    private final StringBuilder newUnions = new StringBuilder();
    private Map<String, String> shown = new LinkedHashMap<>();
    private int firstJoined;

    Tracer(String method, Plan.Case asked, boolean keepsSteps) {
        this.method = method;
        this.keepsSteps = keepsSteps;
        rows = asked.rows();
        cols = asked.cols();
    }

    boolean wantsSteps() {
        return keepsSteps && steps.size() < MOST_STEPS;
    }

    /** A step is "line;name=value;...". An empty value has left the scope, and "*=a b" is a union since the last. */
    void step(int line, String[] names, Object[] values) {
        if (!wantsSteps() || !isInMethodItself()) return;
        Map<String, String> now = new LinkedHashMap<>();
        for (int at = 0; at < values.length; at++) {
            String text = show(values[at]);
            if (text != null) now.put(Fault.plain(names[at]), text);
        }
        StringBuilder step = new StringBuilder().append(line).append(newUnions);
        for (String name : shown.keySet()) if (!now.containsKey(name)) step.append(';').append(name).append('=');
        for (String name : now.keySet()) {
            if (!now.get(name).equals(shown.get(name))) step.append(';').append(name).append('=').append(now.get(name));
        }
        steps.add(step.toString());
        newUnions.setLength(0);
        shown = now;
    }

    private boolean isInMethodItself() {
        boolean isInside = false;
        for (StackTraceElement frame : new Throwable().getStackTrace()) {
            if (frame.getMethodName().equals(method)) isInside = true;
            else if (Plan.METHODS.contains(frame.getMethodName())) return false;
        }
        return isInside;
    }

    /** Null for what the player does not show. A grid starts with "g", and a list of cells with "q". */
    private String show(Object value) {
        if (value instanceof Integer || value instanceof Double || value instanceof Float || value instanceof Long || value instanceof Boolean) return value.toString();
        if (value instanceof double[]) return ((double[]) value).length <= 2 ? Arrays.toString((double[]) value) : null;
        if (value instanceof boolean[][]) {
            StringBuilder cells = new StringBuilder("g");
            for (boolean[] row : (boolean[][]) value) {
                if (row == null || row.length != cols) return null;
                for (boolean cell : row) cells.append(cell ? '1' : '0');
            }
            return cells.length() == rows * cols + 1 ? cells.toString() : null;
        }
        if (value instanceof Collection) {
            List<String> places = new ArrayList<>();
            for (Object each : (Collection<?>) value) {
                int[] place = placeOf(each);
                if (place == null) return null;
                if (places.size() == MOST_LISTED) break;
                places.add(place[0] + "," + place[1]);
            }
            return "q" + String.join(" ", places);
        }
        int[] place = placeOf(value);
        return place == null ? null : value instanceof int[] ? Arrays.toString(place) : "(" + place[0] + ", " + place[1] + ")";
    }

    private static int[] placeOf(Object value) {
        if (value instanceof int[]) return ((int[]) value).length == 2 ? (int[]) value : null;
        if (value == null || !value.getClass().getSimpleName().equals("GridLocation")) return null;
        return new int[] {Term.field(value, "row"), Term.field(value, "col")};
    }

    void join(int argument, Object location) {
        int[] place = placeOf(location);
        boolean isOnGrid = place != null && place[0] >= 0 && place[0] < rows && place[1] >= 0 && place[1] < cols;
        int cell = isOnGrid ? place[0] * cols + place[1] : -1;
        if (argument == 0) firstJoined = cell;
        if (argument == 0 || cell < 0 || firstJoined < 0) return;
        pairs.add(List.of(Math.min(firstJoined, cell), Math.max(firstJoined, cell)));
        if (wantsSteps()) newUnions.append(";*=").append(firstJoined).append(' ').append(cell);
    }

    String steps(String answer) {
        String kind = Fault.kind(answer);
        String ending = !wantsSteps() || kind.equals("endless") ? "cut" : kind.matches("crash|overflow|memory") ? "crashed" : "returned";
        return ending + "|" + String.join("|", steps);
    }

    /** A hex digit for each cell, with bits for a union to its east, south-west, south and south-east; then " a-b" for others. */
    String unions() {
        int[] bitsByCell = new int[rows * cols];
        StringBuilder digits = new StringBuilder(), others = new StringBuilder();
        for (List<Integer> pair : pairs) {
            int a = pair.get(0), b = pair.get(1), down = b / cols - a / cols, across = b % cols - a % cols;
            if (a == b) continue;
            if (down <= 1 && Math.abs(across) <= 1) bitsByCell[a] |= 1 << (down == 0 ? 0 : 2 + across);
            else others.append(' ').append(a).append('-').append(b);
        }
        for (int bits : bitsByCell) digits.append(Integer.toHexString(bits));
        return digits.append(others).toString();
    }
}
