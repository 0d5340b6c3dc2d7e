package tides;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.util.JavacTask;
import java.io.*;
import java.net.URI;
import java.util.*;
import javax.tools.*;

/** Compiles from memory to memory, and runs nothing of the student's. It is loaded only in the compiler's process. */
final class Javac extends ForwardingJavaFileManager<JavaFileManager> {

  private static final JavaCompiler COMPILER = ToolProvider.getSystemJavaCompiler();
  private static final JavaFileManager PLATFORM = COMPILER.getStandardFileManager(null, Locale.ROOT, UTF_8);

  private final List<Diagnostic<? extends JavaFileObject>> errors = new ArrayList<>();
  private final Map<String, ByteArrayOutputStream> classes = new TreeMap<>();
  private final List<JavaFileObject> others = new ArrayList<>();
  private final String packageName;
  private final JavacTask task;

  private Javac(Plan plan, Map<String, String> textByFile, String source) throws IOException {
    super(PLATFORM);
    packageName = plan.text("class").replaceFirst("\\.?[^.]*$", "");
    textByFile.forEach((name, text) -> others.add(file(name, text)));
    List<String> options = new ArrayList<>(
      List.of("-proc:none", "-nowarn", "-XDstringConcat=inline", "-Xprefer:source")
    );
    if (Child.isPreview()) options.addAll(List.of("--enable-preview", "-source", "" + Runtime.version().feature()));
    DiagnosticListener<JavaFileObject> listener = each -> {
      if (each.getKind() == Diagnostic.Kind.ERROR) errors.add(each);
    };
    task = (JavacTask) COMPILER.getTask(
      new StringWriter(),
      this,
      listener,
      options,
      null,
      List.of(file(plan.text("file"), source))
    );
  }

  /** The order is "do|compile|methods to edit|file text|file text...". With no methods, the code is compiled as it is. */
  static void compile(Runner runner, String[] order) throws IOException {
    Plan plan = runner.plan;
    Map<String, String> textByFile = new HashMap<>();
    for (int at = 3; at < order.length; at++) {
      String[] file = order[at].split(" ", -1);
      textByFile.put(file[0], new String(Base64.getDecoder().decode(file[1]), UTF_8));
    }
    String source = textByFile.remove(plan.text("file"));
    Javac javac = new Javac(plan, textByFile, source);
    if (!order[2].isEmpty()) javac.copy(runner, textByFile, source, Plan.words(order[2]));
    else if (!javac.task.call()) runner.reply(javac.firstError());
    else if (javac.classes.containsKey(plan.text("class"))) javac.replyWithClasses(runner);
    else runner.reply(error(plan.text("file"), 0, "it has no class " + plan.text("class")));
  }

  private void replyWithClasses(Runner runner) {
    classes.forEach((name, bytes) ->
      runner.reply("bytes|" + name + "|" + Base64.getEncoder().encodeToString(bytes.toByteArray()))
    );
  }

  /** The code with hooks and sites in it, and its edits. Lines on which our sites do not compile are left as they were. */
  private void copy(Runner runner, Map<String, String> textByFile, String source, List<String> methods)
    throws IOException {
    try {
      CompilationUnitTree unit = task.parse().iterator().next();
      task.analyze();
      Set<Integer> linesLeft = new HashSet<>();
      for (int attempt = 0; attempt < 4; attempt++) {
        Rewriter rewriter = new Rewriter(
          runner.plan,
          new Code(task, unit, source),
          attempt < 3 ? methods : List.of(),
          linesLeft
        );
        Javac copy = new Javac(runner.plan, textByFile, rewriter.rewrite());
        if (copy.task.call()) {
          rewriter.edits.forEach(runner::reply);
          copy.replyWithClasses(runner);
          return;
        }
        for (Diagnostic<? extends JavaFileObject> error : copy.errors) linesLeft.add((int) error.getLineNumber());
      }
    } catch (RuntimeException unusualCode) {
      // We lose the line and the steps, and nothing else.
    }
  }

  private String firstError() throws IOException {
    if (errors.isEmpty()) throw new IOException("The compiler gave up.");
    Diagnostic<? extends JavaFileObject> first = errors.get(0);
    String message = first
      .getMessage(Locale.ROOT)
      .replaceAll("\n\\s*location:.*", "")
      .replaceAll("\\s*\n\\s*", "; ")
      .replaceAll(" +", " ");
    return error(
      first.getSource() == null ? "" : first.getSource().getName().substring(1),
      first.getLineNumber(),
      message
    );
  }

  private static String error(String file, long line, String message) {
    return (
      "error|" + file + "|" + Math.max(line, 0) + "|" + Fault.plain(message) + "|JDK " + Runtime.version().feature()
    );
  }

  private static JavaFileObject file(String name, String text) {
    return new SimpleJavaFileObject(URI.create("memory:/" + name), JavaFileObject.Kind.SOURCE) {
      @Override
      public CharSequence getCharContent(boolean ignoresErrors) {
        return text;
      }
    };
  }

  /** The student's other files stand on the class path. */
  @Override
  public Iterable<JavaFileObject> list(Location location, String name, Set<JavaFileObject.Kind> kinds, boolean isDeep)
    throws IOException {
    if (location != StandardLocation.CLASS_PATH) return super.list(location, name, kinds, isDeep);
    List<JavaFileObject> files = new ArrayList<>(name.equals(packageName) ? others : List.of());
    super.list(location, name, Set.of(JavaFileObject.Kind.CLASS), isDeep).forEach(files::add);
    return files;
  }

  @Override
  public String inferBinaryName(Location location, JavaFileObject file) {
    if (!others.contains(file)) return super.inferBinaryName(location, file);
    return (packageName.isEmpty() ? "" : packageName + ".") + file.getName().replaceAll("^/|\\.java$", "");
  }

  @Override
  public JavaFileObject getJavaFileForOutput(
    Location location,
    String name,
    JavaFileObject.Kind kind,
    FileObject sibling
  ) {
    return new SimpleJavaFileObject(URI.create("memory:/class"), kind) {
      @Override
      public OutputStream openOutputStream() {
        return classes.computeIfAbsent(name, unused -> new ByteArrayOutputStream());
      }
    };
  }
}
