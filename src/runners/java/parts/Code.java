package tides;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.ParenthesizedTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreePath;
import com.sun.source.util.Trees;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.lang.model.element.Element;
import javax.lang.model.type.TypeMirror;

/** The student's source with its tree, and the text that is put into it. No line changes its number. */
final class Code {
    private static final Pattern STRING_OR_COMMENT = Pattern.compile("(?s)\"(?:\\\\.|[^\"\\\\\n])*+\"|'(?:\\\\.|[^'\\\\\n])*+'|//[^\r\n]*|/\\*.*?\\*/");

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
            if (source.charAt(found.start()) == '/') for (int at = found.start(); at < found.end(); at++) text.setCharAt(at, ' ');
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
        return lineAt(start(tree));
    }

    int lineAt(int position) {
        return (int) unit.getLineMap().getLineNumber(position);
    }

    /** On one line. */
    String text(Tree tree) {
        return text(start(tree), end(tree));
    }

    String text(int start, int end) {
        return withoutComments.substring(start, end);
    }

    /** As Java writes it, such as "double[][]"; empty if it has none. */
    String type(Tree tree) {
        TypeMirror type = trees.getTypeMirror(new TreePath(new TreePath(unit), tree));
        return type == null ? "" : type.getKind().isPrimitive() ? type.getKind().name().toLowerCase(java.util.Locale.ROOT) : type.toString();
    }

    Element element(Tree tree) {
        return trees.getElement(new TreePath(new TreePath(unit), tree));
    }

    static ExpressionTree bare(ExpressionTree tree) {
        return tree instanceof ParenthesizedTree ? bare(((ParenthesizedTree) tree).getExpression()) : tree;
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
