/** Goes after a Java submission in its trial program. See mod.rs for the protocol. */
final class BaemProbe {
    static final int[] ON = new int[1 << 13];
    private static final int[] COUNTS = new int[1 << 13];
    private static final int LIMIT;
    private static final boolean REPORTS;
    private static final int FORCED;
    private static int passesLeft;
    private static final StringBuilder LINE = new StringBuilder();
    private static java.io.OutputStream record;
    private static int written;
    private static int values;

    static {
        String[] words;
        try (java.io.InputStream file = new java.io.FileInputStream("baem-trial")) {
            words = new String(file.readAllBytes()).trim().split(" ");
            record = words[1].equals("2") ? new java.io.FileOutputStream("baem-record") : null;
        } catch (java.io.IOException error) {
            throw new Error(error);
        }
        LIMIT = Integer.parseInt(words[0]);
        REPORTS = !words[1].equals("0");
        FORCED = Integer.parseInt(words[2]);
        passesLeft = Integer.parseInt(words[3]);
        for (int index = 4; index < words.length; index += 2) {
            ON[Integer.parseInt(words[index])] = Integer.parseInt(words[index + 1]);
        }
    }

    private BaemProbe() {}

    static void hit(int probe) {
        int count = ++COUNTS[probe];
        if (REPORTS && (count & (count - 1)) == 0) {
            System.err.println("\nbaem-hit ".concat(Integer.toString(probe)));
        }
        if (probe > 0) {
            see(probe - 1, null);
        }
        if (probe == 0 && count > LIMIT) {
            System.err.println("\nbaem-stop");
            System.exit(1);
        }
    }

    static boolean test(int watch, boolean outcome) {
        return see(watch, outcome != (watch == FORCED && --passesLeft == 0));
    }

    // Each primitive type has its own method, so that an expression keeps its type.
    static boolean see(int watch, boolean value) { return record == null ? value : see(watch, (Boolean) value); }
    static byte see(int watch, byte value) { return record == null ? value : see(watch, (Byte) value); }
    static short see(int watch, short value) { return record == null ? value : see(watch, (Short) value); }
    static char see(int watch, char value) { return record == null ? value : see(watch, (Character) value); }
    static int see(int watch, int value) { return record == null ? value : see(watch, (Integer) value); }
    static long see(int watch, long value) { return record == null ? value : see(watch, (Long) value); }
    static float see(int watch, float value) { return record == null ? value : see(watch, (Float) value); }
    static double see(int watch, double value) { return record == null ? value : see(watch, (Double) value); }

    static <T> T see(int watch, T value) {
        if (record != null && written < 4 << 20) {
            LINE.setLength(0);
            LINE.append(watch);
            values = 0;
            try {
                flatten(value, 3);
                written += LINE.append('\n').length();
                record.write(LINE.toString().getBytes());
            } catch (java.io.IOException | IllegalAccessException error) {
                throw new Error(error);
            }
        }
        return value;
    }

    private static void number(long number) {
        values++;
        LINE.append(' ').append(number);
    }

    /** Adds the whole numbers that a value is made of. It calls none of the program's methods. */
    private static void flatten(Object value, int depth) throws IllegalAccessException {
        if (value == null || values >= 320) {
            return;
        }
        boolean isOwn = value.getClass().getClassLoader() == BaemProbe.class.getClassLoader();
        if (value instanceof Number) {
            number(((Number) value).longValue());
        } else if (value instanceof Boolean) {
            number((Boolean) value ? 1 : 0);
        } else if (value instanceof Character) {
            number((Character) value);
        } else if (value instanceof Enum) {
            number(((Enum<?>) value).ordinal());
        } else if (value instanceof String) {
            java.util.regex.Matcher found = java.util.regex.Pattern.compile("-?\\d{1,15}").matcher((String) value);
            while (values < 320 && found.find()) {
                number(Long.parseLong(found.group()));
            }
        } else if (depth == 0) {
            return;
        } else if (value.getClass().isArray()) {
            for (int nth = 0; values < 320 && nth < java.lang.reflect.Array.getLength(value); nth++) {
                flatten(java.lang.reflect.Array.get(value, nth), depth - 1);
            }
        } else if (value instanceof java.util.Map && !isOwn) {
            flatten(((java.util.Map<?, ?>) value).keySet(), depth);
        } else if (value instanceof java.util.Collection && !isOwn) {
            for (Object item : (java.util.Collection<?>) value) {
                flatten(item, depth - 1);
            }
        } else {
            for (java.lang.reflect.Field field : isOwn ? value.getClass().getDeclaredFields() : value.getClass().getFields()) {
                boolean isShared = java.lang.reflect.Modifier.isStatic(field.getModifiers());
                if (!isShared && !field.isSynthetic() && field.trySetAccessible()) {
                    flatten(field.get(value), depth - 1);
                }
            }
        }
    }
}
