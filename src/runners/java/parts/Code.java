package tidescheck;

import com.sun.source.tree.*;
import com.sun.source.util.*;
import java.util.*;
import java.util.regex.*;
import javax.lang.model.element.Element;
import javax.lang.model.type.TypeMirror;

/** The student's source with its tree, and the text that is put into it. No line changes its number. */
final class Code {

  private static final Pattern STRING_OR_COMMENT = Pattern.compile(
    "(?s)\"(?:\\\\.|[^\"\\\\\n])*+\"|'(?:\\\\.|[^'\\\\\n])*+'|//[^\r\n]*|/\\*.*?\\*/"
  );

  final CompilationUnitTree unit;
  private final Trees trees;
  private final String source, withoutComments;
  private final TreeMap<Integer, String> insertions = new TreeMap<>();

  Code(JavacTask task, CompilationUnitTree unit, String source) {
    this.unit = unit;
    this.source = source;
    trees = Trees.instance(task);
    StringBuilder text = new StringBuilder(source);
    for (Matcher found = STRING_OR_COMMENT.matcher(source); found.find(); ) {
      if (source.charAt(found.start()) == '/') for (int at = found.start(); at < found.end(); at++) text.setCharAt(
        at,
        ' '
      );
    }
    withoutComments = text.toString().replace('\n', ' ').replace('\r', ' ');
  }

  int start(Tree tree) {
    return (int) trees.getSourcePositions().getStartPosition(unit, tree);
  }

  int end(Tree tree) {
    return (int) trees.getSourcePositions().getEndPosition(unit, tree);
  }

  /** False for what the compiler added, such as a default constructor. */
  boolean isWritten(Tree tree) {
    return tree != null && start(tree) >= 0 && end(tree) > start(tree);
  }

  int line(Tree tree) {
    return (int) unit.getLineMap().getLineNumber(start(tree));
  }

  /** On one line. */
  String text(Tree tree) {
    return text(start(tree), end(tree));
  }

  private String text(int start, int end) {
    return withoutComments.substring(start, end);
  }

  /** As Java writes it, such as "double[][]"; empty if it has none. */
  String type(Tree tree) {
    TypeMirror type = trees.getTypeMirror(new TreePath(new TreePath(unit), tree));
    return type == null
      ? ""
      : type.getKind().isPrimitive()
        ? type.getKind().name().toLowerCase(Locale.ROOT)
        : type.toString();
  }

  Element element(Tree tree) {
    return trees.getElement(new TreePath(new TreePath(unit), tree));
  }

  static Tree bare(Tree tree) {
    return tree instanceof ParenthesizedTree ? bare(((ParenthesizedTree) tree).getExpression()) : tree;
  }

  /** The expressions directly inside it. Those of a call are what it is called on, and its arguments. */
  List<Tree> partsOf(Tree tree) {
    List<Tree> parts = new ArrayList<>();
    tree.accept(
      new TreeScanner<Void, Void>() {
        @Override
        public Void scan(Tree part, Void unused) {
          if (
            tree instanceof MethodInvocationTree && part == ((MethodInvocationTree) tree).getMethodSelect()
          ) return part.accept(this, null);
          if (part instanceof ExpressionTree && isWritten(part) && !part.getKind().name().endsWith("_TYPE")) parts.add(
            part
          );
          return null;
        }
      },
      null
    );
    return parts;
  }

  /** Its text with no spaces, and with "#1", "#2"... for its parts. */
  String shapeOf(Tree tree, List<Tree> parts) {
    StringBuilder shape = new StringBuilder();
    int from = start(tree);
    for (Tree part : parts) {
      shape
        .append(text(from, Math.max(from, start(part))))
        .append('#')
        .append(parts.indexOf(part) + 1);
      from = end(part);
    }
    return shape
      .append(text(from, end(tree)))
      .toString()
      .replaceAll("\\s", "");
  }

  /** The whole numbers side by side in it, which may be a row and a column. */
  List<List<Tree>> pairsIn(Tree tree) {
    boolean isList =
      tree instanceof NewClassTree ||
      tree instanceof MethodInvocationTree ||
      (tree instanceof NewArrayTree && partsOf(tree).size() == 2);
    List<Tree> parts = isList || tree instanceof ArrayAccessTree ? partsOf(tree) : List.of();
    if (tree instanceof ArrayAccessTree && parts.get(0) instanceof ArrayAccessTree) parts.set(
      0,
      ((ArrayAccessTree) parts.get(0)).getIndex()
    );
    List<List<Tree>> pairs = new ArrayList<>();
    for (int at = 1; at < parts.size(); at++) {
      if (type(parts.get(at - 1)).equals("int") && type(parts.get(at)).equals("int")) pairs.add(
        List.of(parts.get(at - 1), parts.get(at++))
      );
    }
    return pairs;
  }

  /** What a cast or a rounding was given, if the expression is one of those. */
  Tree unrounded(Tree written) {
    Tree tree = bare(written);
    boolean isRounding =
      tree instanceof MethodInvocationTree && text(tree).matches("Math\\.(round|floor|ceil|rint)\\(.*");
    if (!isRounding && !(tree instanceof TypeCastTree)) return null;
    Tree inner = partsOf(tree).get(partsOf(tree).size() - 1);
    return unrounded(inner) != null ? unrounded(inner) : type(inner).equals("double") ? inner : null;
  }

  /** Whether a double could stand in the expression's place. */
  boolean allowsFraction(Tree tree, Tree context, String returnType) {
    if (context instanceof ReturnTree) return returnType.equals("double");
    if (context instanceof VariableTree) return element(context).asType().toString().equals("double");
    if (context instanceof NewArrayTree) return (
      type(context).equals("double[]") && ((NewArrayTree) context).getInitializers() != null
    );
    if (context instanceof MethodInvocationTree) {
      MethodInvocationTree call = (MethodInvocationTree) context;
      int at = call.getArguments().indexOf(tree);
      String[] parameters = type(call.getMethodSelect()).replaceAll("^.*\\(|\\).*$", "").split(",");
      return at >= 0 && at < parameters.length && parameters[at].equals("double");
    }
    if (context instanceof ArrayAccessTree) return false;
    return (
      (context instanceof BinaryTree && context.getKind().name().matches(".*(THAN|EQUAL).*")) ||
      type(context).equals("double")
    );
  }

  /** Text goes in in the order that it is read: what is opened first is closed last. */
  void insert(int position, String text) {
    if (!text.isEmpty()) insertions.merge(position, text, String::concat);
  }

  String rewritten() {
    StringBuilder text = new StringBuilder(source);
    insertions.descendingMap().forEach(text::insert);
    return text.toString();
  }
}
