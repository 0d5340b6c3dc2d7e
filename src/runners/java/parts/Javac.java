package tidescheck;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.util.JavacTask;
import java.io.*;
import java.net.URI;
import java.util.*;
import javax.tools.*;

/** Compiles from memory to memory, and runs nothing of the student's. */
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
    List<String> options = List.of("-proc:none", "-nowarn", "-XDstringConcat=inline", "-Xprefer:source");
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

  /** Each file is "name text", with the text in base64. With no methods to edit, the code is compiled as it is. */
  static List<String> compile(Plan plan, List<String> methods, List<String> files) throws IOException {
    Map<String, String> textByFile = new HashMap<>();
    for (String each : files) {
      String[] file = each.split(" ", -1);
      textByFile.put(file[0], new String(Base64.getDecoder().decode(file[1]), UTF_8));
    }
    String source = textByFile.remove(plan.text("file"));
    Javac javac = new Javac(plan, textByFile, source);
    if (!methods.isEmpty()) return javac.copy(plan, textByFile, source, methods);
    if (!javac.task.call()) return List.of(javac.firstError());
    if (javac.classes.containsKey(plan.text("class"))) return javac.withClasses(new ArrayList<>());
    return List.of(error(plan.text("file"), 0, "it has no class " + plan.text("class")));
  }

  private List<String> withClasses(List<String> lines) {
    classes.forEach((name, bytes) ->
      lines.add("bytes|" + name + "|" + Base64.getEncoder().encodeToString(bytes.toByteArray()))
    );
    return lines;
  }

  /** The code with hooks and sites in it, and its edits. Lines on which our sites do not compile are left as they were. */
  private List<String> copy(Plan plan, Map<String, String> textByFile, String source, List<String> methods)
    throws IOException {
    try {
      CompilationUnitTree unit = task.parse().iterator().next();
      task.analyze();
      Set<Integer> linesLeft = new HashSet<>();
      for (int attempt = 0; attempt < 4; attempt++) {
        List<String> edited = attempt < 3 ? methods : List.of();
        Rewriter rewriter = new Rewriter(plan, new Code(task, unit, source), edited, linesLeft);
        Javac copy = new Javac(plan, textByFile, rewriter.rewrite());
        if (copy.task.call()) return copy.withClasses(rewriter.edits);
        for (Diagnostic<? extends JavaFileObject> error : copy.errors) linesLeft.add((int) error.getLineNumber());
      }
    } catch (RuntimeException unusualCode) {
      // We lose the line and the steps, and nothing else.
    }
    return List.of();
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
