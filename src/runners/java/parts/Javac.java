package tides;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.util.JavacTask;
import java.io.File;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;

/** Compiles, in this process. Nothing loads this class unless the compiler's module is there. */
final class Javac implements AutoCloseable {
    private final DiagnosticCollector<JavaFileObject> messages = new DiagnosticCollector<>();
    private final StandardJavaFileManager files = ToolProvider.getSystemJavaCompiler().getStandardFileManager(null, Locale.ROOT, StandardCharsets.UTF_8);
    private final JavacTask task;

    private Javac(Path source, String text, String classPath, Path sourcePath, Path output) throws IOException {
        Files.createDirectories(output);
        JavaFileObject file = new SimpleJavaFileObject(source.toUri(), JavaFileObject.Kind.SOURCE) {
            @Override public CharSequence getCharContent(boolean ignoresErrors) {
                return text;
            }
        };
        // No annotation processor runs, so compiling runs nothing of the student's.
        List<String> options = List.of("-proc:none", "-nowarn", "-XDstringConcat=inline", "-cp", classPath, "-sourcepath", sourcePath.toString(), "-d", output.toString());
        task = (JavacTask) ToolProvider.getSystemJavaCompiler().getTask(new StringWriter(), files, messages, options, null, List.of(file));
    }

    private List<Diagnostic<? extends JavaFileObject>> errors() {
        List<Diagnostic<? extends JavaFileObject>> errors = new ArrayList<>(messages.getDiagnostics());
        errors.removeIf(each -> each.getKind() != Diagnostic.Kind.ERROR);
        return errors;
    }

    static String read(Path source) throws IOException {
        return new String(Files.readAllBytes(source), StandardCharsets.UTF_8);
    }

    /** Null if it compiles, or else the first error as "file|line|message". */
    static String compile(Path source, Path sourcePath, Path output) throws IOException {
        try (Javac javac = new Javac(source, read(source), output.toString(), sourcePath, output)) {
            if (javac.task.call()) return null;
            if (javac.errors().isEmpty()) return "RisingTides.java|0|the compiler gave up";
            Diagnostic<? extends JavaFileObject> error = javac.errors().get(0);
            String file = error.getSource() == null ? "" : new File(error.getSource().getName()).getName();
            String message = error.getMessage(Locale.ROOT).replaceAll("\n\\s*location:.*", "").replaceAll("\\s*\n\\s*", "; ").replaceAll(" +", " ");
            return Fault.plain(file) + "|" + Math.max(error.getLineNumber(), 0) + "|" + Fault.plain(message);
        }
    }

    /** Null if no copy compiles. Lines on which our sites do not compile are left as they were. */
    static Copy copy(Path source, String classFolders, Path output, List<String> methodsToEdit, Child child) {
        try (Javac original = new Javac(source, read(source), classFolders, output, output)) {
            CompilationUnitTree unit = original.task.parse().iterator().next();
            original.task.analyze();
            if (!original.errors().isEmpty()) return null;
            String classPath = classFolders + File.pathSeparator + System.getProperty("java.class.path");
            Set<Integer> linesLeft = new HashSet<>();
            for (int attempt = 0; attempt < 4; attempt++) {
                Rewriter rewriter = new Rewriter(new Code(original.task, unit, read(source)), attempt < 3 ? methodsToEdit : List.of(), linesLeft);
                try (Javac javac = new Javac(source, rewriter.rewrite(), classPath, output, output)) {
                    if (javac.task.call()) {
                        Copy copy = new Copy();
                        copy.edits.addAll(rewriter.edits());
                        copy.methodsEdited = methodsToEdit;
                        copy.child = child;
                        return copy;
                    }
                    for (Diagnostic<? extends JavaFileObject> error : javac.errors()) linesLeft.add((int) error.getLineNumber());
                }
            }
        } catch (IOException | RuntimeException unusualCode) {
            // We lose the line and the steps, and nothing else.
        }
        return null;
    }

    @Override public void close() throws IOException {
        files.close();
    }
}
