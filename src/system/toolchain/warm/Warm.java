import java.io.BufferedInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.File;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Properties;
import java.util.TimeZone;
import java.util.concurrent.atomic.AtomicReference;
import java.util.jar.JarFile;

/**
 * Plays one game after another with a JVM program, whose classes are loaded afresh for each.
 *
 * <p>Usage: Warm -cp FOLDER CLASS, or Warm -jar FILE. For each byte from descriptor 3 it runs the
 * program, and then writes to descriptor 4 how that ended. See runner/unix/server.rs. If a game
 * leaves something behind, this process ends without an answer, and baem plays that game in a
 * fresh one.
 */
public final class Warm {
    private static final Map<String, byte[]> CLASSES = new HashMap<>();
    private static final OutputStream OUT = new FileOutputStream(FileDescriptor.out);
    private static final OutputStream ERR = new FileOutputStream(FileDescriptor.err);
    /** A program may close its streams, and the next game needs the descriptors. */
    private static final InputStream IN =
            new FileInputStream(FileDescriptor.in) {
                @Override
                public void close() {}
            };

    private static final ThreadGroup THREADS =
            new ThreadGroup("main") {
                @Override
                public void uncaughtException(Thread thread, Throwable error) {
                    if (!(error instanceof Exit)) {
                        super.uncaughtException(thread, error);
                    }
                }
            };
    /** Set once the program has called exit. What it prints after that is dropped. */
    private static final AtomicReference<Integer> EXITED = new AtomicReference<>();

    private static URLClassLoader files;
    private static volatile boolean hasCrashed;

    private Warm() {}

    public static void main(String[] words) throws IOException, InterruptedException {
        File place = new File(words[1]);
        files = new URLClassLoader(new URL[] {place.toURI().toURL()}, null);
        String main = words[0].equals("-jar") ? mainClass(place) : words[2];
        Properties properties = System.getProperties();
        Locale locale = Locale.getDefault();
        try (InputStream go = new FileInputStream("/dev/fd/3");
                OutputStream done = new FileOutputStream("/dev/fd/4")) {
            int status = 0;
            while (isClean()) {
                done.write(Integer.toString(status).concat(" 0\n").getBytes(StandardCharsets.UTF_8));
                if (go.read() < 0) {
                    break;
                }
                System.setProperties((Properties) properties.clone());
                Locale.setDefault(locale);
                TimeZone.setDefault(null);
                Thread.setDefaultUncaughtExceptionHandler(null);
                status = play(main);
            }
        } finally {
            Runtime.getRuntime().halt(0);
        }
    }

    /** The program's calls of System.exit come here. */
    public static void exit(int status) {
        EXITED.compareAndSet(null, status & 255);
        throw new Exit();
    }

    private static String mainClass(File jar) throws IOException {
        try (JarFile file = new JarFile(jar)) {
            return file.getManifest().getMainAttributes().getValue("Main-Class");
        }
    }

    private static boolean isClean() {
        return THREADS.activeCount() == 0
                && FileDescriptor.in.valid()
                && FileDescriptor.out.valid()
                && FileDescriptor.err.valid();
    }

    private static int play(String main) throws InterruptedException {
        EXITED.set(null);
        hasCrashed = false;
        System.setIn(new BufferedInputStream(IN));
        System.setOut(output(OUT));
        System.setErr(output(ERR));
        Loader loader = new Loader();
        Thread first = new Thread(THREADS, () -> runMain(loader, main), "main");
        first.setContextClassLoader(loader);
        first.start();
        for (Thread next = first; next != null; next = workingThread()) {
            next.join();
        }
        return EXITED.get() != null ? EXITED.get() : hasCrashed ? 1 : 0;
    }

    /** A thread that a fresh process would wait for. */
    private static Thread workingThread() {
        Thread[] threads = new Thread[THREADS.activeCount() + 1];
        THREADS.enumerate(threads);
        for (Thread thread : threads) {
            if (thread != null && !thread.isDaemon()) {
                return thread;
            }
        }
        return null;
    }

