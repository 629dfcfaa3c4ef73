package floodstep_variant;

import java.io.BufferedReader;
import java.io.FileReader;
import java.io.IOException;
import java.io.UncheckedIOException;

/** For a Java program that holds many changes. It is loaded afresh for each run, and reads that run's orders. */
public final class Variant {
    private static final String[] ORDERS = readOrders();
    /** The number of the change that this run is to make, or 0 for none. */
    public static final int NUMBER = Integer.parseInt(ORDERS[0]);
    private static long roundsLeft = Long.parseLong(ORDERS[1]);

    private Variant() {}

    private static String[] readOrders() {
        try (BufferedReader file = new BufferedReader(new FileReader("floodstep-orders.txt"))) {
            return file.readLine().split(" ");
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
    }

    /** Ends the program if its loops have gone round too often. */
    public static void round() {
        if (--roundsLeft < 0) {
            throw new Error("too many rounds");
        }
    }
}
