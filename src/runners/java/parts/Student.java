package tides;

import java.io.File;
import java.io.IOException;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The student's class, loaded afresh and called by reflection, in Rutgers' shape or in Nifty's. */
final class Student extends ClassLoader {
    /** A larger flood is recorded as a count and a sum. */
    private static final int CELLS_WRITTEN = 2000;

    private final String[] folders;
    private final Class<?> tides, location;
    private final Constructor<?> newLocation;
    private final Field row, col;
    private final Map<String, Method> methodByName = new HashMap<>();
    private Constructor<?> newTerrain, newTides;
    final boolean isNifty;

    /** Classes come from the first of the folders that has them, and only then from the class path. */
    Student(String name, String[] folders) throws ReflectiveOperationException {
        super(Student.class.getClassLoader());
        this.folders = folders;
        String prefix = name.substring(0, name.lastIndexOf('.') + 1);
        tides = loadClass(name);
        location = loadClass(prefix + "GridLocation");
        newLocation = location.getDeclaredConstructor(int.class, int.class);
        row = location.getDeclaredField("row");
        col = location.getDeclaredField("col");
        newLocation.setAccessible(true);
        row.setAccessible(true);
        col.setAccessible(true);

        Class<?> locations = java.lang.reflect.Array.newInstance(location, 0).getClass();
        find("elevationExtrema");
        find(Plan.FLOOD, double.class);
        find("isFlooded", double.class, location);
        find("heightAboveWater", double.class, location);
        find(Plan.LAND, double.class);
        find("landLost", double.class, double.class);
        find(Plan.ISLANDS, double.class);
        for (Constructor<?> each : tides.getDeclaredConstructors()) {
            if (each.getParameterCount() != 1 || !each.getParameterTypes()[0].getName().equals(prefix + "Terrain")) continue;
            newTides = each;
            newTerrain = each.getParameterTypes()[0].getDeclaredConstructor(double[][].class, locations);
            newTides.setAccessible(true);
            newTerrain.setAccessible(true);
        }
        isNifty = newTides == null && methodByName.isEmpty();
        if (isNifty) find(Plan.FLOOD, double[][].class, locations, double.class);
    }

    private void find(String name, Class<?>... parameters) {
        try {
            Method method = tides.getDeclaredMethod(name, parameters);
            method.setAccessible(true);
            if (!isNifty || Modifier.isStatic(method.getModifiers())) methodByName.put(name, method);
        } catch (NoSuchMethodException missing) {
            // Each call of it is answered with a fault.
        }
    }

