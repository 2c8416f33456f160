import type { Outline } from '#host';

export const HADOOP_VERSION = '3.4.2';
export const JAR = 'target/job.jar';

function dependency(group: string, artifact: string, version: string, scope: string): string {
  return `
    <dependency>
      <groupId>${group}</groupId>
      <artifactId>${artifact}</artifactId>
      <version>${version}</version>
      <scope>${scope}</scope>
    </dependency>`;
}

const BUNDLE_DEPENDENCIES = `
    <plugins>
      <plugin>
        <artifactId>maven-shade-plugin</artifactId>
        <version>3.6.0</version>
        <executions>
          <execution>
            <goals><goal>shade</goal></goals>
          </execution>
        </executions>
      </plugin>
    </plugins>`;

/** It holds none of the user's text. */
export function pomFor({ files }: Outline): string {
  // Hadoop 2 came with this library, and many jobs use it; Hadoop 3 has only its successor.
  const needsOldLang = files.some(({ imports }) =>
    imports.some(({ name }) => /^org\.apache\.commons\.lang\b/.test(name)),
  );
  const dependencies = [
    ...['hadoop-common', 'hadoop-client'].map((name) =>
      dependency('org.apache.hadoop', name, `\${hadoop.version}`, 'provided'),
    ),
    needsOldLang ? dependency('commons-lang', 'commons-lang', '2.6', 'compile') : '',
  ];
  return `<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>job</groupId>
  <artifactId>job</artifactId>
  <version>1.0</version>

  <properties>
    <hadoop.version>${HADOOP_VERSION}</hadoop.version>
    <!-- That of the JDK that runs Maven. It must not be newer than the cluster's. -->
    <job.java>\${java.specification.version}</job.java>
    <maven.compiler.source>\${job.java}</maven.compiler.source>
    <maven.compiler.target>\${job.java}</maven.compiler.target>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
  </properties>

  <dependencies>${dependencies.join('')}
  </dependencies>

  <build>
    <finalName>job</finalName>${needsOldLang ? BUNDLE_DEPENDENCIES : ''}
  </build>
</project>
`;
}
