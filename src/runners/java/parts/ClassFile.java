package tidescheck;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.*;
import java.lang.invoke.MethodType;
import java.lang.reflect.Method;
import java.nio.ByteBuffer;
import java.util.*;

/** Changes a class as it is loaded, so that some of its methods, and `System.exit`, lead to StandIn. */
final class ClassFile {

  /** By its tag, the bytes that a constant other than a text takes. */
  private static final String SIZES = "000448822444400324422";
  private static final int TEXT = 1,
    LONG = 5,
    DOUBLE = 6,
    CLASS = 7,
    METHOD = 10,
    NAME_AND_TYPE = 12;
  private static final int DLOAD = 0x18,
    ALOAD = 0x19,
    IRETURN = 0xac,
    DRETURN = 0xaf,
    ARETURN = 0xb0,
    INVOKESTATIC = 0xb8;

  private final ByteBuffer in;
  private final int[] startByConstant;
  private final ByteArrayOutputStream addedConstants = new ByteArrayOutputStream();
  private int constants;

  private ClassFile(byte[] file) {
    in = ByteBuffer.wrap(file).position(8);
    startByConstant = new int[(constants = in.getChar())];
    for (int at = 1; at < constants; at++) {
      int tag = in.get();
      startByConstant[at] = in.position();
      skip(tag == TEXT ? in.getChar() : SIZES.charAt(tag) - '0');
      if (tag == LONG || tag == DOUBLE) at++;
    }
  }

  static byte[] redirect(byte[] file, List<String> methods) throws IOException {
    return new ClassFile(file).rewrite(methods);
  }

  private byte[] rewrite(List<String> methods) throws IOException {
    int poolEnd = in.position(),
      standIn = add(CLASS, addText(StandIn.class.getName().replace('.', '/')));
    for (int start : startByConstant) {
      if (start == 0 || in.get(start - 1) != METHOD) continue;
      String owner = text(first(in.getChar(start))),
        name = text(first(in.getChar(start + 2)));
      if (owner.equals("java/lang/System") && name.equals("exit")) in.putChar(start, (char) standIn);
    }
    skip(6);
    skip(2 * in.getChar());
    for (int fields = in.getChar(); fields > 0; fields--) skipMember();

    ByteArrayOutputStream rest = new ByteArrayOutputStream(),
      whole = new ByteArrayOutputStream();
    int count = in.getChar();
    rest.write(in.array(), poolEnd, in.position() - poolEnd);
    for (; count > 0; count--) {
      int start = in.position(),
        name = in.getChar(start + 2);
      String type = text(in.getChar(start + 4)).replaceAll("L[^;]*GridLocation;", "Ljava/lang/Object;");
      skipMember();
      boolean isReplaced = methods.contains(text(name)) && hasStandIn(text(name), type);
      rest.write(in.array(), start, isReplaced ? 6 : in.position() - start);
      if (isReplaced) writeCall(
        new DataOutputStream(rest),
        add(METHOD, standIn, add(NAME_AND_TYPE, name, addText(type))),
        type,
        start
      );
    }
    rest.write(in.array(), in.position(), in.remaining());
    whole.write(in.putChar(8, (char) constants).array(), 0, poolEnd);
    addedConstants.writeTo(whole);
    rest.writeTo(whole);
    return whole.toByteArray();
  }

  private static boolean hasStandIn(String name, String type) {
    for (Method each : StandIn.class.getMethods()) {
      String its = MethodType.methodType(each.getReturnType(), each.getParameterTypes()).toMethodDescriptorString();
      if (each.getName().equals(name) && its.equals(type)) return true;
    }
    return false;
  }

  /** A method's one attribute: code that passes its parameters to the target, and returns the result. */
  private void writeCall(DataOutputStream out, int target, String type, int start) throws IOException {
    String parameters = type.substring(1, type.indexOf(')')).replace("Ljava/lang/Object;", "L");
    int length = 2 * parameters.length() + 4,
      slot = java.lang.reflect.Modifier.isStatic(in.getChar(start)) ? 0 : 1;
    out.writeShort(1);
    out.writeShort(addText("Code"));
    for (int number : new int[] { length + 12, (8 << 16) | 8, length }) out.writeInt(number);
    for (char kind : parameters.toCharArray()) {
      out.writeShort(((kind == 'D' ? DLOAD : ALOAD) << 8) | slot);
      slot += kind == 'D' ? 2 : 1;
    }
    out.write(INVOKESTATIC);
    out.writeShort(target);
    out.write(type.contains(")[") ? ARETURN : type.endsWith("D") ? DRETURN : IRETURN);
    out.writeInt(0);
  }

  private void skip(int bytes) {
    in.position(in.position() + bytes);
  }

  private void skipMember() {
    skip(6);
    for (int attributes = in.getChar(); attributes > 0; attributes--) skip(6 + in.getInt(in.position() + 2));
  }

  /** The first two bytes of a constant: the length of a text, or the name of a class or method. */
  private int first(int constant) {
    return in.getChar(startByConstant[constant]);
  }

  private String text(int constant) {
    return new String(in.array(), startByConstant[constant] + 2, first(constant), ISO_8859_1);
  }

  private int addText(String text) throws IOException {
    addedConstants.write(TEXT);
    new DataOutputStream(addedConstants).writeUTF(text);
    return constants++;
  }

  private int add(int tag, int... parts) throws IOException {
    addedConstants.write(tag);
    for (int part : parts) new DataOutputStream(addedConstants).writeShort(part);
    return constants++;
  }
}
