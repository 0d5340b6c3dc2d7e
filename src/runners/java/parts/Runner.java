package tides;

import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.InvocationTargetException;
import java.nio.charset.StandardCharsets;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;

/** The second Java, in which the student's code runs. It is told the cases, and never their answers. */
final class Runner extends Thread {
    /** Half of Java's usual stack: what overflows this on our coast overflows that on a real one. */
    private static final int STACK_BYTES = 512 * 1024;

    private final BlockingQueue<String> orders = new LinkedBlockingQueue<>();
    private final OutputStream replies = new FileOutputStream(FileDescriptor.out);
    private final Plan plan = new Plan();
    /** Starts each reply, to tell it from anything that the student's code prints. */
    private final String mark;
    private final String className;
    private final String[] folders;
    private Student student;
    private volatile String printedAt = "";

    private Runner(String mark, String className, String[] folders) {
        super(null, null, "student", STACK_BYTES);
        this.mark = mark;
        this.className = className;
        this.folders = folders;
    }

    public static void main(String[] args) {
        try {
            BufferedReader input = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
            Runner runner = new Runner(input.readLine(), input.readLine(), input.readLine().split(File.pathSeparator));
            runner.seal();
            runner.start();
            for (String order = input.readLine(); order != null; order = input.readLine()) {
                if (order.equals("where")) runner.reply("?" + runner.where(runner.getState() == State.RUNNABLE ? "endless" : "waits"));
                else runner.orders.add(order);
            }
        } catch (IOException | OutOfMemoryError gone) {
            // The heap is shared, so it can run out on this thread first.
        } finally {
            // The input ends when the first Java does, so nothing is left running.
            Runtime.getRuntime().halt(1);
        }
    }

    private String where(String kind) {
        return Fault.of(kind, getStackTrace(), "");
    }

    /** Throws away what is printed, and notes where that or System.exit happens. */
    private void seal() {
        PrintStream nowhere = new PrintStream(new OutputStream() {
            @Override public void write(int b) {
                if (printedAt.isEmpty()) printedAt = String.valueOf(Fault.line(where("printed")));
            }

            @Override public void write(byte[] bytes, int from, int count) {
                write(0);
            }
        });
        System.setOut(nowhere);
        System.setErr(nowhere);
        System.setIn(new ByteArrayInputStream(new byte[0]));
        Runtime.getRuntime().addShutdownHook(new Thread() {
            @Override public void run() {
                reply(where("exit"));
                Runtime.getRuntime().halt(1);
            }
        });
    }

    private void reply(String text) {
        try {
            synchronized (replies) {
                replies.write(("\n" + mark + text + "\n").getBytes(StandardCharsets.ISO_8859_1));
            }
        } catch (IOException gone) {
            Runtime.getRuntime().halt(1);
        }
    }

    @Override public void run() {
        reply("ready");
        while (true) {
            try {
                String order = orders.take();
                if (!plan.read(order)) reply(obey(order.split("\\|", 4)));
            } catch (InterruptedException byTheStudent) {
                // Nothing of ours interrupts this thread.
            }
        }
    }

    /** An order is "how|method|case|edits". */
    private String obey(String[] order) {
        String how = order[0];
        if (how.equals("printed")) return printedAt;
        try {
            boolean isFresh = how.equals("alone") || order.length > 3 && order[3].startsWith("^");
            Student asked = student == null || isFresh ? new Student(className, folders) : student;
            if (!isFresh) student = asked;
            if (how.equals("describe")) return asked.describe();

            Plan.Case each = plan.cases.get(Integer.parseInt(order[2]));
            Probe.begin(how, order[1], each, order[3].replace("^", ""));
            String answer;
            try {
                answer = asked.answer(order[1], each, how.equals("again"), how.equals("whole"));
            } catch (InvocationTargetException | ExceptionInInitializerError thrown) {
                answer = how.equals("try") ? Fault.of("crash", "") : describe(thrown.getCause() == null ? thrown : thrown.getCause());
            }
            return Probe.end(answer);
        } catch (Throwable thrown) {
            return describe(thrown);
        }
    }

    private static String describe(Throwable thrown) {
        if (thrown instanceof Probe.Endless) return "!endless " + Probe.endlessLine() + " - ";
        if (thrown instanceof OutOfMemoryError) return Fault.of("memory", thrown.getStackTrace(), "");
        if (thrown instanceof StackOverflowError) return Fault.of("overflow", thrown.getStackTrace(), "StackOverflowError");
        String name = thrown.getClass().getSimpleName();
        try {
            // Java's own words for a null name variables by their slots, which helps no one.
            boolean hasWords = thrown.getMessage() != null && !(thrown instanceof NullPointerException);
            return Fault.of("crash", thrown.getStackTrace(), hasWords ? name + ": " + thrown.getMessage() : name);
        } catch (Throwable again) {
            return Fault.of("crash", name);
        }
    }
}
