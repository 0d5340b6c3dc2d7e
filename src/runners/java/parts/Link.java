package tides;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.lang.ProcessBuilder.Redirect;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Locale;
import java.util.zip.Deflater;
import java.util.zip.DeflaterOutputStream;

/** The address of the report. The recording follows its "#", and a browser sends that part to no server. */
final class Link {
    private static final int LONGEST = 63_000;
    private static final String SYSTEM = System.getProperty("os.name").toLowerCase(Locale.ROOT);

    private final String address;

    Link(String appUrl, List<String> recording) throws IOException {
        List<String> lines = new ArrayList<>(recording);
        String packed = pack(lines);
        for (String spared : List.of("unions|", "source|", "lead|")) {
            if (packed.length() > LONGEST && lines.removeIf(line -> line.startsWith(spared))) packed = pack(lines);
        }
        address = appUrl + "#/check?check.report=z" + packed + "&v=1";
    }

    private static String pack(List<String> lines) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (OutputStream packer = new DeflaterOutputStream(bytes, new Deflater(Deflater.BEST_COMPRESSION))) {
            packer.write((String.join("\n", lines) + "\nend").getBytes(StandardCharsets.UTF_8));
        }
        return Base64.getUrlEncoder().withoutPadding().encodeToString(bytes.toByteArray());
    }

    /**
     * Opens the report or prints its address, which can fill a screen and so must come before the summary. Gives a last
     * line. Windows cuts an address at about 2,000 characters, so that line names a page that leads to it.
     */
    String show(boolean mayOpen) throws IOException {
        StringBuilder escaped = new StringBuilder();
        address.codePoints().forEach(code -> escaped.append(code > '~' || "\"&<>'".indexOf(code) >= 0 ? "&#" + code + ";" : String.valueOf((char) code)));
        Path page = Files.createTempFile("TidesCheck", ".html");
        Files.write(page, ("<!doctype html><title>Rising Tides</title><a href=\"" + escaped + "\">Open the report</a>"
                + "<script>location.replace(document.links[0].href)</script>\n").getBytes(StandardCharsets.US_ASCII));
        if (mayOpen && hasDesktop() && open(page)) return "The full report is opening in your browser. To see it again, open " + page.toUri();
        System.out.println("The full report:\n" + address + "\n");
        return "For the full report, open the long address above, or " + page.toUri();
    }

    private static boolean hasDesktop() {
        if (SYSTEM.startsWith("windows") || SYSTEM.startsWith("mac")) return System.getenv("SSH_CONNECTION") == null;
        return !(System.getenv().getOrDefault("DISPLAY", "") + System.getenv().getOrDefault("WAYLAND_DISPLAY", "")).isEmpty();
    }

    /** Elsewhere the address itself is given, as a sandboxed browser may not read the temporary folder. */
    private boolean open(Path page) {
        List<String> command = SYSTEM.startsWith("windows") ? List.of("rundll32", "url.dll,FileProtocolHandler", page.toString())
                : List.of(SYSTEM.startsWith("mac") ? "open" : "xdg-open", address);
        try {
            Process launcher = new ProcessBuilder(command).redirectErrorStream(true).redirectOutput(Redirect.DISCARD).start();
            return !launcher.waitFor(1, java.util.concurrent.TimeUnit.SECONDS) || launcher.exitValue() == 0;
        } catch (IOException | InterruptedException noLauncher) {
            return false;
        }
    }
}
