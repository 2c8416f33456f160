import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.hadoop.fs.FileUtil;

public class Unzipping {
  public static void main(String[] args) throws IOException {
    for (String name : new String[] {"inside", "sub/../also", "../outside", "../folder2/sibling"}) {
      ByteArrayOutputStream bytes = new ByteArrayOutputStream();
      try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
        zip.putNextEntry(new ZipEntry(name));
        zip.write(1);
      }
      new File("folder/sub").mkdirs();
      try {
        FileUtil.unZip(new ByteArrayInputStream(bytes.toByteArray()), new File("folder"));
      } catch (IOException e) {
        System.out.println(e.getMessage());
      }
      System.out.println(name + " " + new File("folder", name).exists());
    }
  }
}

/* expected output
inside true
sub/../also true
expanding ../outside would create file outside of folder
../outside false
expanding ../folder2/sibling would create file outside of folder
../folder2/sibling false
*/
