package floodstep_shim;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.reflect.Array;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Before each line of a rewritten program, this writes down which of its variables have changed. */
public final class Values {
    private static final int SIDE = Integer.parseInt(System.getenv().getOrDefault("FLOODSTEP_SIDE", "-1"));
    private static final FileOutputStream[] STREAMS = {
        new FileOutputStream(FileDescriptor.out), new FileOutputStream(FileDescriptor.err)
    };
    /** A grid in one array may leave room between its rows. */
    private static final int LONGEST_FLAT_ROW = 128;
    private static final long[] PRINTED = {0, 0};
    private static final Map<Integer, String> SCALARS = new HashMap<>();
    /** A copy of each grid's rows, and the count of writes at which it was made. */
    private static final Map<Integer, Object[]> GRIDS = new HashMap<>();
    private static final Map<Integer, Long> COPIED_AT = new HashMap<>();
    /** How many lines have run that may have changed a grid or printed, and whether the last was one. */
    private static long writes;
    private static int mayHaveWritten;

    private Values() {}

    /** Makes a statement of the calls below. */
    public static boolean all(boolean calls) {
        return calls;
    }

    public static boolean at(int look, int mayWrite) {
        if (SIDE >= 0) {
            for (int stream = 0; stream < STREAMS.length * mayHaveWritten; stream++) {
                noteOutput(stream);
            }
            writes += mayHaveWritten;
            mayHaveWritten = mayWrite;
            Probe.writeLine(new StringBuilder("@").append(look));
        }
        return true;
    }

    public static boolean scalar(int slot, Object value) {
        if (SIDE >= 0) {
            StringBuilder line = new StringBuilder("=").append(slot);
            Probe.addWords(value, 0, line);
            if (!line.toString().equals(SCALARS.put(slot, line.toString()))) {
                Probe.writeLine(line);
            }
        }
        return true;
    }

    public static boolean grid(int slot, Object grid, int indices) {
        if (SIDE < 0 || Long.valueOf(writes).equals(COPIED_AT.put(slot, writes))) {
            return true;
        }
        GRIDS.putIfAbsent(slot, new Object[indices == 1 ? 1 : SIDE]);
        Object[] known = GRIDS.get(slot);
        for (int first = 0; first < known.length; first++) {
            Object row = indices == 1 ? grid : element(grid, first);
            if (Objects.deepEquals(row, known[first])) {
                continue;
            }
            for (int second = 0; second < (indices == 1 ? SIDE * LONGEST_FLAT_ROW : SIDE); second++) {
                Object cell = element(row, second);
                if (!Objects.equals(cell, element(known[first], second))) {
                    StringBuilder line = new StringBuilder("#").append(slot).append(' ').append(first).append(' ');
                    Probe.addWords(cell, 2, line.append(second));
                    Probe.writeLine(line);
                }
            }
            known[first] = copyOf(row);
        }
        return true;
    }

    /** Null if there is none. */
    private static Object element(Object list, int index) {
        if (list instanceof List) {
            return index < ((List<?>) list).size() ? ((List<?>) list).get(index) : null;
        }
        if (list instanceof CharSequence) {
            return index < ((CharSequence) list).length() ? ((CharSequence) list).charAt(index) : null;
        }
        return list != null && list.getClass().isArray() && index < Array.getLength(list) ? Array.get(list, index) : null;
    }

    private static Object copyOf(Object row) {
        if (row != null && row.getClass().isArray()) {
            Object copy = Array.newInstance(row.getClass().getComponentType(), Array.getLength(row));
            System.arraycopy(row, 0, copy, 0, Array.getLength(row));
            return copy;
        }
        return row instanceof List ? ((List<?>) row).toArray() : row instanceof CharSequence ? row.toString() : null;
    }

    private static void noteOutput(int stream) {
        try {
            long length = STREAMS[stream].getFD().valid() ? STREAMS[stream].getChannel().size() : PRINTED[stream];
            if (length != PRINTED[stream]) {
                PRINTED[stream] = length;
                Probe.writeLine(new StringBuilder(">").append(stream).append(' ').append(length));
            }
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
    }
}
