// Times a job again and again in one JVM, which is Hadoop's local mode at its best.
// Arguments: JOB INPUT OUTPUT_PREFIX RUNS. Prints the seconds that each run took.

public class Warm {
    public static void main(String[] args) throws Exception {
        for (int run = 0; run < Integer.parseInt(args[3]); run++) {
            long start = System.nanoTime();
            String[] paths = {args[1], args[2] + run};
            Class.forName(args[0]).getMethod("main", String[].class).invoke(null, (Object) paths);
            System.out.printf("%.4f%n", (System.nanoTime() - start) / 1e9);
        }
    }
}
