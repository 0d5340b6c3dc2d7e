package tides;

import com.sun.source.tree.*;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.element.VariableElement;

/**
 * The small edits that could be made to one expression or statement, each the undoing of a slip of the hand or mind.
 * None knows anything of floods: all are made of what the student wrote.
 */
final class Repairs {
    /** Costs. Where edits in two places would both mend the code, a clearly cheaper one is taken for the mistake. */
    private static final double USUAL = 0.8, COMMON = 1.2, FAIR = 1.6, RARE = 2, OFF_BY_ONE = 2.3, CLAUSE = 2.5, REMOVAL = 3, GUARD = 3.6;

    private final Sites sites;
    private final Code code;
    private final Scope scope;
    private final ExpressionTree tree;
    private final Deque<Tree> parents;
    private final StringBuilder choices = new StringBuilder();
    private int choiceCount;

    Repairs(Sites sites, ExpressionTree tree, Deque<Tree> parents) {
        this.sites = sites;
        this.tree = tree;
        this.parents = parents;
        code = sites.code;
        scope = sites.scope;
    }

    static boolean isIncrement(Tree tree) {
        return tree instanceof UnaryTree && tree.getKind().name().endsWith("CREMENT");
    }

    static boolean isConstant(Code code, ExpressionTree condition) {
        return code.text(condition).matches("(true|[^A-Za-z])*");
    }

    /** What a cast or a rounding was given, if the expression is one of those. */
    static ExpressionTree unrounded(Code code, ExpressionTree written) {
        ExpressionTree tree = Code.bare(written), inner = null;
        if (tree instanceof TypeCastTree) inner = ((TypeCastTree) tree).getExpression();
        if (tree instanceof MethodInvocationTree && tree.toString().matches("Math\\.(round|floor|ceil|rint)\\(.*")) inner = ((MethodInvocationTree) tree).getArguments().get(0);
        if (inner == null) return null;
        return unrounded(code, inner) != null ? unrounded(code, inner) : code.type(inner).equals("double") ? inner : null;
    }

    // ---- Statements

    /** Text that can skip the statement, or the rest of its loop's turn. */
    String beforeStatement(StatementTree statement, boolean isInLoop, boolean isDirectlyInLoop) {
        if (!sites.canEdit(statement)) return "";
        String text = "";
        int line = code.line(statement);
        if (isDirectlyInLoop) {
            // Mostly so that a missing test, which could go in many places, is pinned on none of them.
            int site = sites.newSite();
            for (String test : tests()) sites.add(site, sites.textOf(site, "or " + test + " @"), line, CLAUSE + 0.2, "clause");
            text += "if($.skips(" + site + "))continue;";
        }
        boolean isJump = statement instanceof BreakTree || statement instanceof ContinueTree || statement instanceof ReturnTree;
        int site = sites.siteOf(statement);
        if (isJump && isInLoop) {
            sites.add(site, sites.textOf(site, "#1"), line, COMMON, "jump");
            text += "if($.choice(" + site + ")==1)" + (statement instanceof ContinueTree ? "break;" : "continue;");
        } else if (!(statement instanceof ExpressionStatementTree) || isFirstAssignment(((ExpressionStatementTree) statement).getExpression())) {
            return text;
        }
        sites.add(site, sites.textOf(site, "false"), line, REMOVAL, "removal");
        for (String test : tests()) sites.add(site, sites.textOf(site, "or " + test + " @"), line, GUARD, "guard");
        String[] addition = code.text(statement).split("\\.add\\(", 2);
        if (addition.length < 2 || !Scope.isCollection(scope.typeByName.getOrDefault(addition[0], ""))) return text + "if(!$.skips(" + site + "))";
        sites.add(site, sites.textOf(site, "#1"), line, GUARD, "once");
        return text + "if(!$.skips(" + site + ")&&!($.choice(" + site + ")==1&&" + addition[0] + ".contains(" + addition[1].replaceFirst(";$", "") + "))";
    }

