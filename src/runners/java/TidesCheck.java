@PACKAGE@@IMPORTS@

/**
 * Checks your RisingTides.java, and opens a report in your browser. Made by Rising Tides.
 *
@INSTRUCTIONS@
 *
 * Add --no-open to open no browser. Your code goes to no server.
 * This file holds terrains and their answers, and no solution. Do not hand it in.
 */
public final class TidesCheck {
    private TidesCheck() {}

    public static void main(String[] args) {
        System.exit(Terminal.run(args, String.join("", Data.APP_URL), String.join("", Data.RECORDS)));
    }

@PARTS@

    private static final class Data {
        static final String[] APP_URL = {
        @APP_URL@
        };

        static final String[] RECORDS = {
        @RECORDS@
        };
    }
}
