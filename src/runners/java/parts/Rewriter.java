package tidescheck;

import com.sun.source.tree.*;
import com.sun.source.util.TreeScanner;
import java.util.*;
import java.util.regex.Pattern;
import javax.lang.model.element.Element;

/** Walks the student's code, keeping track of what is in scope, and puts a hook before each statement. */
final class Rewriter extends TreeScanner<Void, Void> {

  final Plan plan;
  final Code code;
  /** Each is "edit|changes|line|cost|kind|method". */
  final List<String> edits = new ArrayList<>();
  final Deque<Tree> parents = new ArrayDeque<>();
  Scope scope = new Scope();
  Place place;
  /** The hook that last saw the variables. */
  int hook;
  private final List<String> methodsToEdit;
  private final Set<Integer> linesLeft,
    declarationStarts = new HashSet<>();
  private final Map<Object, Integer> siteByThing = new IdentityHashMap<>();
  private final Map<String, Pattern> patternByText = new HashMap<>();
  private ClassTree type;
  private int hooks;

  /** A method, a field or an initialiser, and what it does anywhere within it. */
  final class Place extends TreeScanner<Void, Void> {

    final String owner, returnType;
    final List<List<Tree>> pairs = new ArrayList<>();
    final Set<String> assigned = new HashSet<>();
    final Map<Element, VariableTree> roundedByElement = new HashMap<>();

    Place(Tree member) {
      boolean isMethod = member instanceof MethodTree;
      owner = isMethod ? ((MethodTree) member).getName().toString() : isStatic(member) ? "<clinit>" : "<init>";
      returnType = isMethod ? "" + ((MethodTree) member).getReturnType() : "";
      if (!(member instanceof ClassTree)) member.accept(this, null);
    }

    @Override
    public Void scan(Tree tree, Void unused) {
      if (!code.isWritten(tree)) return null;
      pairs.addAll(code.pairsIn(tree));
      if (tree.getKind().name().matches(".*(ASSIGNMENT|CREMENT)")) assigned.add(code.text(code.partsOf(tree).get(0)));
      if (tree instanceof VariableTree && code.unrounded(((VariableTree) tree).getInitializer()) != null) {
        roundedByElement.put(code.element(tree), (VariableTree) tree);
      }
      return super.scan(tree, unused);
    }
  }

  Rewriter(Plan plan, Code code, List<String> methodsToEdit, Set<Integer> linesLeft) {
    this.plan = plan;
    this.code = code;
    this.methodsToEdit = methodsToEdit;
    this.linesLeft = linesLeft;
  }

  String rewrite() {
    for (Tree each : code.unit.getTypeDecls()) if (each instanceof ClassTree) scan(each, null);
    return code.rewritten() + "\nfinal class $ extends " + Probe.class.getCanonicalName() + " {}\n";
  }

  /** A `main` is the student's own test, unless the assignment is a whole program. */
  boolean canEdit(Tree tree) {
    boolean isTest = place.owner.equals("main") && plan.rows("reading").isEmpty();
    boolean isEdited = plan.isMethod(place.owner)
      ? methodsToEdit.contains(place.owner)
      : !methodsToEdit.isEmpty() && !isTest;
    return isEdited && !linesLeft.contains(code.line(tree));
  }

  int siteOf(Object thing) {
    return siteByThing.computeIfAbsent(thing, unused -> siteByThing.size() + 1);
  }

  void add(Object site, String change, Tree blamed, String cost, String kind) {
    edits.add(
      String.join(
        "|",
        "edit",
        siteOf(site) + "," + hook + "," + change,
        "" + code.line(blamed),
        cost,
        kind,
        place.owner
      )
    );
  }

  boolean matches(String pattern, String text) {
    return patternByText.computeIfAbsent(pattern, Pattern::compile).matcher(text).matches();
  }

