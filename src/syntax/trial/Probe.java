/** Goes after a Java submission in its trial program. See mod.rs for the protocol. */
final class BaemProbe {
    static final int[] ON = new int[1 << 13];
    private static final int[] COUNTS = new int[1 << 13];
    private static final int LIMIT;
    private static final boolean REPORTS;

    static {
        String[] words;
        try (java.io.InputStream file = new java.io.FileInputStream("baem-trial")) {
            words = new String(file.readAllBytes()).trim().split(" ");
        } catch (java.io.IOException error) {
            throw new Error(error);
        }
        LIMIT = Integer.parseInt(words[0]);
        REPORTS = words[1].equals("1");
        for (int index = 2; index < words.length; index += 2) {
            ON[Integer.parseInt(words[index])] = Integer.parseInt(words[index + 1]);
        }
    }

    private BaemProbe() {}

    static void hit(int probe) {
        int count = ++COUNTS[probe];
        if (REPORTS && (count & (count - 1)) == 0) {
            System.err.println("\nbaem-hit ".concat(Integer.toString(probe)));
        }
        if (probe == 0 && count > LIMIT) {
            System.err.println("\nbaem-stop");
            System.exit(1);
        }
    }
}
