package floodstep_shim;

import java.io.BufferedInputStream;
import java.io.File;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.Locale;
import java.util.Properties;

/**
 * Runs a Java program once for each line that it is sent, so that the JVM starts only once. Each run has a class loader
 * of its own, and with that its own static fields.
 *
 * <p>Usage: Warm CLASSES MAIN-CLASS INPUT OUTPUT ERRORS
 */
public final class Warm {
    private static volatile PrintStream output;
    /** The first way in which the run has ended, or null. */
    private static volatile Integer status;

    private Warm() {}

    /** Stands in for System.exit. Nothing that the program prints afterwards counts. */
    public static void exit(int code) {
        end(code);
        output.close();
        throw new IllegalStateException("exit");
    }

    private static synchronized void end(int code) {
        if (status == null) {
            status = code;
        }
    }

    public static void main(String[] arguments) throws IOException, InterruptedException {
        InputStream requests = System.in;
        PrintStream replies = System.out;
        Properties properties = System.getProperties();
        Locale locale = Locale.getDefault();
        URL[] classes = {new File(arguments[0]).toURI().toURL()};
        while (requests.read() >= 0) {
            replies.println("started");
            System.setProperties((Properties) properties.clone());
            Locale.setDefault(locale);
            status = null;
            try (InputStream input = new BufferedInputStream(new FileInputStream(arguments[2]));
                    PrintStream out = new PrintStream(new FileOutputStream(arguments[3]));
                    PrintStream errors = new PrintStream(new FileOutputStream(arguments[4]));
                    URLClassLoader loader = new URLClassLoader(classes, Warm.class.getClassLoader())) {
                output = out;
                System.setIn(input);
                System.setOut(out);
                System.setErr(errors);
                runToItsEnd(loader, arguments[1]);
            }
            end(0);
            replies.println("ended 0 " + status);
        }
    }

    private static void runToItsEnd(ClassLoader loader, String mainClass) throws InterruptedException {
        ThreadGroup threads = new ThreadGroup("program") {
            @Override
            public void uncaughtException(Thread thread, Throwable error) {
                end(1);
            }
        };
        Thread first = new Thread(threads, "main") {
            @Override
            public void run() {
                try {
                    Method main = loader.loadClass(mainClass).getMethod("main", String[].class);
                    main.setAccessible(true);
                    main.invoke(null, (Object) new String[0]);
                } catch (ReflectiveOperationException error) {
                    end(1);
                }
            }
        };
        first.start();
        // A program that wants a larger stack does its work in a thread of its own.
        for (Thread[] alive = new Thread[1]; threads.enumerate(alive) > 0; ) {
            alive[0].join();
        }
    }
}
