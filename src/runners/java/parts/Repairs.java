package tidescheck;

import com.sun.source.tree.*;
import java.util.*;
import java.util.regex.*;
import javax.lang.model.element.Element;
import javax.lang.model.element.VariableElement;

/** Puts sites round one expression or statement. The edits of an expression are the plan's rules: see edit-rules.ts. */
final class Repairs {

  private static final Pattern HOLE = Pattern.compile("\\{([a-z]+( [a-z]+)?)}"),
    PART = Pattern.compile("#\\d");

  private final Rewriter at;
  private final Code code;
  private final Scope scope;
  private final Tree tree, parent, context;

  Repairs(Rewriter at, Tree tree) {
    this.at = at;
    this.tree = tree;
    code = at.code;
    scope = at.scope;
    parent = at.parents.peek();
    context = at.parents
      .stream()
      .filter(each -> !(each instanceof ParenthesizedTree))
      .findFirst()
      .orElse(null);
  }

  /** Text that can skip the statement, or the rest of its loop's turn. */
  String beforeStatement(boolean isInLoop, boolean isDirectlyInLoop) {
    if (!at.canEdit(tree)) return "";
    String text = "";
    if (isDirectlyInLoop) {
      // Mostly so that a missing test, which could go in many places, is pinned on none of them.
      Object turn = new Object();
      for (String test : fillings("test")) at.add(turn, "or " + test + " @", tree, "newTest", "");
      text += "if($.skips(" + at.siteOf(turn) + "))continue;";
    }
    int site = at.siteOf(tree);
    if (isInLoop && (tree instanceof BreakTree || tree instanceof ContinueTree || tree instanceof ReturnTree)) {
      at.add(tree, "#1", tree, "common", "");
      text += "if($.choice(" + site + ")==1)" + (tree instanceof ContinueTree ? "break;" : "continue;");
    } else if (
      !(tree instanceof ExpressionStatementTree) || isFirstAssignment(((ExpressionStatementTree) tree).getExpression())
    ) {
      return text;
    }
    at.add(tree, "false", tree, "removal", "");
    for (String test : fillings("test")) at.add(tree, "or " + test + " @", tree, "guard", "");
    String[] addition = code.text(tree).split("\\.add\\(", 2);
    if (addition.length < 2 || !Scope.isCollection(scope.typeByName.getOrDefault(addition[0], ""))) return (
      text + "if(!$.skips(" + site + "))"
    );
    at.add(tree, "#1", tree, "guard", "");
    return (
      text +
      "if(!$.skips(" +
      site +
      ")&&!($.choice(" +
      site +
      ")==1&&" +
      addition[0] +
      ".contains(" +
      addition[1].replaceFirst(";$", "") +
      "))"
    );
  }

  /** Text to follow a body, which turns a while into an if, an if into a while, or an "else if" into an if. */
  String afterBody() {
    Tree blamed = parent;
    String text = parent instanceof WhileLoopTree && !at.isEndless(parent) ? "break;" : null,
      body = code.text(tree);
    if (parent instanceof IfTree && tree == ((IfTree) parent).getThenStatement()) {
      StatementTree other = ((IfTree) parent).getElseStatement();
      if (other instanceof IfTree && code.text(other).length() < 1500) text = code.text((blamed = other));
      if (other == null && body.matches("[^;]*=[^;]*;\\s*}?") && !body.matches(".*\\b(if|for|return)\\b.*")) {
        text = "while(!$.step(0,0)&&" + code.text(((IfTree) parent).getCondition()) + ")" + body;
      }
    }
    if (text == null || !at.canEdit(parent)) return "";
    at.add(this, "#1", blamed, "common", "");
    return "if($.choice(" + at.siteOf(this) + ")==1){" + text + "}";
  }

