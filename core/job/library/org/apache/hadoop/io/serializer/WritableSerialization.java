package org.apache.hadoop.io.serializer;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import org.apache.hadoop.conf.Configured;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.util.ReflectionUtils;

public class WritableSerialization extends Configured implements Serialization<Writable> {
  public boolean accept(Class<?> type) {
    return Writable.class.isAssignableFrom(type);
  }

  public Serializer<Writable> getSerializer(Class<Writable> type) {
    return new Serializer<Writable>() {
      private DataOutputStream data;

      public void open(OutputStream out) {
        data = out instanceof DataOutputStream given ? given : new DataOutputStream(out);
      }

      public void serialize(Writable object) throws IOException {
        object.write(data);
      }

      public void close() throws IOException {
        data.close();
      }
    };
  }

  public Deserializer<Writable> getDeserializer(Class<Writable> type) {
    return new Deserializer<Writable>() {
      private DataInputStream data;

      public void open(InputStream in) {
        data = in instanceof DataInputStream given ? given : new DataInputStream(in);
      }

      public Writable deserialize(Writable object) throws IOException {
        Writable target = object != null ? object : ReflectionUtils.newInstance(type, getConf());
        target.readFields(data);
        return target;
      }

      public void close() throws IOException {
        data.close();
      }
    };
  }
}