    /** Text to follow a body, which turns a while into an if, an if into a while, or an "else if" into an if. */
    String afterBody(StatementTree body, Tree parent) {
        if (!sites.canEdit(parent)) return "";
        Tree blamed = parent;
        String text = null;
        if (parent instanceof WhileLoopTree && !isConstant(code, ((WhileLoopTree) parent).getCondition())) text = "break;";
        if (parent instanceof IfTree && body == ((IfTree) parent).getThenStatement()) {
            StatementTree other = ((IfTree) parent).getElseStatement();
            if (other instanceof IfTree && code.text(other).length() < 1500) text = code.text(blamed = other);
            if (other == null && code.text(body).matches("[^;]*=[^;]*;\\s*}?") && !code.text(body).matches(".*\\b(if|for|return)\\b.*")) {
                text = "while(!$.step(0,0)&&" + code.text(((IfTree) parent).getCondition()) + ")" + code.text(body);
            }
        }
        if (text == null) return "";
        int site = sites.newSite();
        sites.add(site, sites.textOf(site, "#1"), code.line(blamed), COMMON, "keyword");
        return "if($.choice(" + site + ")==1){" + text + "}";
    }

    private boolean isFirstAssignment(ExpressionTree expression) {
        if (!(expression instanceof AssignmentTree)) return false;
        boolean isBuilding = sites.place.owner.equals("<init>") || sites.place.owner.isEmpty();
        ExpressionTree target = ((AssignmentTree) expression).getVariable();
        return !(target instanceof ArrayAccessTree) && (isBuilding || scope.unsetTypeByName.containsKey(code.text(target)));
    }

    /** Each test that could be added here, and its opposite. */
    private List<String> tests() {
        Set<List<String>> places = scope.places(sites.place.pairs);
        List<String> tests = new ArrayList<>(scope.cells("boolean[][]", places));
        for (String name : scope.named("boolean")) tests.add("$" + name);
        for (String cell : scope.cells("double[][]", places)) for (String name : scope.named("double")) tests.add("<= " + cell + " $" + name);
        Set<String> bounds = new LinkedHashSet<>();
        List<String> sides = scope.sides();
        for (List<String> place : places) {
            for (int axis = 0; axis < sides.size(); axis++) {
                if (!place.get(axis).startsWith("=")) bounds.addAll(List.of("<= =0 " + place.get(axis), "< " + place.get(axis) + " " + sides.get(axis)));
            }
        }
        tests.addAll(bounds);
        for (int at = tests.size() - 1; at >= 0; at--) tests.add("! " + tests.get(at));
        return tests;
    }

    // ---- Expressions

    /** Puts in the text before the expression, and gives the text for after it. */
    String open() {
        Tree parent = parents.peek();
        String before = "", after = "";
        if (isUnion(parent) && ((MethodInvocationTree) parent).getArguments().contains(tree)) {
            before = " $.joins(" + ((MethodInvocationTree) parent).getArguments().indexOf(tree) + ",";
            after = ")";
        }
        if (sites.canEdit(tree)) {
            for (List<ExpressionTree> pair : Sites.pairsIn(code, tree)) editPair(pair);
            String[] wrapping = parent instanceof ExpressionStatementTree ? wrapStatement() : isValue(parent) ? wrapValue() : new String[] {"", ""};
            before += wrapping[0];
            after = wrapping[1] + after;
        }
        code.insert(code.start(tree), before);
        return after;
    }

    private boolean isUnion(Tree call) {
        if (!(call instanceof MethodInvocationTree) || !nameOf((MethodInvocationTree) call).equals("union")) return false;
        List<? extends ExpressionTree> arguments = ((MethodInvocationTree) call).getArguments();
        return arguments.size() == 2 && arguments.stream().allMatch(each -> Scope.isLocation(code.type(each)));
    }

    private static String nameOf(MethodInvocationTree call) {
        ExpressionTree select = call.getMethodSelect();
        return select instanceof MemberSelectTree ? ((MemberSelectTree) select).getIdentifier().toString() : select.toString();
    }

    private boolean isValue(Tree parent) {
        if (tree instanceof ParenthesizedTree || parent instanceof LambdaExpressionTree && code.type(tree).equals("void")) return false;
        if (parent instanceof AssignmentTree && tree == ((AssignmentTree) parent).getVariable() || isIncrement(parent)) return false;
        if (parent instanceof CompoundAssignmentTree && tree == ((CompoundAssignmentTree) parent).getVariable()) return false;
        if (parent instanceof MethodInvocationTree && tree == ((MethodInvocationTree) parent).getMethodSelect()) return false;
        if (Rewriter.conditionOf(context()) != null && isConstant(code, Rewriter.conditionOf(context()))) return false;
        if (!(tree instanceof IdentifierTree || tree instanceof MemberSelectTree)) return true;
        Element element = code.element(tree);
        return element instanceof VariableElement && !element.getSimpleName().toString().matches("this|super|class");
    }

