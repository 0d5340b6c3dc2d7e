package tidescheck;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.*;
import java.net.*;
import java.util.*;
import java.util.zip.*;

/** The address of the report. The recording follows its "#", and a browser sends that part to no server. */
final class Link {

  private static final int LONGEST = 63_000,
    WAIT_MS = 20_000;
  private static final String SYSTEM = System.getProperty("os.name").toLowerCase(Locale.ROOT);

  private final String address;

  /** `start` ends where the recording goes. */
  Link(String start, List<String> lines) throws IOException {
    String packed = pack(lines);
    for (String spared : List.of("trace|", "source|")) {
      if (packed.length() > LONGEST && lines.removeIf(line -> line.startsWith(spared))) packed = pack(lines);
    }
    address = start + packed + "&v=1";
  }

  private static String pack(List<String> lines) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (OutputStream packer = new DeflaterOutputStream(bytes)) {
      packer.write((String.join("\n", lines) + "\nend").getBytes(UTF_8));
    }
    return Base64.getUrlEncoder().withoutPadding().encodeToString(bytes.toByteArray());
  }

  void show(boolean mayOpen) {
    boolean isOpen = mayOpen && hasDesktop() && open();
    System.out.println(
      isOpen ? "The full report has opened in your browser." : "\nFor the full report, open this address:\n" + address
    );
  }

  private static boolean hasDesktop() {
    if (SYSTEM.startsWith("windows") || SYSTEM.startsWith("mac")) return System.getenv("SSH_CONNECTION") == null;
    return System.getenv("DISPLAY") != null || System.getenv("WAYLAND_DISPLAY") != null;
  }

  /**
   * Windows cuts an address at about 2,000 characters, and a file would leave the student's code behind. So the browser
   * is sent to a short, secret address on this computer, which answers once with a page that leads to the report.
   */
  private boolean open() {
    try (ServerSocket server = new ServerSocket(0, 8, InetAddress.getByName("127.0.0.1"))) {
      String path = "/" + UUID.randomUUID(),
        url = "http://127.0.0.1:" + server.getLocalPort() + path;
      List<String> command = SYSTEM.startsWith("windows")
        ? List.of("rundll32", "url.dll,FileProtocolHandler", url)
        : List.of(SYSTEM.startsWith("mac") ? "open" : "xdg-open", url);
      Process launcher = new ProcessBuilder(command)
        .redirectErrorStream(true)
        .redirectOutput(ProcessBuilder.Redirect.DISCARD)
        .start();
      server.setSoTimeout(250);
      for (long end = System.currentTimeMillis() + WAIT_MS; System.currentTimeMillis() < end; ) {
        try (Socket browser = server.accept()) {
          if (answer(browser, path)) return true;
        } catch (IOException nothingYet) {
          if (!launcher.isAlive() && launcher.exitValue() != 0) return false;
        }
      }
    } catch (IOException noLauncher) {
      // The address is printed instead.
    }
    return false;
  }

  /** A browser may also open a connection that it never uses. */
  private boolean answer(Socket browser, String path) throws IOException {
    browser.setSoTimeout(500);
    BufferedReader request = new BufferedReader(new InputStreamReader(browser.getInputStream(), UTF_8));
    String line = request.readLine();
    if (line == null || !line.startsWith("GET " + path + " ")) return false;
    while (line != null && !line.isEmpty()) line = request.readLine();
    String link = address.replace("&", "&amp;").replace("\"", "&quot;");
    String head =
      "HTTP/1.1 200 OK\r\nContent-Type: text/html; charset=utf-8\r\nCache-Control: no-store\r\nConnection: close\r\n\r\n";
    String page =
      "<!doctype html><a href=\"" +
      link +
      "\">Open the report</a><script>location.replace(document.links[0].href)</script>";
    browser.getOutputStream().write((head + page).getBytes(UTF_8));
    return true;
  }
}
