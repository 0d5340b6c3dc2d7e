package tides;

import java.util.ArrayList;
import java.util.List;

/** The student's code, compiled again with hooks and sites in it, and the edits that those allow. */
final class Copy {
    final List<Edit> edits = new ArrayList<>();
    List<String> methodsEdited;
    Child child;

    /** One small change. It is tried to find the line of a mistake, and never shown or recorded. */
    static final class Edit {
        /** As Probe reads it. */
        String text;
        int site, line;
        /** The method that it lies in. */
        String owner;
        /** Edits of one kind mend one mistake, made in several places. */
        String kind;
        /** Low where students often make the mistake that this would undo. */
        double cost;
        /** It lies in a static initialiser, so the class must be loaded again. */
        boolean isStatic;
    }
}
