package tidescheck;

import java.io.*;
import java.lang.reflect.*;
import java.util.*;

/** The student's class, loaded afresh and called by reflection, in the shape that the plan gives. */
final class Student extends ClassLoader {

  /** A larger flood is recorded as a hash. */
  private static final int CELLS_WRITTEN = 2000;

  /** The time of the last call. */
  double seconds;
  private final Runner runner;
  private final Plan plan;
  private final List<String> standIns;
  private final Class<?> solution;
  private final Map<String, Method> methodByName = new HashMap<>();
  private Constructor<?> newLocation, newTerrain, newSolution;
  private Throwable failedSetUp;

  Student(Runner runner, List<String> standIns) throws ReflectiveOperationException {
    super(Student.class.getClassLoader());
    this.runner = runner;
    this.standIns = standIns;
    plan = runner.plan;
    solution = loadClass(plan.text("class"));
    if (!plan.rows("reading").isEmpty()) return;
    String prefix = solution.getName().replaceFirst("[^.]*$", "");
    newLocation = loadClass(prefix + "GridLocation").getDeclaredConstructor(int.class, int.class);
    newLocation.setAccessible(true);
    Class<?> location = newLocation.getDeclaringClass(),
      locations = Array.newInstance(location, 0).getClass();
    Map<String, Class<?>> typeByName = Map.of("terrain", double[][].class, "sources", locations, "cell", location);
    for (Method method : solution.getDeclaredMethods()) {
      if (!plan.isMethod(method.getName())) continue;
      List<Class<?>> types = new ArrayList<>();
      for (String name : takes(method.getName())) types.add(typeByName.getOrDefault(name, double.class));
      boolean isCallable = Modifier.isStatic(method.getModifiers()) || !types.contains(locations);
      if (isCallable && types.equals(List.of(method.getParameterTypes()))) methodByName.put(method.getName(), method);
      method.setAccessible(true);
    }
    for (Constructor<?> each : solution.getDeclaredConstructors()) {
      if (
        each.getParameterCount() != 1 ||
        !each
          .getParameterTypes()[0]
          .getName()
          .equals(prefix + "Terrain")
      ) continue;
      newSolution = each;
      newTerrain = each.getParameterTypes()[0].getDeclaredConstructor(double[][].class, locations);
      AccessibleObject.setAccessible(new AccessibleObject[] { newSolution, newTerrain }, true);
    }
  }

  /** The class, with none of what an earlier run left in a static field. */
  Class<?> afresh() throws ReflectiveOperationException {
    return members().startsWith("members||") ? solution : new Student(runner, standIns).solution;
  }

  private List<String> takes(String method) {
    return Plan.words(plan.row("method", method)[2]);
  }

