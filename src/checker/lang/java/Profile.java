package floodstep_shim;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;

/** Writes, for each line of a rewritten Java program: its number, how often it has begun, and its nanoseconds. */
public final class Profile {
    private static final int MOST_LINES = 1 << 16;
    private static final long[] COUNTS = new long[MOST_LINES];
    private static final long[] TIMES = new long[MOST_LINES];
    private static int current;
    private static long since;

    static {
        Runtime.getRuntime().addShutdownHook(new Thread(Profile::writeAll));
    }

    private Profile() {}

    /** A line begins. Always returns true. */
    public static boolean at(int line) {
        long now = System.nanoTime();
        TIMES[current] += now - since;
        current = line < MOST_LINES ? line : 0;
        COUNTS[current]++;
        since = now;
        return true;
    }

    private static void writeAll() {
        try (PrintWriter log = new PrintWriter(System.getenv("FLOODSTEP_LOG"))) {
            for (int line = 1; line < MOST_LINES; line++) {
                if (COUNTS[line] > 0) {
                    log.println(line + " " + COUNTS[line] + " " + TIMES[line]);
                }
            }
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
    }
}