    /** The nearest parent that is not a pair of brackets. */
    private Tree context() {
        return parents.stream().filter(each -> !(each instanceof ParenthesizedTree)).findFirst().orElse(null);
    }

    private void choose(String text, double cost, String kind) {
        int site = sites.siteOf(tree);
        choices.append("$.choice(").append(site).append(")==").append(++choiceCount).append("?(").append(text).append("):");
        sites.add(site, sites.textOf(site, "#" + choiceCount), line(), cost, kind);
    }

    private void term(String term, double cost, String kind) {
        if (term.equals(scope.termOf(tree))) return;
        int site = sites.siteOf(tree);
        sites.add(site, sites.textOf(site, term), line(), cost, kind);
    }

    private int line() {
        return tree instanceof BinaryTree ? code.lineAt(code.start(((BinaryTree) tree).getRightOperand())) : code.line(tree);
    }

    /** The expression's text, with one stretch of it replaced. */
    private String with(int start, int end, String text) {
        return code.text(code.start(tree), start) + text + code.text(end, code.end(tree));
    }

    private String swapped(Tree a, Tree b) {
        return with(code.start(a), code.end(b), code.text(b) + code.text(code.end(a), code.start(b)) + code.text(a));
    }

    private void editPair(List<ExpressionTree> pair) {
        String row = scope.termOf(pair.get(0)), col = scope.termOf(pair.get(1));
        Set<List<String>> places = scope.places(sites.place.pairs);
        if (row != null && col != null) places.add(List.of(col, row));
        for (List<String> place : places) {
            if (place.get(0).equals(row) || place.get(1).equals(col) || place.get(0).startsWith("=") && row != null && row.startsWith("=")) continue;
            int first = sites.siteOf(Code.bare(pair.get(0))), second = sites.siteOf(Code.bare(pair.get(1)));
            boolean isSwap = place.get(0).equals(col) && place.get(1).equals(row);
            sites.add(first, sites.textOf(first, place.get(0)) + ";" + sites.textOf(second, place.get(1)), line(), isSwap ? COMMON : FAIR, isSwap ? "swap" : "place");
        }
    }

    /** Another variable or another operator, in an assignment. */
    private String[] wrapStatement() {
        ExpressionTree target = tree instanceof AssignmentTree ? ((AssignmentTree) tree).getVariable()
                : tree instanceof CompoundAssignmentTree ? ((CompoundAssignmentTree) tree).getVariable()
                : isIncrement(tree) ? ((UnaryTree) tree).getExpression() : null;
        if (target == null || isFirstAssignment(tree) || !code.type(target).matches("int|double|boolean")) return new String[] {"", ""};
        String text = code.text(target);
        for (String name : scope.named(code.type(target))) {
            if (!name.equals(text) && sites.place.assigned.contains(name)) choose(with(code.start(target), code.end(target), name), FAIR, "target");
        }
        if (isIncrement(tree)) {
            choose(text + (tree.getKind().name().endsWith("INCREMENT") ? "--" : "++"), COMMON, "operator");
        } else if (!code.type(target).equals("boolean")) {
            Tree value = tree instanceof AssignmentTree ? ((AssignmentTree) tree).getExpression() : ((CompoundAssignmentTree) tree).getExpression();
            String operator = code.text(code.end(target), code.start(value)).trim();
            for (String other : List.of("+=", "-=", "=")) {
                if (!other.equals(operator) && (code.type(value).equals("int") || code.type(target).equals("double"))) choose(text + other + code.text(value), FAIR, "operator");
            }
        }
        return choiceCount == 0 ? new String[] {"", ""} : new String[] {" $.drop(" + choices + "(", "))"};
    }