  private boolean isFirstAssignment(Tree expression) {
    if (!(expression instanceof AssignmentTree)) return false;
    Tree target = ((AssignmentTree) expression).getVariable();
    return (
      !(target instanceof ArrayAccessTree) &&
      (at.place.owner.startsWith("<") || scope.unsetTypeByName.containsKey(code.text(target)))
    );
  }

  /** The expression as it is to be written, with "%" for the student's own text. */
  String wrapping() {
    String text = "%";
    if (at.canEdit(tree)) {
      for (List<Tree> pair : code.pairsIn(tree)) editPair(pair);
      if (parent instanceof ExpressionStatementTree) text = isFirstAssignment(tree)
        ? text
        : choices(" $.drop(", "statement", text);
      else if (isValue()) text = wrapValue(code.type(tree));
    }
    if (
      !(parent instanceof MethodInvocationTree) ||
      !code.text(((MethodInvocationTree) parent).getMethodSelect()).endsWith("union")
    ) return text;
    List<? extends Tree> arguments = ((MethodInvocationTree) parent).getArguments();
    boolean isJoined = arguments.size() == 2 && arguments.contains(tree) && Scope.isLocation(code.type(tree));
    return isJoined ? " $.joins(" + arguments.indexOf(tree) + "," + text + ")" : text;
  }

  private boolean isValue() {
    boolean isTarget =
      (parent instanceof AssignmentTree || parent instanceof CompoundAssignmentTree) &&
      code.start(parent) == code.start(tree);
    if (
      isTarget ||
      parent.getKind().name().endsWith("CREMENT") ||
      tree instanceof ParenthesizedTree ||
      code.type(tree).equals("void")
    ) return false;
    if (
      parent instanceof MethodInvocationTree && tree == ((MethodInvocationTree) parent).getMethodSelect()
    ) return false;
    if (Rewriter.conditionOf(context) != null && at.isEndless(context)) return false;
    if (!(tree instanceof IdentifierTree || tree instanceof MemberSelectTree)) return true;
    Element element = code.element(tree);
    return element instanceof VariableElement && !element.getSimpleName().toString().matches("this|super|class");
  }

  private String wrapValue(String type) {
    String text = "%";
    if (tree instanceof NewArrayTree) {
      List<? extends Tree> parts = ((NewArrayTree) tree).getInitializers();
      if (
        parts == null || context instanceof NewArrayTree || !type.matches("double\\[]|int\\[]\\[]") || parts.size() > 9
      ) return text;
      if (!code.text(tree).startsWith("new")) text = " new " + type + text;
      for (int choice = 0; type.equals("int[][]") && choice < 9 * (parts.size() + 1); choice++) {
        at.add(tree, "#" + (choice + 1), choice / 9 == parts.size() ? tree : parts.get(choice / 9), "fair", "");
      }
      if (type.equals("int[][]")) return " $.table(" + at.siteOf(tree) + "," + text + ")";
    }
    // An operator that changes nothing spares javac a trial of each nested "?:", which doubles its work at each level.
    String opening = type.equals("boolean") ? " !!(" : type.matches("int|double") ? " +(" : " (";
    if (!opening.equals(" (")) {
      text =
        " $.value(" +
        at.siteOf(tree) +
        "," +
        opening +
        "$.skips(" +
        at.siteOf(tree) +
        ")?" +
        (type.equals("boolean") ? "false" : "0") +
        ":(%)))";
    }
    boolean allowsFraction = code.allowsFraction(tree, context, at.place.returnType);
    Element element = code.element(tree);
    boolean isConstant =
      tree instanceof LiteralTree ||
      (tree instanceof MemberSelectTree && ((VariableElement) element).getConstantValue() != null);
    text = choices(
      opening,
      context.getKind() + (allowsFraction ? " fraction" : "") + (isConstant ? " constant" : ""),
      text
    );

    // A variable that was given a rounded value is mended where it is used, and blamed where it was given it.
    VariableTree rounded = at.place.roundedByElement.get(element);
    if (rounded == null || !allowsFraction || at.place.assigned.contains(code.text(tree))) return text;
    at.add(rounded, "#1", rounded, "usual", "rounding");
    return (
      " ($.choice(" +
      at.siteOf(rounded) +
      ")==1?(" +
      code.text(code.unrounded(rounded.getInitializer())) +
      "):" +
      text +
      ")"
    );
  }

