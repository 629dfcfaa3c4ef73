package floodstep_shim;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;

/** Writes, for each timer of a rewritten Java program: its number, how often it has begun, and its nanoseconds. */
public final class Profile {
    private static final int MOST_TIMERS = 1 << 16;
    private static final long[] COUNTS = new long[MOST_TIMERS];
    private static final long[] TIMES = new long[MOST_TIMERS];
    private static int current;
    private static long since;

    static {
        Runtime.getRuntime().addShutdownHook(new Thread(Profile::writeAll));
    }

    private Profile() {}

    /** A statement begins. Always returns true. */
    public static boolean at(int timer) {
        long now = System.nanoTime();
        TIMES[current] += now - since;
        current = timer < MOST_TIMERS ? timer : 0;
        COUNTS[current]++;
        since = now;
        return true;
    }

    private static void writeAll() {
        try (PrintWriter log = new PrintWriter(System.getenv("FLOODSTEP_LOG"))) {
            for (int timer = 1; timer < MOST_TIMERS; timer++) {
                if (COUNTS[timer] > 0) {
                    log.println(timer + " " + COUNTS[timer] + " " + TIMES[timer]);
                }
            }
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
    }
}
