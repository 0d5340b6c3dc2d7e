package tidescheck;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.*;
import java.nio.file.*;
import java.util.*;
import java.util.stream.*;

/** What happens when a student runs TidesCheck: find their code, examine it, print the verdicts, open the report. */
final class Terminal {

  private final Plan plan = new Plan();
  private final List<String> open, secrets;
  private Path source;
  private boolean hasClass;

  private Terminal(String open, String secrets) {
    this.open = new ArrayList<>(List.of(open.split("\n")));
    this.secrets = List.of(secrets.split("\n"));
    this.open.forEach(plan::read);
    this.secrets.forEach(plan::read);
  }

  /** TidesCheck gives its name and its arguments, and as input the link's start and the plan's two parts. */
  public static void main(String[] args) {
    try {
      String[] texts = new String(System.in.readAllBytes(), UTF_8).split("\f");
      Terminal terminal = new Terminal(texts[1], texts[2]);
      terminal.find(args[0].replaceFirst("[^.]*$", ""));
      System.exit(terminal.check(texts[0], !List.of(args).contains("--no-open")) ? 0 : 1);
    } catch (IOException failure) {
      System.err.println("TidesCheck could not check your code. " + failure.getMessage());
      System.exit(2);
    }
  }

  private boolean check(String appUrl, boolean mayOpen) throws IOException {
    if (source == null && !hasClass) throw new IOException("Put this file beside " + plan.text("file") + ".");
    File folder = Files.createTempDirectory("TidesCheck").toFile();
    Runtime.getRuntime().addShutdownHook(new Thread(() -> delete(folder)));
    try (Child child = new Child(plan, folder)) {
      child.tell(open);
      child.tell(List.of("prepare"));
      // The class files may be older than the source, so it is compiled again.
      List<String> classes = compile(List.of());
      if (!classes.isEmpty() && classes.get(0).startsWith("error|")) {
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
      failing.removeIf(method -> exam.casesToSearch(method) == 0);
      recording.removeIf(line -> !line.matches("(recording|terrain|case|batch)\\|.*"));
      recording.addAll(exam.recording);
      List<String> copy = failing.isEmpty() ? List.of() : compile(failing);
      child.tell(copy);
      for (String method : copy.isEmpty() ? List.<String>of() : failing) {
        String standIns = String.join(" ", exam.lastRun(method).standIns);
        recording.add("clues|" + method);
        recording.addAll(child.order("inquire", method, standIns, "" + exam.casesToSearch(method)));
      }
      if (source != null) for (String line : read(source).split("\r\n|\r|\n", -1)) recording.add("source|" + line);
      new Link(appUrl, recording).show(mayOpen);
      return hasPassed;
    }
  }

  /** The compiler is given each Java file of the folder, and takes those that are used. */
  private List<String> compile(List<String> methodsToEdit) throws IOException {
    if (source == null) return List.of();
    List<String> files = new ArrayList<>();
    for (File file : source.getParent().toFile().listFiles()) {
      if (!file.getName().matches("\\w+\\.java") || file.getName().equals("TidesCheck.java")) continue;
      files.add(file.getName() + " " + Base64.getEncoder().encodeToString(read(file.toPath()).getBytes(UTF_8)));
    }
    return Javac.compile(plan, methodsToEdit, files);
  }

  /** The class on the class path, and its source: near that, or else the only one beside us below the working folder. */
  private void find(String prefix) {
    String name = plan.text("file").replace(".java", "");
    open.add("set|class|" + prefix + name);
    plan.read(open.get(open.size() - 1));
    for (String entry : System.getProperty("java.class.path").split(File.pathSeparator)) {
      Path folder = Paths.get(entry).toAbsolutePath(),
        file = folder.resolve((prefix + name).replace('.', '/') + ".class");
      hasClass |= Files.isRegularFile(file);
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