  /** Adds the edit of each rule that fits. A term takes effect at the site; any other is compiled, as one of these choices. */
  private String choices(String opening, String where, String text) {
    List<Tree> parts = code.partsOf(tree);
    StringJoiner types = new StringJoiner(";", code.type(tree) + ":", "");
    for (Tree part : parts) types.add(code.type(part) + (part instanceof LiteralTree ? "!" : ""));
    String[] facts = { where, types.toString(), code.shapeOf(tree, parts) };
    Tree blamed = tree instanceof BinaryTree ? parts.get(1) : tree;
    parts.add(0, tree);
    String choices = "";
    int count = 0;
    for (String[] rule : at.plan.rows("rule")) {
      if (!at.matches(rule[3], facts[2]) || !at.matches(rule[2], facts[1]) || !at.matches(rule[1], facts[0])) continue;
      for (String filled : filled(rule[4])) {
        if (filled.startsWith("=>")) {
          if (!filled.equals("=>" + scope.termOf(tree))) at.add(tree, filled.substring(2), blamed, rule[5], rule[6]);
          continue;
        }
        String choice = PART.matcher(filled).replaceAll(part ->
          Matcher.quoteReplacement(code.text(parts.get(part.group().charAt(1) - '0')))
        );
        if (choice.equals(code.text(tree))) continue;
        at.add(tree, "#" + ++count, blamed, rule[5], rule[6]);
        choices += "$.choice(" + at.siteOf(tree) + ")==" + count + "?(" + choice + "):";
      }
    }
    return count == 0 ? text : opening + choices.replace('%', '\0') + "(" + text + "))";
  }

  private List<String> filled(String template) {
    Matcher hole = HOLE.matcher(template);
    if (!hole.find()) return List.of(template);
    List<String> texts = new ArrayList<>();
    for (String filling : fillings(hole.group(1))) texts.add(template.replace(hole.group(), filling));
    return texts;
  }

  private List<String> fillings(String hole) {
    Set<List<String>> places = scope.places(at.place.pairs);
    switch (hole) {
      case "same":
        return scope.named(code.type(tree));
      case "side":
        return scope.sides();
      case "measure":
        return scope.measures();
      case "test":
        return scope.tests(places);
      case "double cell":
      case "boolean cell":
        return scope.cells(hole.replace(" cell", "[][]"), places);
      case "unrounded":
        return code.unrounded(tree) == null ? List.of() : List.of(code.text(code.unrounded(tree)));
      case "forest":
        return scope.named(at.plan.text("class").replaceFirst("[^.]*$", "WeightedQuickUnionUF"));
      case "assigned":
        List<String> names = scope.named(code.type(tree));
        names.retainAll(at.place.assigned);
        return names;
      default:
        return scope.named(hole);
    }
  }

  /** Another row and column together. */
  private void editPair(List<Tree> pair) {
    String row = scope.termOf(pair.get(0)),
      col = scope.termOf(pair.get(1));
    Set<List<String>> places = scope.places(at.place.pairs);
    if (row != null && col != null) places.add(List.of(col, row));
    for (List<String> place : places) {
      if (
        place.get(0).equals(row) ||
        place.get(1).equals(col) ||
        (place.get(0).startsWith("=") && row != null && row.startsWith("="))
      ) continue;
      String change = place.get(0) + ";" + at.siteOf(Code.bare(pair.get(1))) + "," + at.hook + "," + place.get(1);
      at.add(
        Code.bare(pair.get(0)),
        change,
        tree,
        place.get(0).equals(col) && place.get(1).equals(row) ? "common" : "fair",
        ""
      );
    }
  }
}
