package floodstep_shim;

import java.io.BufferedWriter;
import java.io.FileWriter;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * Writes down what the probes of a rewritten Java program see. Each line of the log is a probe's number and what
 * it saw. Each probe hands on what it is given, so that the program does what it did before.
 */
public final class Probe {
    private static final int MOST_FIELDS = 8;
    private static final Writer LOG = open();
    private static long linesLeft = Long.parseLong(System.getenv("FLOODSTEP_LOG_LIMIT"));

    private Probe() {}

    // One for each primitive type, since a boxed value would change which of the program's overloads is called.
    public static boolean value(int probe, boolean value) { write(probe, value); return value; }
    public static byte value(int probe, byte value) { write(probe, value); return value; }
    public static short value(int probe, short value) { write(probe, value); return value; }
    public static char value(int probe, char value) { write(probe, value); return value; }
    public static int value(int probe, int value) { write(probe, value); return value; }
    public static long value(int probe, long value) { write(probe, value); return value; }
    public static float value(int probe, float value) { write(probe, value); return value; }
    public static double value(int probe, double value) { write(probe, value); return value; }
    public static <T> T value(int probe, T value) { write(probe, value); return value; }

    public static boolean truth(int probe, boolean value) { write(probe, value); return value; }

    private static Writer open() {
        Runtime.getRuntime().addShutdownHook(new Thread() {
            @Override
            public void run() {
                append("", true);
            }
        });
        try {
            return new BufferedWriter(new FileWriter(System.getenv("FLOODSTEP_LOG")));
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
    }

    private static void write(int probe, Object value) {
        StringBuilder line = new StringBuilder().append(probe);
        addWords(value, 0, line);
        writeLine(line);
    }

    static void writeLine(StringBuilder line) {
        linesLeft--;
        append(line.append('\n'), linesLeft <= 0);
        if (linesLeft <= 0) {
            Runtime.getRuntime().halt(0);
        }
    }

    private static void append(CharSequence text, boolean isLast) {
        try {
            LOG.append(text);
            if (isLast) {
                LOG.flush();
            }
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
    }

    /** Adds the fields of a value, as `probe/value.rs` reads them. */
    static void addWords(Object value, int depth, StringBuilder line) {
        if (value instanceof Number) {
            Number number = (Number) value;
            line.append(number.doubleValue() == number.longValue() ? " " : " u").append(number.longValue());
        } else if (value instanceof Boolean) {
            line.append((Boolean) value ? " b1" : " b0");
        } else if (value instanceof Character || value instanceof String) {
            String text = value.toString();
            line.append(text.length() == 1 ? " c" + (int) text.charAt(0) : " u0");
        } else if (value != null && depth < 2 && !(value instanceof Enum)) {
            for (Object field : fields(value)) {
                addWords(field, depth + 1, line);
            }
        } else if (depth > 0) {
            line.append(" u0");
        }
    }

    private static List<Object> fields(Object value) {
        List<Object> fields = new ArrayList<>();
        if (value.getClass().isArray()) {
            for (int index = 0; index < Array.getLength(value) && Array.getLength(value) <= MOST_FIELDS; index++) {
                fields.add(Array.get(value, index));
            }
        } else if (value instanceof List) {
            if (((List<?>) value).size() <= MOST_FIELDS) {
                fields.addAll((List<?>) value);
            }
        } else if (value instanceof Map.Entry) {
            fields.add(((Map.Entry<?, ?>) value).getKey());
            fields.add(((Map.Entry<?, ?>) value).getValue());
        } else {
            for (Class<?> type = value.getClass(); type != null; type = type.getSuperclass()) {
                addOwnFields(value, type, fields);
            }
        }
        return fields;
    }

    private static void addOwnFields(Object value, Class<?> type, List<Object> fields) {
        for (Field field : type.getDeclaredFields()) {
            // The library's classes are closed, but some have public fields, as java.awt.Point does.
            boolean isOpen = type.getClassLoader() != null || Modifier.isPublic(field.getModifiers());
            if (isOpen && !Modifier.isStatic(field.getModifiers()) && !field.isSynthetic()) {
                try {
                    field.setAccessible(true);
                    fields.add(field.get(value));
                } catch (IllegalAccessException | RuntimeException closed) {
                    fields.add(null);
                }
            }
        }
    }
}
