package tides;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** What happens when a student runs TidesCheck: find their code, examine it, print the verdicts, open the report. */
final class Terminal {
    private Terminal() {}

    /** 0 if every method passes, 1 if not, 2 if nothing could be checked. */
    static int run(String[] args, String appUrl, String records) {
        Plan plan = new Plan();
        Key key = new Key();
        for (String line : records.split("\n")) if (!plan.read(line)) key.read(line);
        try {
            Path scratch = Files.createTempDirectory("TidesCheck");
            try {
                return check(plan, key, scratch, appUrl, !Arrays.asList(args).contains("--no-open")) ? 0 : 1;
            } finally {
                delete(scratch);
            }
        } catch (Child.CannotCheck | IOException failure) {
            System.err.println("TidesCheck could not check your code. " + failure.getMessage());
            return 2;
        }
    }

    private static boolean check(Plan plan, Key key, Path scratch, String appUrl, boolean mayOpen) throws IOException {
        List<String> folders = new ArrayList<>(), recording = new ArrayList<>();
        for (String entry : System.getProperty("java.class.path").split(File.pathSeparator)) folders.add(new File(entry).getAbsolutePath());
        String className = null;
        Path compiled = null;
        for (String name : List.of(Terminal.class.getName().replaceFirst("[^.]*$", "RisingTides"), "RisingTides", "tides.RisingTides")) {
            for (String folder : folders) {
                Path file = Paths.get(folder, name.replace('.', '/') + ".class");
                if (compiled != null || !Files.isRegularFile(file)) continue;
                compiled = file;
                className = name;
            }
        }
        if (compiled == null) throw new Child.CannotCheck("RisingTides.class was not found. Compile RisingTides.java along with this file.");

        Path source = findSource(compiled);
        if (source != null && source.toFile().lastModified() > compiled.toFile().lastModified() + 2000) {
            System.out.println("RisingTides.java has changed since it was compiled. This checks the old code: compile it again.\n");
            source = null;
        }
        try (Exam exam = new Exam(plan, className, String.join(File.pathSeparator, folders), source, scratch, recording::add)) {
            exam.run();
            Inquiry inquiry = new Inquiry(exam, key, () -> false);
            inquiry.run();
            if (source != null) {
                String text = new String(Files.readAllBytes(source), StandardCharsets.UTF_8);
                for (String line : text.split("\r\n|\r|\n", -1)) recording.add("source|" + line);
            }
            String wayToReport = new Link(appUrl, recording).show(mayOpen);
            boolean hasPassed = new Summary(exam, key, inquiry.lineByMethod).print();
            System.out.println(wayToReport);
            return hasPassed;
        }
    }

    /** Near the classes, or else the only one beside a TidesCheck.java below the folder that we were started in. */
    private static Path findSource(Path compiled) {
        Path folder = compiled.getParent();
        for (int up = 0; up < 3 && folder != null; up++, folder = folder.getParent()) {
            for (String place : List.of("src/tides", "tides", "src", "")) {
                Path source = folder.resolve(place).resolve("RisingTides.java");
                if (isBesideUs(source)) return source;
            }
        }
        try (Stream<Path> files = Files.walk(Paths.get("").toAbsolutePath(), 5)) {
            Path[] found = files.limit(20_000).filter(file -> file.endsWith("RisingTides.java") && isBesideUs(file)).toArray(Path[]::new);
            return found.length == 1 ? found[0] : null;
        } catch (IOException | UncheckedIOException unreadable) {
            return null;
        }
    }

    private static boolean isBesideUs(Path source) {
        return Files.isRegularFile(source) && Files.isRegularFile(source.resolveSibling("TidesCheck.java"));
    }

    private static void delete(Path folder) throws IOException {
        try (Stream<Path> files = Files.walk(folder)) {
            files.sorted(Comparator.reverseOrder()).forEach(file -> file.toFile().delete());
        }
    }
}
