package tidescheck;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.*;
import java.lang.reflect.*;
import java.util.*;
import java.util.regex.*;

/** Runs an assignment that is a whole program, which reads grid.txt and prints. hole-cases.ts explains its cases. */
final class Program {

  private static final String[] SEPARATORS = { " ", ",", ", " };
  private static final int NO_NEWLINE = 1,
    OTHER_NAME = 2,
    FAVOURS = 4;

  private final Runner runner;
  /** The other text files that its classes name. */
  private final Set<String> otherNames = new HashSet<>();
  /** The favours that it needs, plus `FAVOURS` times its separator's place; or -1 until that is known. */
  private int form = -1;
  private String written = "";

  Program(Runner runner) {
    this.runner = runner;
  }

  void noteNamesIn(byte[] classFile) {
    if (form >= 0 || runner.plan.rows("reading").isEmpty()) return;
    for (Matcher name = Pattern.compile("\\w[\\w-]*\\.txt").matcher(new String(classFile, ISO_8859_1)); name.find(); ) {
      if (!name.group().equalsIgnoreCase("grid.txt")) otherNames.add(name.group());
    }
  }

  String answer(Student student, String method, Plan.Case asked) throws Throwable {
    if (form < 0) form = findForm(student);
    return run(student, method, asked, form & ~((int) asked.height));
  }

  /** The first form of a solid grid from which it prints a count, or else the first that it can open and parse. */
  private int findForm(Student student) {
    Plan.Case solid = new Plan.Case();
    solid.rows = 8;
    solid.cols = 10;
    solid.heights = Plan.numbers(String.join(" ", Collections.nCopies(80, "1")));
    int parsed = -1;
    for (int tried = 0; tried < FAVOURS * SEPARATORS.length; tried++) {
      int each = (tried % SEPARATORS.length) * FAVOURS + tried / SEPARATORS.length;
      try {
        if (!run(student, "count", solid, each).startsWith("!")) return each;
      } catch (Throwable thrown) {
        if (
          parsed < 0 &&
          !(thrown instanceof IOException) &&
          !thrown.toString().matches("(?s).*(NumberFormat|Mismatch).*")
        ) parsed = each;
      }
    }
    return Math.max(parsed, 0);
  }

  private String run(Student student, String method, Plan.Case asked, int each) throws Throwable {
    StringBuilder text = new StringBuilder(asked.rows + SEPARATORS[each / FAVOURS] + asked.cols);
    for (int at = 0; at < asked.heights.length; at++) text
      .append(at % asked.cols == 0 ? "\n" : "")
      .append((int) asked.heights[at]);
    if ((each & NO_NEWLINE) == 0) text.append('\n');
    if (!written.equals(each + " " + text)) {
      write("grid.txt", text.toString());
      for (String name : otherNames) write(name, (each & OTHER_NAME) == 0 ? "" : text.toString());
    }
    written = each + " " + text;

    runner.printed.reset();
    try {
      Method main = student.afresh().getDeclaredMethod("main", String[].class);
      main.setAccessible(true);
      main.invoke(null, (Object) new String[0]);
    } catch (NoSuchMethodException missing) {
      return Fault.of("missing", "main");
    } catch (InvocationTargetException thrown) {
      if (!(thrown.getCause() instanceof StandIn.Exit)) throw thrown.getCause();
    }
    String answer = runner.printed.toString(UTF_8);
    for (String[] reading : runner.plan.rows("reading")) {
      if (reading[1].equals(method)) answer = answer.replaceAll(reading[2], reading[3].replace("\\n", "\n"));
    }
    return answer;
  }

  /** An empty file is then deleted. Windows may refuse that, as the program may have left it open. */
  private static void write(String name, String text) throws IOException {
    try (OutputStream file = new FileOutputStream(name)) {
      file.write(text.getBytes(UTF_8));
    }
    if (text.isEmpty()) new File(name).delete();
  }
}