  @Override
  public Void scan(Tree tree, Void unused) {
    // A switch that gives a value has parts that Java 10 cannot name.
    if (
      !code.isWritten(tree) || tree instanceof ModifiersTree || tree.getKind().name().equals("SWITCH_EXPRESSION")
    ) return null;
    // To the compiler, the name of a type is an expression too.
    if (
      tree instanceof PrimitiveTypeTree || tree instanceof ArrayTypeTree || tree instanceof ParameterizedTypeTree
    ) return null;
    if (tree instanceof ExpressionStatementTree && code.text(tree).matches("(this|super)\\s*\\(.*")) return null;
    Tree parent = parents.peek();
    Scope outer = scope;
    boolean isBody = tree instanceof StatementTree && (parent instanceof IfTree || tree == bodyOf(parent));
    boolean opensScope =
      isBody ||
      tree instanceof BlockTree ||
      tree instanceof CaseTree ||
      tree instanceof CatchTree ||
      tree instanceof TryTree ||
      bodyOf(tree) != null;

    String closing = "";
    if (isBody) closing = openBody((StatementTree) tree, parent);
    if (
      tree instanceof StatementTree && (isBody || parent instanceof BlockTree || parent instanceof CaseTree)
    ) openStatement((StatementTree) tree, isBody);
    if (tree instanceof ExpressionTree) {
      if (tree == conditionOf(parent) && !isEndless(parent)) code.insert(
        code.start(tree),
        "(" + hook(parent, true, "(!%s||%s)&&(")
      );
      String[] wrapping = new Repairs(this, tree).wrapping().split("%", -1);
      code.insert(code.start(tree), wrapping[0].replace('\0', '%'));
      closing = wrapping[1];
      if (tree == conditionOf(parent) && !isEndless(parent)) closing += "))";
    }
    if (opensScope) scope = outer.copy();
    parents.push(tree);
    tree.accept(this, null);
    parents.pop();
    if (opensScope) scope = outer;
    code.insert(code.end(tree), closing);
    return null;
  }

  private static StatementTree bodyOf(Tree loop) {
    if (loop instanceof WhileLoopTree) return ((WhileLoopTree) loop).getStatement();
    if (loop instanceof DoWhileLoopTree) return ((DoWhileLoopTree) loop).getStatement();
    if (loop instanceof ForLoopTree) return ((ForLoopTree) loop).getStatement();
    return loop instanceof EnhancedForLoopTree ? ((EnhancedForLoopTree) loop).getStatement() : null;
  }

  static ExpressionTree conditionOf(Tree loop) {
    if (loop instanceof WhileLoopTree) return ((WhileLoopTree) loop).getCondition();
    if (loop instanceof DoWhileLoopTree) return ((DoWhileLoopTree) loop).getCondition();
    return loop instanceof ForLoopTree ? ((ForLoopTree) loop).getCondition() : null;
  }

  /** Java knows that such a loop never falls through, so its condition must stay as it is. */
  boolean isEndless(Tree loop) {
    return (
      !(loop instanceof EnhancedForLoopTree) &&
      (conditionOf(loop) == null || code.text(conditionOf(loop)).matches("(true|[^A-Za-z])*"))
    );
  }

  private String hook(Tree tree, boolean isTurn, String form) {
    hook = ++hooks;
    Set<String> names = scope.typeByName.keySet();
    int line = code.line(tree);
    return String.format(
      form,
      "$.step(" + hooks + "," + (isTurn ? line : 0) + ")",
      "$.see(" + hooks + "," + line + ",\"" + scope.labels() + "\",new Object[]{" + String.join(",", names) + "})"
    );
  }

  /** Puts braces round the body of a loop or an if, and gives the text that closes them. */
  private String openBody(StatementTree body, Tree parent) {
    boolean isUnhooked = body == bodyOf(parent) && (parent instanceof EnhancedForLoopTree || isEndless(parent));
    String after = new Repairs(this, body).afterBody();
    code.insert(
      code.start(body),
      "{" + (isUnhooked ? hook(parent, true, "if(%s)%s;") : "") + (after.isEmpty() ? "" : "if(true){")
    );
    return after.isEmpty() ? "}" : "}" + after + "}";
  }

  private void openStatement(StatementTree statement, boolean isBody) {
    if (statement instanceof BlockTree || statement instanceof ClassTree || statement instanceof WhileLoopTree) return;
    // The second variable of "int a = 1, b = 2" starts where the first does.
    if (statement instanceof VariableTree && !declarationStarts.add(code.start(statement))) return;
    code.insert(code.start(statement), hook(statement, false, "if(%s)%s;"));
    Tree loop = parents
      .stream()
      .filter(each -> bodyOf(each) != null || each instanceof MethodTree || each instanceof LambdaExpressionTree)
      .findFirst()
      .orElse(null);
    boolean isInLoop = bodyOf(loop) != null && !isEndless(loop);
    code.insert(
      code.start(statement),
      new Repairs(this, statement).beforeStatement(
        isInLoop,
        isInLoop && (isBody ? statement : parents.peek()) == bodyOf(loop)
      )
    );
  }

