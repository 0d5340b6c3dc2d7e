package tides;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;

/** Starts a Runner, puts questions to it, and ends it when a call uses too much processor time. */
final class Child implements AutoCloseable {
    /** Processor time for one call on a small terrain, where a right one takes microseconds. */
    static final double SMALL_SECONDS = 1;
    /** All the calls of one batch may take this many times as long as one. */
    private static final int BATCH_FACTOR = 15;
    /** What starting a Java takes on an ordinary computer. On a slower one, every limit grows in proportion. */
    private static final double USUAL_START_SECONDS = 0.12;
    private static final int POLL_MS = 25, POLLS_PER_LOOK = 8;
    /** Five seconds of being seen asleep; a minute of using no processor at all. */
    private static final int LOOKS_ASLEEP = 25, POLLS_IDLE = 2400;
    private static final String ENDED = "\n";

    private final Plan plan;
    private final String className, folders;
    private final File workFolder;
    private final int heapMegabytes;
    private Process process;
    private BlockingQueue<String> replies;
    private double pace;
    /** Where the code first printed: a line, 0 if that is unknown, or empty if it never did. */
    String printedAt = "";

    /** We could not check at all, through no fault in the student's methods. */
    static final class CannotCheck extends RuntimeException {
        private static final long serialVersionUID = 1;

        CannotCheck(String why) {
            super(why);
        }
    }

    Child(Plan plan, String className, String folders, File workFolder) {
        this.plan = plan;
        this.className = className;
        this.folders = folders;
        this.workFolder = workFolder;
        int cells = 0;
        for (Plan.Case each : plan.cases) cells = Math.max(cells, each.cells());
        heapMegabytes = 256 + cells / 8000;
    }

    static String order(String how, String method, Plan.Case asked, String edits) {
        return how + "|" + method + "|" + asked.id + "|" + edits;
    }

    String ask(String order, double seconds) {
        return ask(List.of(order), seconds).get(0);
    }

    /** The replies in order. They stop after a fault that ended the Runner. The next question starts a new one. */
    List<String> ask(List<String> orders, double seconds) {
        List<String> answers = new ArrayList<>();
        if (orders.isEmpty()) return answers;
        try {
            if (process == null) start();
            send(String.join("\n", orders));
            Watch watch = new Watch(seconds * pace);
            while (answers.size() < orders.size() && process != null) answers.add(watch.next());
            return answers;
        } catch (IOException | InterruptedException failure) {
            throw new CannotCheck("A second Java could not be started to run the code in: " + failure.getMessage());
        }
    }

    void notePrinting() {
        if (process == null || !printedAt.isEmpty()) return;
        String line = ask("printed", SMALL_SECONDS);
        if (line.matches("\\d{1,9}")) printedAt = line;
    }

    /** The processor time that the Runner has used, in an ordinary computer's seconds. */
    double spent() {
        return process == null ? 0 : processorSeconds() / pace;
    }

    private double processorSeconds() {
        return process.info().totalCpuDuration().orElse(Duration.ZERO).toNanos() / 1e9;
    }

    private final class Watch {
        private final double limit;
        private double batchStart = -1;
        private int looksAsleep;

        Watch(double limit) {
            this.limit = limit;
        }

        String next() throws InterruptedException {
            double start = -1, last = -1;
            String place = Fault.of("endless", "");
            boolean isOver = false;
            for (int polls = 1, idle = 0; ; polls++) {
                String reply = replies.poll(POLL_MS, TimeUnit.MILLISECONDS);
                if (ENDED.equals(reply)) return end(isOver ? Fault.as("endless", place) : Fault.of("exit", ""));
                if (reply != null && !reply.startsWith("?")) return Fault.kind(reply).matches("exit|memory") ? end(reply) : reply;
                if (reply != null) {
                    place = reply.substring(1);
                    if (isOver) return end(Fault.as("endless", place));
                    if (Fault.kind(place).equals("waits") && ++looksAsleep > LOOKS_ASLEEP) return end(place);
                    continue;
                }

                double now = processorSeconds();
                if (start < 0) start = now;
                if (batchStart < 0) batchStart = now;
                idle = now == last ? idle + 1 : 0;
                last = now;
                if (idle > POLLS_IDLE) return end(Fault.as("waits", place));
                // A Runner that is too busy to say where it is gets half a second more.
                if (isOver && now - start > limit + 0.5) return end(Fault.as("endless", place));
                boolean wasOver = isOver;
                isOver = now - start > limit || now - batchStart > BATCH_FACTOR * Math.max(limit, SMALL_SECONDS);
                if (isOver != wasOver || polls % POLLS_PER_LOOK == 0) send("where");
            }
        }

        private String end(String fault) {
            close();
            return fault;
        }
    }

    private void start() throws IOException, InterruptedException {
        List<String> classPath = new ArrayList<>();
        for (String entry : System.getProperty("java.class.path").split(File.pathSeparator)) classPath.add(new File(entry).getAbsolutePath());
        process = new ProcessBuilder(new File(System.getProperty("java.home"), "bin/java").getPath(),
                "-XX:+IgnoreUnrecognizedVMOptions", "-Xmx" + heapMegabytes + "m", "-Xms64m", "-XX:+UseSerialGC",
                "-XX:TieredStopAtLevel=1", "-XX:-DontCompileHugeMethods", "-XX:-UsePerfData", "-Djava.awt.headless=true",
                "-cp", String.join(File.pathSeparator, classPath), Runner.class.getName())
                .directory(workFolder).redirectErrorStream(true).start();
        String mark = UUID.randomUUID().toString().substring(0, 13);
        StringBuffer noise = new StringBuffer();
        replies = listen(process.getInputStream(), mark, noise);
        send(String.join("\n", mark, className, folders));
        if (!"ready".equals(replies.poll(2, TimeUnit.MINUTES))) {
            close();
            throw new IOException(noise.toString().trim());
        }
        pace = Math.max(1, processorSeconds() / USUAL_START_SECONDS);
        send(String.join("\n", plan.lines));
    }

    private BlockingQueue<String> listen(InputStream output, String mark, StringBuffer noise) {
        BlockingQueue<String> heard = new LinkedBlockingQueue<>();
        long longestReply = heapMegabytes * 20_000L;
        Thread listener = new Thread(() -> {
            StringBuilder line = new StringBuilder();
            byte[] bytes = new byte[1 << 16];
            try (InputStream stream = output) {
                for (int count = stream.read(bytes); count >= 0; count = stream.read(bytes)) {
                    for (int at = 0; at < count; at++) {
                        if (bytes[at] != '\n') {
                            if (line.length() < longestReply) line.append((char) (bytes[at] & 0xff));
                            continue;
                        }
                        if (line.length() >= mark.length() && line.substring(0, mark.length()).equals(mark)) heard.add(line.substring(mark.length()));
                        else if (noise.length() < 1000) noise.append(line).append('\n');
                        line.setLength(0);
                    }
                }
            } catch (IOException closed) {
                // The Runner was ended, and what it said before that stands.
            }
            heard.add(ENDED);
        });
        listener.setDaemon(true);
        listener.start();
        return heard;
    }

    private void send(String text) {
        try {
            OutputStream input = process.getOutputStream();
            input.write((text + "\n").getBytes(StandardCharsets.UTF_8));
            input.flush();
        } catch (IOException ended) {
            // The listener tells of that.
        }
    }

    @Override public void close() {
        if (process == null) return;
        process.descendants().forEach(ProcessHandle::destroyForcibly);
        process.destroyForcibly();
        process = null;
    }
}
