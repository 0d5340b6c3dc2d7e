package tides;

import com.sun.source.tree.*;
import com.sun.source.util.TreeScanner;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Where the Rewriter has got to, and the edits that have been found so far. */
final class Sites {
    final Code code;
    final List<Copy.Edit> edits = new ArrayList<>();
    final Set<Integer> declarationStarts = new HashSet<>();
    Scope scope = new Scope();
    Place place;
    /** The hook that last saw the variables. */
    int hook;
    private final Set<Integer> linesLeft;
    private final Map<Tree, Integer> siteByTree = new IdentityHashMap<>();
    private int count;

    /** A method, a field or an initialiser, and what it does anywhere within it. */
    static final class Place extends TreeScanner<Void, Void> {
        final String owner, returnType;
        final boolean isStatic;
        boolean isEdited;
        final List<List<ExpressionTree>> pairs = new ArrayList<>();
        final Set<String> assigned = new HashSet<>();
        /** Variables that hold a rounded value. */
        final Map<String, VariableTree> roundedByName = new HashMap<>();
        private final Code code;

        Place(Code code, Tree member, boolean isStatic) {
            this.code = code;
            this.isStatic = isStatic;
            owner = member instanceof MethodTree ? ((MethodTree) member).getName().toString() : "";
            returnType = member instanceof MethodTree ? String.valueOf(((MethodTree) member).getReturnType()) : "";
            if (!(member instanceof ClassTree)) member.accept(this, null);
        }

        @Override public Void scan(Tree tree, Void unused) {
            if (tree instanceof ExpressionTree) pairs.addAll(pairsIn(code, (ExpressionTree) tree));
            if (tree instanceof AssignmentTree) assigned.add(((AssignmentTree) tree).getVariable().toString());
            if (tree instanceof CompoundAssignmentTree) assigned.add(((CompoundAssignmentTree) tree).getVariable().toString());
            if (Repairs.isIncrement(tree)) assigned.add(((UnaryTree) tree).getExpression().toString());
            if (tree instanceof VariableTree && Repairs.unrounded(code, ((VariableTree) tree).getInitializer()) != null) {
                roundedByName.put(((VariableTree) tree).getName().toString(), (VariableTree) tree);
            }
            return super.scan(tree, unused);
        }
    }

    Sites(Code code, Set<Integer> linesLeft) {
        this.code = code;
        this.linesLeft = linesLeft;
    }

    /** The whole numbers side by side in it, which may be a row and a column. */
    static List<List<ExpressionTree>> pairsIn(Code code, ExpressionTree tree) {
        List<? extends ExpressionTree> parts = null;
        if (tree instanceof NewClassTree) parts = ((NewClassTree) tree).getArguments();
        if (tree instanceof MethodInvocationTree) parts = ((MethodInvocationTree) tree).getArguments();
        if (tree instanceof NewArrayTree) {
            NewArrayTree array = (NewArrayTree) tree;
            parts = array.getInitializers() == null ? array.getDimensions() : array.getInitializers().size() == 2 ? array.getInitializers() : null;
        }
        if (tree instanceof ArrayAccessTree && ((ArrayAccessTree) tree).getExpression() instanceof ArrayAccessTree) {
            parts = List.of(((ArrayAccessTree) ((ArrayAccessTree) tree).getExpression()).getIndex(), ((ArrayAccessTree) tree).getIndex());
        }
        List<List<ExpressionTree>> pairs = new ArrayList<>();
        for (int at = 1; parts != null && at < parts.size(); at++) {
            if (code.type(parts.get(at - 1)).equals("int") && code.type(parts.get(at)).equals("int")) pairs.add(List.of(parts.get(at - 1), parts.get(at++)));
        }
        return pairs;
    }

    boolean canEdit(Tree tree) {
        return place.isEdited && !linesLeft.contains(code.line(tree));
    }

    int newSite() {
        return ++count;
    }

    int siteOf(Tree tree) {
        return siteByTree.computeIfAbsent(tree, unused -> newSite());
    }

    String textOf(int site, String change) {
        return site + "," + hook + "," + change;
    }

    void add(int site, String text, int line, double cost, String kind) {
        Copy.Edit edit = new Copy.Edit();
        edit.site = site;
        edit.text = text;
        edit.line = line;
        edit.cost = cost;
        edit.kind = kind;
        edit.owner = place.owner;
        edit.isStatic = place.isStatic;
        edits.add(edit);
    }
}