    private static void runMain(Loader loader, String name) {
        try {
            Method main = loader.loadClass(name).getMethod("main", String[].class);
            main.setAccessible(true);
            main.invoke(null, (Object) new String[0]);
        } catch (ReflectiveOperationException | LinkageError error) {
            hasCrashed = true;
            Throwable cause = error instanceof InvocationTargetException ? error.getCause() : error;
            THREADS.uncaughtException(Thread.currentThread(), cause);
        }
    }

    private static PrintStream output(OutputStream real) {
        OutputStream guarded =
                new OutputStream() {
                    @Override
                    public void write(int value) throws IOException {
                        write(new byte[] {(byte) value}, 0, 1);
                    }

                    @Override
                    public void write(byte[] bytes, int start, int count) throws IOException {
                        if (EXITED.get() == null) {
                            real.write(bytes, start, count);
                        }
                    }
                };
        return new PrintStream(guarded);
    }

    private static synchronized byte[] classBytes(String name) throws IOException {
        if (!CLASSES.containsKey(name)) {
            URL place = files.findResource(name.replace('.', '/') + ".class");
            try (InputStream file = place == null ? null : place.openStream()) {
                CLASSES.put(name, file == null ? null : withOwnExit(file.readAllBytes()));
            }
        }
        return CLASSES.get(name);
    }

    /** Points a class's references to System.exit at Warm.exit. See JVMS 4.4 for the layout. */
    private static byte[] withOwnExit(byte[] bytes) throws IOException {
        ByteBuffer file = ByteBuffer.wrap(bytes);
        int count = file.getChar(8);
        int[] starts = new int[count];
        int end = 10;
        for (int index = 1; index < count; index++) {
            starts[index] = end;
            int tag = bytes[end];
            end += tag == 1 ? 3 + file.getChar(end + 1) : constantSize(tag);
            // A long or a double takes two places.
            index += tag == 5 || tag == 6 ? 1 : 0;
        }
        for (int start : starts) {
            boolean isMethod = start > 0 && bytes[start] == 10;
            if (isMethod
                    && nameOf(file, starts, start + 1).equals("java/lang/System")
                    && nameOf(file, starts, start + 3).equals("exit")) {
                file.putChar(start + 1, (char) (count + 1));
            }
        }
        file.putChar(8, (char) (count + 2));
        ByteArrayOutputStream patched = new ByteArrayOutputStream();
        DataOutputStream out = new DataOutputStream(patched);
        out.write(bytes, 0, end);
        // Two more constants: a name, and the class of that name.
        out.writeByte(1);
        out.writeUTF(Warm.class.getName());
        out.writeByte(7);
        out.writeShort(count);
        out.write(bytes, end, bytes.length - end);
        return patched.toByteArray();
    }

    private static int constantSize(int tag) {
        switch (tag) {
            case 7: case 8: case 16: case 19: case 20:
                return 3;
            case 15:
                return 4;
            case 5: case 6:
                return 9;
            default:
                return 5;
        }
    }

    /** The name of the class or the member whose number stands at {@code place}. */
    private static String nameOf(ByteBuffer file, int[] starts, int place) {
        int text = starts[file.getChar(starts[file.getChar(place)] + 1)];
        return new String(file.array(), text + 3, file.getChar(text + 1), StandardCharsets.UTF_8);
    }

    private static final class Loader extends ClassLoader {
        Loader() {
            super(getPlatformClassLoader());
        }

        /** The program's own classes come first, which spares the JDK a search for each. */
        @Override
        protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
            synchronized (getClassLoadingLock(name)) {
                try {
                    Class<?> known = findLoadedClass(name);
                    byte[] bytes = known == null ? classBytes(name) : null;
                    if (bytes != null) {
                        return defineClass(name, bytes, 0, bytes.length);
                    }
                } catch (IOException error) {
                    throw new ClassNotFoundException(name, error);
                }
                return name.equals(Warm.class.getName()) ? Warm.class : super.loadClass(name, resolve);
            }
        }
    }

    /** Unwinds the program at System.exit. */
    private static final class Exit extends Error {
        private static final long serialVersionUID = 1;
    }
}