    private String[] wrapValue() {
        String type = code.type(tree), before = "", after = "";
        if (tree instanceof NewArrayTree) return wrapArray((NewArrayTree) tree, type);
        if (tree instanceof BinaryTree) editOperator((BinaryTree) tree, type);
        if (tree instanceof MethodInvocationTree) editCall((MethodInvocationTree) tree, type);
        if (tree instanceof ConditionalExpressionTree) editBranches((ConditionalExpressionTree) tree, type);
        if (tree.getKind() == Tree.Kind.UNARY_MINUS) choose(code.text(((UnaryTree) tree).getExpression()), COMMON, "sign");
        if (isIncrement(tree)) choose(code.text(tree).replaceFirst("^(\\+\\+|--)(.*)|(.*)(\\+\\+|--)$", "$4$2$3$1"), FAIR, "operator");
        if (allowsFraction()) {
            if (unrounded(code, tree) != null) choose(code.text(unrounded(code, tree)), USUAL, "rounding");
            before = editRounded();
            after = before.isEmpty() ? "" : ")";
        }

        String call = type.equals("int") ? "whole" : type.equals("double") ? "real" : type.equals("boolean") ? "truth" : "";
        if (type.equals("boolean")) editTruth();
        else if (!call.isEmpty()) editNumber(type);
        else editObject(type);
        // An operator that changes nothing spares javac a trial of each nested "?:", which doubles its work at each level.
        String opening = type.equals("boolean") ? " !!(" : call.isEmpty() ? " (" : " +(";
        if (choiceCount > 0) {
            before += opening + choices + "(";
            after += "))";
        }
        if (call.isEmpty()) return new String[] {before, after};
        int site = sites.siteOf(tree);
        return new String[] {before + " $." + call + "(" + site + "," + opening + "$.skips(" + site + ")?" + (type.equals("boolean") ? "false" : "0") + ":(", ")))" + after};
    }

    private boolean allowsFraction() {
        Tree context = context();
        if (context instanceof ReturnTree) return sites.place.returnType.equals("double");
        if (context instanceof VariableTree) return code.element(context).asType().toString().equals("double");
        if (context instanceof NewArrayTree) return code.type(context).equals("double[]") && ((NewArrayTree) context).getInitializers() != null;
        if (context instanceof MethodInvocationTree) {
            MethodInvocationTree call = (MethodInvocationTree) context;
            int at = call.getArguments().indexOf(tree);
            String[] parameters = code.type(call.getMethodSelect()).replaceAll("^.*\\(|\\).*$", "").split(",");
            return at >= 0 && at < parameters.length && parameters[at].equals("double");
        }
        return context instanceof BinaryTree && context.getKind().name().matches(".*(THAN|EQUAL).*") || code.type(context).equals("double");
    }

    /** A variable that was given a rounded value is mended where it is used, and blamed where it was given it. */
    private String editRounded() {
        VariableTree variable = tree instanceof IdentifierTree ? sites.place.roundedByName.get(code.text(tree)) : null;
        if (variable == null || code.element(variable) != code.element(tree) || sites.place.assigned.contains(code.text(tree))) return "";
        int site = sites.siteOf(variable);
        sites.add(site, sites.textOf(site, "#1"), code.line(variable), USUAL, "rounding");
        return " ($.choice(" + site + ")==1?(" + code.text(unrounded(code, variable.getInitializer())) + "):";
    }

    private String[] wrapArray(NewArrayTree array, String type) {
        List<? extends ExpressionTree> parts = array.getInitializers();
        String opening = array.getType() == null || !code.text(array).startsWith("new") ? " new " + type : "";
        if (parts == null || context() instanceof NewArrayTree) return new String[] {"", ""};
        if (parts.size() == 2 && type.equals("double[]")) {
            choose(opening + swapped(parts.get(0), parts.get(1)), COMMON, "swap");
            return new String[] {" (" + choices + opening, ")"};
        }
        if (!type.equals("int[][]") || parts.size() > 9) return new String[] {"", ""};
        int site = sites.siteOf(tree);
        for (int choice = 0; choice < 9 * (parts.size() + 1); choice++) {
            boolean isAdded = choice / 9 == parts.size();
            sites.add(site, sites.textOf(site, "#" + (choice + 1)), code.line(isAdded ? array : parts.get(choice / 9)), FAIR, "table");
        }
        return new String[] {" $.table(" + site + "," + opening, ")"};
    }

