import java.io.ByteArrayInputStream;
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
import java.util.concurrent.atomic.AtomicReference;
import java.util.jar.JarFile;

/**
 * Plays batches of games with a JVM program, whose classes are loaded afresh for each game.
 *
 * <p>Usage: Warm -cp FOLDER CLASS, or Warm -jar FILE. See runner/batch.rs for the protocol. If a
 * game leaves something behind, this process ends, and baem plays that game in a fresh one.
 */
public final class Warm {
    private static final int MOST_OUTPUT = 1 << 20;
    private static final Map<String, byte[]> CLASSES = new HashMap<>();
    private static final Map<String, Class<?>> LIBRARY = new HashMap<>();
    private static final Properties PROPERTIES = (Properties) System.getProperties().clone();
    private static final Locale LOCALE = Locale.getDefault();
    private static final Output OUT = new Output();
    private static final Output ERR = new Output();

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

    private Warm() {}

    public static void main(String[] words) throws IOException {
        File place = new File(words[1]);
        files = new URLClassLoader(new URL[] {place.toURI().toURL()}, null);
        String main = words[0].equals("-jar") ? mainClass(place) : words[2];
        new Thread(THREADS, () -> serve(main), "main").start();
    }

    private static void serve(String main) {
        try (InputStream go = new FileInputStream(FileDescriptor.in);
                OutputStream done = new FileOutputStream(FileDescriptor.out);
                OutputStream results = new FileOutputStream(System.getenv("BAEM_RESULTS"), true)) {
            for (done.write('.'); go.read() >= 0; done.write('.')) {
                try (InputStream games = new FileInputStream(System.getenv("BAEM_GAMES"))) {
                    playBatch(main, games.readAllBytes(), results);
                }
            }
        } catch (IOException | InterruptedException error) {
            throw new IllegalStateException(error);
        } finally {
            Runtime.getRuntime().halt(0);
        }
    }

    private static void playBatch(String main, byte[] games, OutputStream results)
            throws IOException, InterruptedException {
        for (int at = 0; at < games.length; ) {
            int end = at;
            while (games[end] != '\n') {
                end++;
            }
            String[] words = new String(games, at, end - at, StandardCharsets.UTF_8).split(" ", 2);
            at = end + 1;
            int size = Integer.parseInt(words[0]);
            if (words[1].equals("-")) {
                int status = play(main, new ByteArrayInputStream(games, at, size));
                ByteArrayOutputStream result = new ByteArrayOutputStream();
                StringBuilder header = new StringBuilder().append(status).append(' ');
                header.append(OUT.size()).append(' ').append(ERR.size()).append('\n');
                result.write(header.toString().getBytes(StandardCharsets.UTF_8));
                OUT.writeTo(result);
                ERR.writeTo(result);
                result.writeTo(results);
            } else {
                try (OutputStream file = new FileOutputStream(words[1])) {
                    file.write(games, at, size);
                }
            }
            at += size;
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

    private static int play(String main, InputStream input) throws InterruptedException {
        if (!System.getProperties().equals(PROPERTIES)) {
            System.setProperties((Properties) PROPERTIES.clone());
        }
        Locale.setDefault(LOCALE);
        Thread.setDefaultUncaughtExceptionHandler(null);
        EXITED.set(null);
        System.setIn(input);
        System.setOut(OUT.emptied());
        System.setErr(ERR.emptied());
        int status = runMain(main);
        joinOthers();
        return EXITED.get() != null ? EXITED.get() : status;
    }

    /** Waits for the threads that a fresh process would wait for. No other may stay. */
    private static void joinOthers() throws InterruptedException {
        Thread[] threads = new Thread[2];
        while (THREADS.enumerate(threads) > 1) {
            Thread other = threads[threads[0] == Thread.currentThread() ? 1 : 0];
            if (other.isDaemon()) {
                Runtime.getRuntime().halt(0);
            }
            other.join();
        }
    }

    private static int runMain(String name) {
        try {
            Loader loader = new Loader();
            Thread.currentThread().setContextClassLoader(loader);
            Method main = loader.loadClass(name).getDeclaredMethod("main", String[].class);
            main.setAccessible(true);
            main.invoke(null, (Object) new String[0]);
            return 0;
        } catch (ReflectiveOperationException | LinkageError error) {
            Throwable cause = error instanceof InvocationTargetException ? error.getCause() : error;
            THREADS.uncaughtException(Thread.currentThread(), cause);
            return 1;
        }
    }

    /** One of a game's two outputs. */
    private static final class Output extends ByteArrayOutputStream {
        private PrintStream stream;

        /** A stream has large buffers, so it is made again only after a program has closed it. */
        PrintStream emptied() {
            reset();
            if (stream == null) {
                stream = new PrintStream(this);
            }
            return stream;
        }

        @Override
        public void close() {
            stream = null;
        }

        @Override
        public void write(int value) {
            write(new byte[] {(byte) value}, 0, 1);
        }

        @Override
        public void write(byte[] bytes, int start, int length) {
            if (EXITED.get() == null) {
                super.write(bytes, start, length);
            }
            if (size() > MOST_OUTPUT) {
                Runtime.getRuntime().halt(0);
            }
        }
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
            synchronized (Warm.class) {
                byte[] bytes;
                try {
                    bytes = classBytes(name);
                } catch (IOException error) {
                    throw new ClassNotFoundException(name, error);
                }
                if (bytes != null) {
                    Class<?> known = findLoadedClass(name);
                    return known != null ? known : defineClass(name, bytes, 0, bytes.length);
                }
                if (name.equals(FileDescriptor.class.getName())) {
                    // The real streams carry the protocol.
                    Runtime.getRuntime().halt(0);
                }
                if (!LIBRARY.containsKey(name)) {
                    LIBRARY.put(name, name.equals(Warm.class.getName()) ? Warm.class : getParent().loadClass(name));
                }
                return LIBRARY.get(name);
            }
        }
    }

    /** Unwinds the program at System.exit. */
    private static final class Exit extends Error {
        private static final long serialVersionUID = 1;
    }
}
