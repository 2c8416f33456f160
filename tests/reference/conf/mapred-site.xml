<configuration>
  <!-- By default a client looks at its job only every five seconds. -->
  <property><name>mapreduce.client.completion.pollinterval</name><value>5</value></property>
  <property><name>mapreduce.client.progressmonitor.pollinterval</name><value>5</value></property>
  <property><name>mapreduce.local.map.tasks.maximum</name><value>${hadoop.reference.threads}</value></property>
  <property><name>mapreduce.local.reduce.tasks.maximum</name><value>${hadoop.reference.threads}</value></property>
</configuration>