    private void editOperator(BinaryTree binary, String type) {
        ExpressionTree left = binary.getLeftOperand(), right = binary.getRightOperand();
        String a = code.text(left), b = code.text(right), operator = code.text(code.end(left), code.start(right)).trim();
        boolean isOfNumbers = (code.type(left) + code.type(right)).matches("(int|double|float|long){2}");
        if (operator.matches("&&|\\|\\|")) {
            choose("(" + a + ")" + (operator.equals("&&") ? "||" : "&&") + "(" + b + ")", COMMON, "logic");
            // A wrong operator in a chain also changes how Java groups it.
            boolean isChain = left instanceof BinaryTree && left.getKind().name().startsWith("CONDITIONAL") || right instanceof BinaryTree && right.getKind().name().startsWith("CONDITIONAL");
            if (isChain && !(parents.peek() instanceof BinaryTree)) editChain(binary);
        } else if (type.equals("boolean") && isOfNumbers) {
            for (String other : List.of("<", "<=", ">", ">=", "==", "!=")) {
                boolean isSameWay = other.charAt(0) == operator.charAt(0);
                if (!other.equals(operator)) choose(a + other + b, isSameWay ? USUAL : other.length() == operator.length() ? COMMON : FAIR, operator + other);
            }
        } else if (type.equals("boolean") && !code.type(left).equals("boolean") && operator.matches("[=!]=")) {
            choose((operator.equals("!=") ? "!" : "") + "java.util.Objects.equals(" + a + "," + b + ")", COMMON, "equals");
        } else if (isOfNumbers && operator.matches("[-+*/%]")) {
            for (String other : operator.matches("[-+]") ? List.of("+", "-") : List.of("*", "/", "%", "+")) {
                if (!other.equals(operator)) choose("(" + a + ")" + other + "(" + b + ")", COMMON, operator + other);
            }
            if (operator.matches("[-/%]")) choose("(" + b + ")" + operator + "(" + a + ")", COMMON, "swap");
            choose(a, right instanceof LiteralTree ? USUAL : RARE, "drop " + b);
            choose(b, left instanceof LiteralTree ? USUAL : RARE, "drop " + a);
        }
    }

    private void editChain(ExpressionTree link) {
        if (!link.getKind().name().matches("CONDITIONAL_(AND|OR)")) return;
        BinaryTree binary = (BinaryTree) link;
        choose(with(code.end(binary.getLeftOperand()), code.start(binary.getRightOperand()), link.getKind() == Tree.Kind.CONDITIONAL_AND ? "||" : "&&"), COMMON, "logic");
        sites.edits.get(sites.edits.size() - 1).line = code.line(binary.getRightOperand());
        editChain(binary.getLeftOperand());
        editChain(binary.getRightOperand());
    }

    private void editBranches(ConditionalExpressionTree choice, String type) {
        for (ExpressionTree branch : List.of(choice.getTrueExpression(), choice.getFalseExpression())) {
            if (code.type(branch).equals(type)) choose(code.text(branch), RARE, "branch");
        }
    }

    private void editCall(MethodInvocationTree call, String type) {
        List<? extends ExpressionTree> arguments = call.getArguments();
        for (int at = 0; at < arguments.size(); at++) {
            String kind = code.type(arguments.get(at));
            if (kind.equals(type) && !Plan.METHODS.contains(nameOf(call))) choose(code.text(arguments.get(at)), COMMON, "call");
            if (at > 0 && !kind.equals("int") && kind.equals(code.type(arguments.get(at - 1)))) choose(swapped(arguments.get(at - 1), arguments.get(at)), COMMON, "swap");
        }
        String[] likes = {"min", "max", "max", "min", "peek", "poll", "peekFirst", "pollFirst", "element", "remove", "anyMatch", "allMatch"};
        int end = code.end(call.getMethodSelect());
        for (int at = 0; at < likes.length; at += 2) {
            boolean isStack = code.type(call.getMethodSelect() instanceof MemberSelectTree ? ((MemberSelectTree) call.getMethodSelect()).getExpression() : call).contains("Stack");
            if (nameOf(call).equals(likes[at])) choose(with(end - likes[at].length(), end, isStack ? "pop" : likes[at + 1]), COMMON, "call");
        }
        if (code.text(call).matches("\\w+\\.get\\(0\\)")) choose(with(end - 3, end, "remove"), COMMON, "call");
    }

