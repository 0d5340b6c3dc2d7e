package tidescheck;

import com.sun.source.tree.*;
import java.util.*;

/** The variables that surely have a value at one place in the code, and the Terms that can be made of them. */
final class Scope {

  final Map<String, String> typeByName = new LinkedHashMap<>();
  /** Locals that are declared, but may have no value yet. */
  final Map<String, String> unsetTypeByName = new LinkedHashMap<>();

  final Set<String> fields = new HashSet<>();

  Scope copy() {
    Scope copy = new Scope();
    copy.fields.addAll(fields);
    copy.typeByName.putAll(typeByName);
    copy.unsetTypeByName.putAll(unsetTypeByName);
    return copy;
  }

  void declare(String name, String type, boolean hasValue) {
    fields.remove(name);
    typeByName.remove(name);
    unsetTypeByName.remove(name);
    (hasValue ? typeByName : unsetTypeByName).put(name, type);
  }

  /** The names, as Probe takes them. */
  String labels() {
    StringJoiner labels = new StringJoiner(" ");
    for (String name : typeByName.keySet()) labels.add((fields.contains(name) ? "~" : "") + name);
    return labels.toString();
  }

  List<String> named(String type) {
    List<String> names = new ArrayList<>();
    for (String name : typeByName.keySet()) if (typeByName.get(name).equals(type)) names.add(name);
    return names;
  }

  static boolean isLocation(String type) {
    return type.endsWith("GridLocation");
  }

  static boolean isCollection(String type) {
    return type.matches("java\\.util\\.\\w*(List|Set|Queue|Deque|Stack)(<.*>)?");
  }

  /** The lengths of the grids: the rows, and the columns. */
  List<String> sides() {
    List<String> sides = new ArrayList<>();
    for (String type : List.of("double[][]", "boolean[][]", "int[][]", "char[][]")) {
      for (String name : named(type))
        if (sides.isEmpty()) sides.addAll(List.of(".length $" + name, ".length [] $" + name + " =0"));
    }
    return sides;
  }

  /** The whole numbers at hand, other than variables. */
  List<String> measures() {
    List<String> terms = sides();
    typeByName.forEach((name, type) -> {
      if (isLocation(type)) terms.addAll(List.of(".row $" + name, ".col $" + name));
      else if (isCollection(type)) terms.add(".size $" + name);
      else if (type.endsWith("[]") && !type.matches("(double|boolean)\\[]\\[]")) terms.add(".length $" + name);
    });
    return terms;
  }

  /** Rows with their columns: those that the method uses anywhere, and those that the variables suggest. */
  Set<List<String>> places(List<List<Tree>> pairsUsed) {
    Set<List<String>> places = new LinkedHashSet<>();
    for (List<Tree> pair : pairsUsed) {
      String row = termOf(pair.get(0)),
        col = termOf(pair.get(1));
      if (row != null && col != null) places.add(List.of(row, col));
    }
    List<String> wholes = named("int");
    for (int at = 1; at < wholes.size(); at++) places.add(List.of("$" + wholes.get(at - 1), "$" + wholes.get(at)));
    typeByName.forEach((name, type) -> {
      if (isLocation(type)) places.add(List.of(".row $" + name, ".col $" + name));
    });
    return places;
  }

  /** Every grid of this type, at each of the places. */
  List<String> cells(String gridType, Set<List<String>> places) {
    List<String> terms = new ArrayList<>();
    for (String grid : named(gridType))
      for (List<String> place : places) terms.add("[] [] $" + grid + " " + place.get(0) + " " + place.get(1));
    return terms;
  }

  /** Each test that could be added here, and its opposite. */
  List<String> tests(Set<List<String>> places) {
    Set<String> tests = new LinkedHashSet<>(cells("boolean[][]", places));
    for (String name : named("boolean")) tests.add("$" + name);
    for (String cell : cells("double[][]", places))
      for (String name : named("double")) tests.add("<= " + cell + " $" + name);
    for (List<String> place : places) {
      for (int axis = 0; axis < sides().size(); axis++) {
        if (!place.get(axis).startsWith("=")) tests.addAll(
          List.of("<= =0 " + place.get(axis), "< " + place.get(axis) + " " + sides().get(axis))
        );
      }
    }
    List<String> both = new ArrayList<>(tests);
    for (String test : tests) both.add("! " + test);
    return both;
  }

  /** Null if it is not that simple, or uses a variable that is not here. */
  String termOf(Tree written) {
    Tree tree = Code.bare(written);
    switch (tree.getKind()) {
      case INT_LITERAL:
        return "=" + ((LiteralTree) tree).getValue();
      case IDENTIFIER:
        String name = ((IdentifierTree) tree).getName().toString();
        return typeByName.containsKey(name) ? "$" + name : null;
      case MEMBER_SELECT:
        MemberSelectTree select = (MemberSelectTree) tree;
        String member = select.getIdentifier().toString();
        return member.matches("row|col|length") ? joined("." + member, select.getExpression()) : null;
      case ARRAY_ACCESS:
        return joined("[]", ((ArrayAccessTree) tree).getExpression(), ((ArrayAccessTree) tree).getIndex());
      case PLUS:
      case MINUS:
        return joined(
          tree.getKind() == Tree.Kind.PLUS ? "+" : "-",
          ((BinaryTree) tree).getLeftOperand(),
          ((BinaryTree) tree).getRightOperand()
        );
      default:
        return null;
    }
  }

  private String joined(String operator, Tree... operands) {
    StringBuilder term = new StringBuilder(operator);
    for (Tree operand : operands) {
      String part = termOf(operand);
      if (part == null) return null;
      term.append(' ').append(part);
    }
    return term.toString();
  }
}
