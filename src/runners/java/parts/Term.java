package tidescheck;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.util.Collection;

/**
 * A small expression over the student's variables, operator first: "+ @ =1" is the original value plus one, and
 * "[] $row $i" is row[i].
 * Trying an edit this way needs no more compiling.
 */
final class Term {

  private final String[] words;
  /** For each word that is a number or a variable, its value or its place among the hook's, once it is known. */
  private final Number[] known;
  private final int hook;
  private Object original;
  private int next;

  Term(String text, int hook) {
    words = text.split(" ");
    known = new Number[words.length];
    this.hook = hook;
  }

  /** "and X @" and "or X @" stop at X, as Java's operators do. */
  boolean needsOriginal() {
    if (words[0].equals("and") || words[0].equals("or")) {
      next = 1;
      return holds() == words[0].equals("and");
    }
    for (String word : words) if (word.equals("@")) return true;
    return false;
  }

  Object value(Object original) {
    this.original = original;
    next = 0;
    return read();
  }

  /** An added test that looks off the grid is false. */
  private boolean holds() {
    try {
      return (Boolean) read();
    } catch (IndexOutOfBoundsException | NullPointerException offTheGrid) {
      return false;
    }
  }

  private double number() {
    return ((Number) read()).doubleValue();
  }

  private Object read() {
    String word = words[next++];
    switch (word) {
      case "@":
        return original;
      case "true":
        return true;
      case "false":
        return false;
      case "and":
        return holds() && (Boolean) original;
      case "or":
        return holds() || (Boolean) original;
      case "!":
        return !((Boolean) read());
      case "+":
        return number() + number();
      case "-":
        return number() - number();
      case "<":
        return number() < number();
      case "<=":
        return number() <= number();
      case "[]":
        return Array.get(read(), (int) number());
      case ".length":
        return Array.getLength(read());
      case ".size":
        return ((Collection<?>) read()).size();
      case ".row":
      case ".col":
        return field(read(), word.substring(1));
      default:
        boolean isNumber = word.startsWith("=");
        if (known[next - 1] == null) known[next - 1] = isNumber
          ? Double.parseDouble(word.substring(1))
          : Probe.placeOf(hook, word.substring(1));
        return isNumber ? known[next - 1] : Probe.variable(hook, known[next - 1].intValue());
    }
  }

  static int field(Object location, String name) {
    try {
      Field field = location.getClass().getDeclaredField(name);
      field.setAccessible(true);
      return field.getInt(location);
    } catch (ReflectiveOperationException noLocation) {
      throw new IllegalArgumentException(noLocation);
    }
  }
}
