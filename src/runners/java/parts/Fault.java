package tides;

/** What happened in place of an answer, as text: "!kind line calls words". */
final class Fault {
    private Fault() {}

    static String of(String kind, String words) {
        return "!" + kind + " 0 - " + plain(words);
    }

    /** With the innermost line of the student's file, and the assignment's methods that were running. */
    static String of(String kind, StackTraceElement[] stack, String words) {
        int line = 0;
        StringBuilder calls = new StringBuilder();
        for (StackTraceElement frame : stack) {
            if (!"RisingTides.java".equals(frame.getFileName())) continue;
            if (line <= 0) line = frame.getLineNumber();
            String call = frame.getMethodName() + ":";
            if (!Plan.METHODS.contains(frame.getMethodName()) || calls.indexOf(call) >= 0) continue;
            calls.insert(0, call + frame.getLineNumber() + (calls.length() > 0 ? "," : ""));
        }
        return "!" + kind + " " + Math.max(line, 0) + " " + (calls.length() > 0 ? calls : "-") + " " + plain(words);
    }

    static boolean is(String answer) {
        return answer.startsWith("!");
    }

    /** Empty for an answer. */
    static String kind(String answer) {
        return is(answer) ? answer.substring(1, answer.indexOf(' ')) : "";
    }

    static String as(String kind, String fault) {
        return "!" + kind + fault.substring(fault.indexOf(' '));
    }

    static int line(String fault) {
        return Integer.parseInt(fault.split(" ", 4)[1]);
    }

    static boolean isWithin(String fault, String method) {
        return is(fault) && fault.split(" ", 4)[2].contains(method + ":");
    }

    static String words(String fault) {
        return fault.split(" ", 4)[3];
    }

    /** Whether it cost us the Java that ran it, and so is too dear to meet again and again. */
    static boolean isCostly(String answer) {
        String kind = kind(answer);
        return kind.equals("endless") || kind.equals("memory") || kind.equals("waits") || kind.equals("exit");
    }

    static String plain(String words) {
        return words.substring(0, Math.min(words.length(), 200)).replaceAll("[^ -{}~]+", " ").trim();
    }
}
