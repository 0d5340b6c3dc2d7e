package tides;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.*;
import java.nio.file.*;
import java.util.*;
import java.util.stream.*;

/** What happens when a student runs TidesCheck: find their code, examine it, print the verdicts, open the report. */
final class Terminal {

  private final Plan plan = new Plan();
  private final List<String> open, secrets;
  private Path source, compiled;

  private Terminal(String open, String secrets) {
    this.open = new ArrayList<>(List.of(open.split("\n")));
    this.secrets = List.of(secrets.split("\n"));
    this.open.forEach(plan::read);
    this.secrets.forEach(plan::read);
  }

  /** 0 if every method passes, 1 if not, 2 if nothing could be checked. */
  static int run(String[] args, String appUrl, String open, String secrets) {
    try {
      File folder = Files.createTempDirectory("TidesCheck").toFile();
      Runtime.getRuntime().addShutdownHook(new Thread(() -> delete(folder)));
      return new Terminal(open, secrets).check(folder, appUrl, !List.of(args).contains("--no-open")) ? 0 : 1;
    } catch (IOException failure) {
      System.err.println("TidesCheck could not check your code. " + failure.getMessage());
      return 2;
    }
  }

  private boolean check(File folder, String appUrl, boolean mayOpen) throws IOException {
    find();
    boolean canCompile = source != null && ModuleLayer.boot().findModule("jdk.compiler").isPresent();
    if (
      !canCompile &&
      (compiled == null || (source != null && source.toFile().lastModified() > compiled.toFile().lastModified()))
    ) {
      throw new IOException("Put this file beside " + plan.text("file") + ", and compile both again.");
    }
    try (
      Child compiler = canCompile ? new Child(plan, "compiler", folder) : null;
      Child child = new Child(plan, "runner", folder)
    ) {
      child.tell(open);
      child.tell(List.of("prepare"));
      // The class files may be older than the source, so it is compiled again.
      String sources = canCompile ? sourcesOf(source) : "";
      if (canCompile) compiler.tell(open);
      List<String> classes = canCompile ? compiler.order("compile", "", sources) : List.of();
      if (canCompile && classes.get(0).startsWith("error|")) {
        String[] error = classes.get(0).split("\\|");
        System.out.println(error[1] + " does not compile with " + error[4] + " at line " + error[2] + ": " + error[3]);
        return false;
      }
      child.tell(classes);
      Exam exam = new Exam(plan, child);
      exam.run(secrets);
      boolean hasPassed = new Verdicts(plan, exam).print();

      List<String> failing = new ArrayList<>(exam.methods),
        recording = new ArrayList<>(open);
      failing.removeIf(method -> !canCompile || exam.casesToSearch(method) == 0);
      recording.removeIf(line -> !line.matches("(recording|terrain|case|batch)\\|.*"));
      recording.addAll(exam.recording);
      List<String> copy = failing.isEmpty() ? List.of() : compiler.order("compile", String.join(" ", failing), sources);
      child.tell(copy);
      for (String method : copy.isEmpty() ? List.<String>of() : failing) {
        recording.add("clues|" + method);
        recording.addAll(
          child.order(
            "inquire",
            method,
            String.join(" ", exam.lastRun(method).standIns),
            "" + exam.casesToSearch(method)
          )
        );
      }
      if (source != null) for (String line : read(source).split("\r\n|\r|\n", -1)) recording.add("source|" + line);
      new Link(appUrl, recording).show(mayOpen);
      return hasPassed;
    }
  }

  /** The class on the class path, and its source: near that, or else the only one beside us below the working folder. */
  private void find() {
    String prefix = Terminal.class.getName().replaceFirst("[^.]*$", ""),
      name = plan.text("file").replace(".java", "");
    open.add("set|class|" + prefix + name);
    for (String entry : System.getProperty("java.class.path").split(File.pathSeparator)) {
      Path folder = Paths.get(entry).toAbsolutePath(),
        file = folder.resolve((prefix + name).replace('.', '/') + ".class");
      if (compiled == null && Files.isRegularFile(file)) compiled = file;
      for (int up = 0; up < 3 && folder != null; up++, folder = folder.getParent()) {
        for (String place : List.of("", "src/")) {
          Path near = folder.resolve(place + prefix.replace('.', '/') + name + ".java");
          if (source == null && isBesideUs(near)) source = near;
        }
      }
    }
    if (source != null) return;
    try (Stream<Path> files = Files.walk(Paths.get("").toAbsolutePath(), 5)) {
      Path[] found = files
        .limit(20_000)
        .filter(file -> file.endsWith(name + ".java") && isBesideUs(file))
        .toArray(Path[]::new);
      if (found.length == 1) source = found[0];
    } catch (IOException | UncheckedIOException unreadable) {
      // The verdicts need only the class.
    }
  }

  private static boolean isBesideUs(Path source) {
    return Files.isRegularFile(source) && Files.isRegularFile(source.resolveSibling("TidesCheck.java"));
  }

  /** Each Java file of the folder as "name text", with the text in base64. The compiler takes only those that are used. */
  private static String sourcesOf(Path source) throws IOException {
    StringJoiner sources = new StringJoiner("|");
    for (File file : source.getParent().toFile().listFiles()) {
      if (!file.getName().matches("\\w+\\.java") || file.getName().equals("TidesCheck.java")) continue;
      sources.add(file.getName() + " " + Base64.getEncoder().encodeToString(read(file.toPath()).getBytes(UTF_8)));
    }
    return sources.toString();
  }

  /** What is not UTF-8 was saved by an older editor on Windows. */
  private static String read(Path file) throws IOException {
    byte[] bytes = Files.readAllBytes(file);
    String text = new String(bytes, UTF_8);
    return text.contains("\ufffd") ? new String(bytes, "windows-1252") : text.replaceFirst("^\ufeff", "");
  }

  private static void delete(File file) {
    if (!Files.isSymbolicLink(file.toPath()) && file.isDirectory()) for (File inner : file.listFiles()) delete(inner);
    file.delete();
  }
}