    @Override protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        Class<?> loaded = findLoadedClass(name);
        if (loaded != null) return loaded;
        if (name.startsWith("java.") || name.contains("TidesCheck")) return super.loadClass(name, resolve);
        for (String folder : folders) {
            File file = new File(folder, name.replace('.', '/') + ".class");
            if (!file.isFile()) continue;
            try {
                byte[] bytes = Files.readAllBytes(file.toPath());
                return defineClass(name, bytes, 0, bytes.length);
            } catch (IOException unreadable) {
                throw new ClassNotFoundException(name, unreadable);
            }
        }
        return super.loadClass(name, resolve);
    }

    /** The course, then the static fields that can change, the instance fields and the public methods. */
    String describe() {
        List<String> statics = new ArrayList<>(), fields = new ArrayList<>(), methods = new ArrayList<>();
        for (Field field : tides.getDeclaredFields()) {
            int modifiers = field.getModifiers();
            boolean isConstant = Modifier.isFinal(modifiers) && (field.getType().isPrimitive() || field.getType() == String.class);
            if (field.isSynthetic() || isConstant && Modifier.isStatic(modifiers)) continue;
            (Modifier.isStatic(modifiers) ? statics : fields).add(Fault.plain(field.getName()));
        }
        for (Method method : tides.getDeclaredMethods()) {
            if (Modifier.isPublic(method.getModifiers()) && !method.isSynthetic()) methods.add(Fault.plain(method.getName()));
        }
        Collections.sort(methods);
        return String.join("|", isNifty ? "nifty" : "rutgers", String.join(" ", statics), String.join(" ", fields), String.join(" ", methods));
    }

    /**
     * The answer as text. What the student's code throws comes out as the cause of an InvocationTargetException.
     * With `isSecond`, the same object is first asked about the future height.
     */
    String answer(String name, Plan.Case asked, boolean isSecond, boolean isWhole) throws ReflectiveOperationException {
        Method method = methodByName.get(name);
        if (method == null) return Fault.of("missing", name);
        if (!isNifty && newTides == null) return Fault.of("missing", "RisingTides");

        double[][] heights = heightsOf(asked);
        Object[] sources = (Object[]) java.lang.reflect.Array.newInstance(location, asked.ground.sources.length);
        for (int at = 0; at < sources.length; at++) sources[at] = locationOf(asked, (int) asked.ground.sources[at]);
        Object target = isNifty ? null : newTides.newInstance(newTerrain.newInstance(heights, sources));
        Object answer = null;
        for (double height : isSecond ? new double[] {asked.future, asked.height} : new double[] {asked.height}) {
            if (isNifty) answer = method.invoke(null, heights, sources, height);
            else if (method.getParameterCount() == 0) answer = method.invoke(target);
            else if (method.getParameterCount() == 1) answer = method.invoke(target, height);
            else answer = method.invoke(target, height, name.equals("landLost") ? (Object) asked.future : locationOf(asked, asked.cell));
        }

        if (!Arrays.deepEquals(heights, heightsOf(asked))) return Fault.of("changed", "heights");
        for (int at = 0; at < sources.length; at++) {
            Object same = locationOf(asked, (int) asked.ground.sources[at]);
            if (sources[at] == null || row.getInt(sources[at]) != row.getInt(same) || col.getInt(sources[at]) != col.getInt(same)) {
                return Fault.of("changed", "sources");
            }
        }
        return write(answer, asked, isWhole);
    }

    private Object locationOf(Plan.Case asked, int cell) throws InstantiationException, IllegalAccessException, InvocationTargetException {
        return newLocation.newInstance(cell / asked.ground.cols * asked.scale, cell % asked.ground.cols * asked.scale);
    }

    private static double[][] heightsOf(Plan.Case asked) {
        double[][] heights = new double[asked.rows()][asked.cols()];
        for (int row = 0; row < heights.length; row++) {
            int start = row / asked.scale * asked.ground.cols;
            for (int col = 0; col < heights[row].length; col++) heights[row][col] = asked.ground.heights[start + col / asked.scale];
        }
        return heights;
    }

    private static String write(Object answer, Plan.Case asked, boolean isWhole) {
        if (answer == null) return Fault.of("null", "");
        if (answer instanceof Double || answer instanceof Integer || answer instanceof Long || answer instanceof Boolean) return answer.toString();
        if (answer instanceof double[]) {
            double[] pair = (double[]) answer;
            return pair.length == 2 ? pair[0] + " " + pair[1] : Fault.of("shape", "returned an array of length " + pair.length + ", not 2");
        }
        if (!(answer instanceof boolean[][])) return Fault.of("shape", "returned a " + answer.getClass().getSimpleName());

        boolean[][] grid = (boolean[][]) answer;
        if (grid.length != asked.rows()) return Fault.of("shape", "returned a grid whose row count is " + grid.length + ", not " + asked.rows());
        StringBuilder cells = new StringBuilder();
        for (boolean[] row : grid) {
            if (row == null) return Fault.of("shape", "returned a grid with null for a row");
            if (row.length != asked.cols()) return Fault.of("shape", "returned a grid whose column count is " + row.length + ", not " + asked.cols());
            for (boolean isFlooded : row) cells.append(isFlooded ? '1' : '0');
        }
        return isWhole || cells.length() <= CELLS_WRITTEN ? cells.toString() : "#" + cells.toString().hashCode();
    }
}
