import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.util.Random;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapred.FileInputFormat;
import org.apache.hadoop.mapred.InputSplit;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.MultiFileInputFormat;
import org.apache.hadoop.mapred.MultiFileSplit;
import org.apache.hadoop.mapred.RecordReader;
import org.apache.hadoop.mapred.Reporter;

public class WholeFileSplits {
  static class Format extends MultiFileInputFormat<Object, Object> {
    public RecordReader<Object, Object> getRecordReader(InputSplit split, JobConf job, Reporter reporter) {
      return null;
    }
  }

  public static void main(String[] args) throws IOException {
    Random random = new Random(3);
    JobConf job = new JobConf();
    for (int i = 0; i < 9; i++) {
      Files.write(new File("f" + i).toPath(), new byte[i == 4 ? 90 : random.nextInt(4) * 10]);
      FileInputFormat.addInputPath(job, new Path("f" + i));
    }
    for (int wanted = 1; wanted <= 12; wanted++) {
      StringBuilder line = new StringBuilder(wanted + ":");
      for (InputSplit split : new Format().getSplits(job, wanted)) {
        line.append(" " + ((MultiFileSplit) split).getNumPaths() + "/" + split.getLength());
      }
      System.out.println(line);
    }
    Path[] files = {new Path("a"), new Path("b/c")};
    System.out.println(new MultiFileSplit(job, files, new long[] {1, 2}));
  }
}

/* expected output
1: 9/230
2: 5/160 4/70
3: 5/160 1/0 3/70
4: 4/70 1/90 2/20 2/50
5: 4/70 1/90 1/0 2/50 1/20
6: 2/40 3/120 1/0 1/20 1/30 1/20
7: 2/40 2/30 1/90 1/0 1/20 1/30 1/20
8: 2/40 2/30 1/90 1/0 1/20 1/30 1/20
9: 2/40 2/30 1/90 1/0 1/20 1/30 1/20
10: 2/40 2/30 1/90 1/0 1/20 1/30 1/20
11: 1/20 3/50 1/90 1/0 1/20 1/30 1/20
12: 1/20 1/20 2/30 1/90 1/0 1/20 1/30 1/20
a:0+1
b/c:0+2
*/