  @Override
  public Void visitClass(ClassTree tree, Void unused) {
    ClassTree outer = type;
    Place outerPlace = place;
    Scope outerScope = scope;
    type = tree;
    for (Tree member : tree.getMembers()) {
      scope = new Scope();
      hook = 0;
      place = new Place(member);
      if (!place.owner.startsWith("<")) declareFields(isStatic(member));
      scan(member, null);
    }
    type = outer;
    place = outerPlace;
    scope = outerScope;
    return null;
  }

  private boolean isStatic(Tree member) {
    if (member instanceof BlockTree) return ((BlockTree) member).isStatic();
    return (
      code.element(member) != null &&
      code.element(member).getModifiers().contains(javax.lang.model.element.Modifier.STATIC)
    );
  }

  private void declareFields(boolean onlyStatic) {
    for (Tree member : type.getMembers()) {
      if (!(member instanceof VariableTree) || (onlyStatic && !isStatic(member))) continue;
      scope.declare(((VariableTree) member).getName().toString(), code.element(member).asType().toString(), true);
    }
    scope.fields.addAll(scope.typeByName.keySet());
  }

  @Override
  public Void visitMethod(MethodTree tree, Void unused) {
    for (VariableTree parameter : tree.getParameters()) visitVariable(parameter, null);
    return scan(tree.getBody(), null);
  }

  @Override
  public Void visitVariable(VariableTree tree, Void unused) {
    String name = tree.getName().toString(),
      kind = code.element(tree).asType().toString();
    boolean isInStatements = parents
      .stream()
      .skip(1)
      .findFirst()
      .map(parent -> parent instanceof BlockTree || parent instanceof CaseTree || parent instanceof ForLoopTree)
      .orElse(false);
    scope.declare(name, kind, false);
    scan(tree.getInitializer(), null);
    boolean hasValue = tree.getInitializer() != null || !isInStatements || parents.peek() instanceof MethodTree;
    if (name.matches("[A-Za-z]\\w*|_\\w+")) scope.declare(name, kind, hasValue);
    return null;
  }

  @Override
  public Void visitExpressionStatement(ExpressionStatementTree tree, Void unused) {
    scan(tree.getExpression(), null);
    if (tree.getExpression() instanceof AssignmentTree) {
      String name = code.text(((AssignmentTree) tree.getExpression()).getVariable());
      String kind = scope.unsetTypeByName.get(name);
      if (kind != null && name.matches("[A-Za-z]\\w*")) scope.declare(name, kind, true);
    }
    return null;
  }

  @Override
  public Void visitForLoop(ForLoopTree tree, Void unused) {
    scan(tree.getInitializer(), null);
    scan(tree.getCondition(), null);
    Scope outer = scope;
    scope = outer.copy();
    scan(tree.getUpdate(), null);
    scope = outer;
    return scan(tree.getStatement(), null);
  }

  @Override
  public Void visitEnhancedForLoop(EnhancedForLoopTree tree, Void unused) {
    scan(tree.getExpression(), null);
    scan(tree.getVariable(), null);
    return scan(tree.getStatement(), null);
  }

  /** What is declared in a try has gone by its catch. */
  @Override
  public Void visitTry(TryTree tree, Void unused) {
    scan(tree.getBlock(), null);
    scan(tree.getCatches(), null);
    return scan(tree.getFinallyBlock(), null);
  }

  @Override
  public Void visitCase(CaseTree tree, Void unused) {
    return scan(tree.getStatements(), null);
  }

  /** A lambda may use only the variables that never change, so its hooks see none from outside. */
  @Override
  public Void visitLambdaExpression(LambdaExpressionTree tree, Void unused) {
    Scope outer = scope;
    int outerHook = hook;
    scope = new Scope();
    if (tree.getBody() instanceof BlockTree) {
      for (VariableTree each : tree.getParameters())
        scope.declare(
          each.getName().toString(),
          code.element(each).asType().toString(),
          !each.getName().toString().startsWith("_")
        );
    }
    scan(tree.getBody(), null);
    scope = outer;
    hook = outerHook;
    return null;
  }
}
