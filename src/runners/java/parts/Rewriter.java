package tides;

import com.sun.source.tree.*;
import com.sun.source.util.TreeScanner;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import javax.lang.model.element.Element;

/** Walks the student's code, keeping track of what is in scope, and puts a hook before each statement. */
final class Rewriter extends TreeScanner<Void, Void> {
    private final Code code;
    private final List<String> methodsToEdit;
    private final Sites sites;
    private final Deque<Tree> parents = new ArrayDeque<>();
    private ClassTree type;
    private int hooks;

    Rewriter(Code code, List<String> methodsToEdit, Set<Integer> linesLeft) {
        this.code = code;
        this.methodsToEdit = methodsToEdit;
        sites = new Sites(code, linesLeft);
    }

    String rewrite() {
        for (Tree each : code.unit.getTypeDecls()) if (each instanceof ClassTree) scan(each, null);
        return code.rewritten() + "\nfinal class $ extends " + Probe.class.getCanonicalName() + " {}\n";
    }

    List<Copy.Edit> edits() {
        return sites.edits;
    }

    @Override public Void scan(Tree tree, Void unused) {
        // A switch that gives a value has parts that Java 10 cannot name.
        if (!code.isWritten(tree) || tree instanceof ModifiersTree || tree.getKind().name().equals("SWITCH_EXPRESSION")) return null;
        // To the compiler, the name of a type is an expression too.
        if (tree instanceof PrimitiveTypeTree || tree instanceof ArrayTypeTree || tree instanceof ParameterizedTypeTree) return null;
        if (tree instanceof ExpressionStatementTree && code.text(tree).matches("(this|super)\\s*\\(.*")) return null;
        Tree parent = parents.peek();
        Scope outer = sites.scope;
        boolean isBody = tree instanceof StatementTree && (parent instanceof IfTree || tree == bodyOf(parent));
        boolean opensScope = isBody || tree instanceof BlockTree || tree instanceof CaseTree || tree instanceof CatchTree || tree instanceof TryTree || bodyOf(tree) != null;

        String closing = "";
        if (isBody) closing = openBody((StatementTree) tree, parent);
        if (tree instanceof StatementTree && (isBody || parent instanceof BlockTree || parent instanceof CaseTree)) openStatement((StatementTree) tree, isBody);
        if (tree instanceof ExpressionTree) {
            if (tree == conditionOf(parent) && !isEndless(parent)) code.insert(code.start(tree), "(" + hook(parent, true, "(!%s||%s)&&("));
            closing = new Repairs(sites, (ExpressionTree) tree, parents).open();
            if (tree == conditionOf(parent) && !isEndless(parent)) closing += "))";
        }
        if (opensScope) sites.scope = outer.copy();
        parents.push(tree);
        tree.accept(this, null);
        parents.pop();
        if (opensScope) sites.scope = outer;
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
    private boolean isEndless(Tree loop) {
        return !(loop instanceof EnhancedForLoopTree) && (conditionOf(loop) == null || Repairs.isConstant(code, conditionOf(loop)));
    }

    private String hook(Tree tree, boolean isTurn, String form) {
        sites.hook = ++hooks;
        Set<String> names = sites.scope.typeByName.keySet();
        int line = code.line(tree);
        return String.format(form, "$.step(" + hooks + "," + (isTurn ? line : 0) + ")",
                "$.see(" + hooks + "," + line + ",\"" + String.join(" ", names) + "\",new Object[]{" + String.join(",", names) + "})");
    }

    /** Puts braces round the body of a loop or an if, and gives the text that closes them. */
    private String openBody(StatementTree body, Tree parent) {
        boolean isUnhooked = body == bodyOf(parent) && (parent instanceof EnhancedForLoopTree || isEndless(parent));
        String after = new Repairs(sites, null, parents).afterBody(body, parent);
        code.insert(code.start(body), "{" + (isUnhooked ? hook(parent, true, "if(%s)%s;") : "") + (after.isEmpty() ? "" : "if(true){"));
        return after.isEmpty() ? "}" : "}" + after + "}";
    }

    private void openStatement(StatementTree statement, boolean isBody) {
        if (statement instanceof BlockTree || statement instanceof ClassTree || statement instanceof WhileLoopTree) return;
        // The second variable of "int a = 1, b = 2" starts where the first does.
        if (statement instanceof VariableTree && !sites.declarationStarts.add(code.start(statement))) return;
        code.insert(code.start(statement), hook(statement, false, "if(%s)%s;"));
        Tree loop = parents.stream().filter(each -> bodyOf(each) != null || each instanceof MethodTree || each instanceof LambdaExpressionTree).findFirst().orElse(null);
        boolean isInLoop = bodyOf(loop) != null && !isEndless(loop);
        code.insert(code.start(statement), new Repairs(sites, null, parents).beforeStatement(statement, isInLoop, isInLoop && (isBody ? statement : parents.peek()) == bodyOf(loop)));
    }

    @Override public Void visitClass(ClassTree tree, Void unused) {
        ClassTree outer = type;
        Sites.Place place = sites.place;
        Scope scope = sites.scope;
        type = tree;
        for (Tree member : tree.getMembers()) {
            boolean isStatic = member instanceof BlockTree ? ((BlockTree) member).isStatic() : isStatic(member);
            sites.scope = new Scope();
            sites.hook = 0;
            sites.place = new Sites.Place(code, member, isStatic && !(member instanceof MethodTree));
            String name = sites.place.owner;
            sites.place.isEdited = Plan.METHODS.contains(name) ? methodsToEdit.contains(name) : !methodsToEdit.isEmpty() && !name.equals("main");
            if (member instanceof MethodTree && !name.equals("<init>")) declareFields(isStatic);
            scan(member, null);
        }
        type = outer;
        sites.place = place;
        sites.scope = scope;
        return null;
    }

    private boolean isStatic(Tree member) {
        Element element = member instanceof MethodTree || member instanceof VariableTree ? code.element(member) : null;
        return element != null && element.getModifiers().contains(javax.lang.model.element.Modifier.STATIC);
    }

    private void declareFields(boolean onlyStatic) {
        for (Tree member : type.getMembers()) {
            if (!(member instanceof VariableTree) || onlyStatic && !isStatic(member)) continue;
            sites.scope.declare(((VariableTree) member).getName().toString(), code.element(member).asType().toString(), true);
        }
    }

    @Override public Void visitMethod(MethodTree tree, Void unused) {
        for (VariableTree parameter : tree.getParameters()) visitVariable(parameter, null);
        return scan(tree.getBody(), null);
    }

    @Override public Void visitVariable(VariableTree tree, Void unused) {
        String name = tree.getName().toString(), kind = code.element(tree).asType().toString();
        boolean isInStatements = parents.stream().skip(1).findFirst().map(parent -> parent instanceof BlockTree || parent instanceof CaseTree || parent instanceof ForLoopTree).orElse(false);
        sites.scope.declare(name, kind, false);
        scan(tree.getInitializer(), null);
        boolean hasValue = tree.getInitializer() != null || !isInStatements || parents.peek() instanceof MethodTree;
        if (name.matches("[A-Za-z]\\w*|_\\w+")) sites.scope.declare(name, kind, hasValue);
        return null;
    }

    @Override public Void visitExpressionStatement(ExpressionStatementTree tree, Void unused) {
        scan(tree.getExpression(), null);
        if (tree.getExpression() instanceof AssignmentTree) {
            String name = code.text(((AssignmentTree) tree.getExpression()).getVariable());
            String kind = sites.scope.unsetTypeByName.get(name);
            if (kind != null && name.matches("[A-Za-z]\\w*")) sites.scope.declare(name, kind, true);
        }
        return null;
    }

    @Override public Void visitForLoop(ForLoopTree tree, Void unused) {
        scan(tree.getInitializer(), null);
        scan(tree.getCondition(), null);
        Scope scope = sites.scope;
        sites.scope = scope.copy();
        scan(tree.getUpdate(), null);
        sites.scope = scope;
        return scan(tree.getStatement(), null);
    }

    @Override public Void visitEnhancedForLoop(EnhancedForLoopTree tree, Void unused) {
        scan(tree.getExpression(), null);
        scan(tree.getVariable(), null);
        return scan(tree.getStatement(), null);
    }

    /** What is declared in a try has gone by its catch. */
    @Override public Void visitTry(TryTree tree, Void unused) {
        scan(tree.getBlock(), null);
        scan(tree.getCatches(), null);
        return scan(tree.getFinallyBlock(), null);
    }

    @Override public Void visitCase(CaseTree tree, Void unused) {
        return scan(tree.getStatements(), null);
    }

    /** A lambda may use only the variables that never change, so its hooks see none from outside. */
    @Override public Void visitLambdaExpression(LambdaExpressionTree tree, Void unused) {
        Scope outer = sites.scope;
        int hook = sites.hook;
        sites.scope = new Scope();
        if (tree.getBody() instanceof BlockTree) {
            for (VariableTree each : tree.getParameters()) sites.scope.declare(each.getName().toString(), code.element(each).asType().toString(), each.getName().toString().matches("[A-Za-z]\\w*"));
        }
        scan(tree.getBody(), null);
        sites.scope = outer;
        sites.hook = hook;
        return null;
    }
}
