package tidescheck;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.*;
import java.util.*;

/** Starts a Runner and gives it orders. One that has ended is started again, and told the same lines. */
final class Child implements AutoCloseable {

  private final List<String> command = new ArrayList<>(),
    told = new ArrayList<>();
  private final String mark = Long.toHexString(new Random().nextLong());
  private final File folder;
  private Process process;
  private BufferedReader replies;

  Child(Plan plan, File folder) throws IOException {
    this.folder = folder;
    StringJoiner classPath = new StringJoiner(File.pathSeparator);
    for (String entry : System.getProperty("java.class.path").split(File.pathSeparator))
      classPath.add(new File(entry).getAbsolutePath());
    command.addAll(
      List.of(new File(System.getProperty("java.home"), "bin/java").getPath(), "-cp", classPath.toString())
    );
    command.addAll(Plan.words(plan.text("options")));
    command.addAll(List.of(Runner.class.getName(), plan.text("stack")));
    start();
  }

  private void start() throws IOException {
    process = new ProcessBuilder(command).directory(folder).redirectErrorStream(true).start();
    replies = new BufferedReader(new InputStreamReader(process.getInputStream(), UTF_8));
    send(List.of(mark));
  }

  void tell(List<String> lines) {
    told.addAll(lines);
    if (process != null) send(lines);
  }

  /** The replies to one order. If the process ends in silence, the student's code halted it, and there are none. */
  List<String> order(String... fields) throws IOException {
    if (process == null) {
      start();
      send(told);
    }
    send(List.of("do|" + String.join("|", fields)));
    List<String> heard = new ArrayList<>(),
      noise = new ArrayList<>();
    for (String line = replies.readLine(); line != null; line = replies.readLine()) {
      if (line.equals(mark + "done")) return heard;
      if (line.equals(mark + "ended")) noise.clear();
      else if (line.startsWith(mark)) heard.add(line.substring(mark.length()));
      else if (!line.isEmpty() && noise.size() < 4) noise.add(line);
    }
    close();
    if (noise.isEmpty()) return heard;
    throw new IOException("Java stopped, and said: " + String.join("\n", noise));
  }

  private void send(List<String> lines) {
    // This writer keeps quiet if the process has ended. The reader tells of that.
    PrintStream input = new PrintStream(process.getOutputStream(), false, UTF_8);
    for (String line : lines) input.print(line + "\n");
    input.flush();
  }

  /** Windows cannot delete a folder until the process that works in it has gone. */
  @Override
  public void close() {
    if (process != null) process.destroyForcibly().onExit().join();
    process = null;
  }
}