  /** Classes come from the compiler's replies, or from the class path where no source was found. */
  @Override
  protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
    Class<?> loaded = findLoadedClass(name);
    if (loaded != null) return loaded;
    String[] compiled = plan.row("bytes", name);
    boolean isOwn = compiled != null || name.startsWith(plan.text("class"));
    if (!isOwn) return super.loadClass(name, resolve);
    try (InputStream file = compiled == null ? getResourceAsStream(name.replace('.', '/') + ".class") : null) {
      byte[] bytes = file == null ? Base64.getDecoder().decode(compiled[2]) : file.readAllBytes();
      runner.program.noteNamesIn(bytes);
      bytes = ClassFile.redirect(bytes, name.equals(plan.text("class")) ? standIns : List.of());
      return defineClass(name, bytes, 0, bytes.length);
    } catch (IOException unreadable) {
      throw new ClassNotFoundException(name, unreadable);
    }
  }

  /** The static fields that can change, the instance fields, and the public methods. */
  String members() {
    List<String> statics = new ArrayList<>(),
      fields = new ArrayList<>(),
      methods = new ArrayList<>();
    for (Field field : solution.getDeclaredFields()) {
      boolean isStatic = Modifier.isStatic(field.getModifiers()),
        isPlain = field.getType().isPrimitive() || field.getType() == String.class;
      boolean isConstant = isStatic && isPlain && Modifier.isFinal(field.getModifiers());
      if (!field.isSynthetic() && !isConstant) (isStatic ? statics : fields).add(Fault.plain(field.getName()));
    }
    for (Method method : solution.getDeclaredMethods()) {
      if (Modifier.isPublic(method.getModifiers()) && !method.isSynthetic()) methods.add(Fault.plain(method.getName()));
    }
    Collections.sort(methods);
    return "members|" + String.join(" ", statics) + "|" + String.join(" ", fields) + "|" + String.join(" ", methods);
  }

  /** The answer as text, or else it throws what the student's code did. `again` first asks about the future height. */
  String answer(String name, Plan.Case asked, String how) throws Throwable {
    if (!plan.isMethod(name)) return runner.program.answer(this, name, asked);
    Method method = methodByName.get(name);
    if (method == null) return Fault.of("missing", name);
    List<String> takes = takes(name);
    if (!takes.contains("terrain") && newSolution == null) return Fault.of("missing", solution.getSimpleName());
    StandIn.asked = asked;
    double[][] heights = heightsOf(asked);
    Object[] sources = sourcesOf(asked),
      arguments = new Object[takes.size()];
    Object answer = null;
    try {
      Object target = takes.contains("terrain")
        ? null
        : newSolution.newInstance(newTerrain.newInstance(heights, sources));
      for (double height : how.equals("again")
        ? new double[] { asked.future, asked.height }
        : new double[] { asked.height }) {
        Object[] values = { heights, sources, height, asked.future, locationOf(asked, asked.cell) };
        for (int at = 0; at < arguments.length; at++) arguments[at] = values["tshfc".indexOf(takes.get(at).charAt(0))];
        double start = how.equals("once") ? runner.clock.now() : 0,
          startOnWall = System.nanoTime() / 1e9 + StandIn.charged;
        answer = method.invoke(target, arguments);
        // Windows counts processor time in steps of 16 ms, so there a short call is timed by the wall.
        double onWall = System.nanoTime() / 1e9 + StandIn.charged - startOnWall;
        if (how.equals("once")) seconds = Math.min(
          onWall,
          runner.clock.now() - start + (File.separatorChar == '/' ? 0 : 0.016)
        );
      }
    } catch (InvocationTargetException | Error thrown) {
      Throwable cause = thrown instanceof Error || thrown.getCause() == null ? thrown : thrown.getCause();
      // Once a static initialiser has failed, Java says only that the class is missing.
      if (failedSetUp == null || !(cause instanceof NoClassDefFoundError)) failedSetUp = cause;
      throw failedSetUp;
    }
    if (!Arrays.deepEquals(heights, heightsOf(asked))) return Fault.of("changed", "heights");
    Object[] same = sourcesOf(asked);
    for (int at = 0; at < same.length; at++) {
      if (!Arrays.equals(Tracer.placeOf(sources[at]), Tracer.placeOf(same[at]))) return Fault.of("changed", "sources");
    }
    return write(answer, asked.rows * asked.scale, asked.cols * asked.scale, how.equals("whole"));
  }

  private Object locationOf(Plan.Case asked, int cell) throws ReflectiveOperationException {
    return newLocation.newInstance((cell / asked.cols) * asked.scale, (cell % asked.cols) * asked.scale);
  }

  private Object[] sourcesOf(Plan.Case asked) throws ReflectiveOperationException {
    Object[] sources = (Object[]) Array.newInstance(newLocation.getDeclaringClass(), asked.sources.length);
    for (int at = 0; at < sources.length; at++) sources[at] = locationOf(asked, (int) asked.sources[at]);
    return sources;
  }

  private static double[][] heightsOf(Plan.Case asked) {
    double[][] heights = new double[asked.rows * asked.scale][asked.cols * asked.scale];
    for (int row = 0; row < heights.length; row++) {
      if (row % asked.scale > 0) heights[row] = heights[row - 1].clone();
      else for (int col = 0; col < heights[row].length; col++) heights[row][col] = asked.heights[
        asked.cellAt(row, col)
      ];
    }
    return heights;
  }

  private static String write(Object answer, int rows, int cols, boolean isWhole) {
    if (answer == null) return Fault.of("null", "");
    if (answer instanceof Number || answer instanceof Boolean) return answer.toString();
    if (answer instanceof double[]) {
      double[] pair = (double[]) answer;
      return pair.length == 2
        ? pair[0] + " " + pair[1]
        : Fault.of("shape", "returned an array of length " + pair.length + ", not 2");
    }
    if (!(answer instanceof boolean[][])) return Fault.of("shape", "returned a " + answer.getClass().getSimpleName());
    String cells = Tracer.digitsOf(answer, rows, cols);
    if (cells == null) return Fault.of("shape", "returned a grid that is not " + rows + " by " + cols);
    return isWhole || cells.length() <= CELLS_WRITTEN ? cells : "#" + cells.hashCode();
  }
}