    private void editTruth() {
        Tree context = context();
        boolean isChain = tree.getKind().name().matches("CONDITIONAL_(AND|OR)");
        if (context.getKind() != Tree.Kind.LOGICAL_COMPLEMENT) term("! @", isChain ? RARE : COMMON, "negation");
        if (!isChain && !(tree instanceof LiteralTree)) for (String constant : List.of("true", "false")) term(constant, CLAUSE, "constant");
        if (!isChain && !(tree instanceof BinaryTree)) for (String name : scope.named("boolean")) term("$" + name, FAIR, "variable");
        if (!isChain && tree.getKind() != Tree.Kind.LOGICAL_COMPLEMENT && !(tree instanceof ArrayAccessTree)) {
            for (String cell : scope.cells("boolean[][]", scope.places(sites.place.pairs))) {
                term(cell, CLAUSE, "cell");
                term("! " + cell, CLAUSE, "cell");
            }
        }
        if (context instanceof ExpressionTree && !(context instanceof ConditionalExpressionTree || context instanceof AssignmentTree) || tree instanceof LiteralTree) return;
        for (String test : tests()) for (String joint : List.of("and ", "or ")) term(joint + test + " @", CLAUSE, "clause");
    }

    private void editNumber(String type) {
        boolean isLiteral = tree instanceof LiteralTree, isVariable = tree instanceof IdentifierTree;
        Object constant = isLiteral ? ((LiteralTree) tree).getValue() : code.element(tree) instanceof VariableElement && !isVariable ? ((VariableElement) code.element(tree)).getConstantValue() : null;
        boolean isZero = constant instanceof Number && ((Number) constant).doubleValue() == 0;
        boolean isSide = code.text(tree).endsWith(".length"), isPart = code.text(tree).matches(".*\\.(row|col)");
        if (tree instanceof MemberSelectTree && isPart) {
            choose(with(code.end(tree) - 3, code.end(tree), code.text(tree).endsWith("row") ? "col" : "row"), USUAL, "part");
        }
        if (type.equals("double") || allowsFraction() && constant != null && !(context() instanceof BinaryTree)) {
            if (constant != null) for (String end : List.of("POSITIVE", "NEGATIVE")) choose("Double." + end + "_INFINITY", USUAL, "start");
            if (!type.equals("double")) for (String name : scope.named("double")) choose(name, FAIR, "variable");
        }
        if (type.equals("double")) {
            for (String cell : scope.cells("double[][]", scope.places(sites.place.pairs))) term(cell, RARE, "cell");
            term("- =0 @", OFF_BY_ONE, "sign");
            for (String name : scope.named("double")) if (!isVariable) term("- @ $" + name, CLAUSE, "term");
        } else {
            for (String measure : scope.measures()) term(measure, isSide && scope.sides().contains(measure) ? USUAL : isPart ? FAIR : RARE, "measure");
            for (String step : List.of("+", "-")) term(step + " @ =1", isLiteral && !isZero ? COMMON : isLiteral ? FAIR + 0.2 : OFF_BY_ONE, isLiteral ? "number " + constant : step);
            if (isLiteral) for (int other : new int[] {-1, 1, 2, 4, 8}) term("=" + other, isZero ? RARE : FAIR, "number " + constant);
            if (context() instanceof ReturnTree) term("- =0 @", OFF_BY_ONE, "sign");
        }
        term("=0", constant != null ? USUAL : CLAUSE, "number " + constant);
        for (String name : scope.named(type)) term("$" + name, isVariable ? FAIR - 0.2 : RARE, "variable " + code.text(tree));
    }

    private void editObject(String type) {
        if (type.startsWith("<") || type.contains("capture") || tree instanceof LambdaExpressionTree || tree instanceof LiteralTree) return;
        if (tree instanceof IdentifierTree || Scope.isLocation(type) || tree instanceof MemberSelectTree && !code.text(tree).startsWith("this.")) {
            for (String name : scope.named(type)) if (!name.equals(code.text(tree))) choose(name, FAIR, "variable " + code.text(tree));
        }
        if (!Scope.isLocation(type) || context() instanceof MemberSelectTree) return;
        scope.typeByName.forEach((name, kind) -> {
            if (kind.endsWith("WeightedQuickUnionUF")) choose(name + ".find(" + code.text(tree) + ")", RARE, "call");
        });
    }
}
