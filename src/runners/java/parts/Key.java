package tides;

import java.util.HashMap;
import java.util.Map;

/** The recorded right answers. They stay in the first Java, which runs none of the student's code. */
final class Key {
    private final Map<String, String[]> answersByQuestion = new HashMap<>();
    String course;

    /** Reads "right|course|method|answer|answer...". */
    void read(String line) {
        String[] field = line.split("\\|", 4);
        answersByQuestion.put(field[1] + " " + field[2], field[3].split("\\|"));
    }

    boolean isEmpty() {
        return answersByQuestion.isEmpty();
    }

    String answer(String method, Plan.Case asked) {
        return answersByQuestion.get(course + " " + method)[asked.id];
    }

    /** 0 for the right answer, and more the further from it: a fault is further than any answer. */
    int distance(String method, Plan.Case asked, String given) {
        String right = answer(method, asked);
        if (given.equals(right)) return 0;
        if (given.isEmpty() || Fault.is(given)) return 3;
        if (method.equals(Plan.FLOOD) || method.equals("isFlooded")) return 1;
        try {
            double[] theirs = Plan.numbers(given), ours = Plan.numbers(right);
            if (theirs.length != ours.length) return 3;
            double slack = method.equals("heightAboveWater") ? 1e-9 : 0;
            int wrong = 0;
            for (int at = 0; at < ours.length; at++) if (!(Math.abs(theirs[at] - ours[at]) <= slack)) wrong++;
            return wrong;
        } catch (NumberFormatException noNumber) {
            return 3;
        }
    }
}
