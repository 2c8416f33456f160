package org.apache.hadoop.security;

import java.io.IOException;
import java.lang.reflect.UndeclaredThrowableException;
import java.security.PrivilegedAction;
import java.security.PrivilegedExceptionAction;
import org.apache.hadoop.conf.Configuration;

/** A user's name. As in Hadoop without Kerberos, nothing is checked. */
public class UserGroupInformation {
  private static UserGroupInformation login;
  private static UserGroupInformation acting;

  private final String name;
  private final UserGroupInformation realUser;

  private UserGroupInformation(String name, UserGroupInformation realUser) {
    if (name == null || name.isEmpty()) throw new IllegalArgumentException("Null user");
    this.name = name;
    this.realUser = realUser;
  }

  public static void setConfiguration(Configuration conf) {}

  public static boolean isSecurityEnabled() {
    return false;
  }

  public static void loginUserFromKeytab(String user, String path) throws IOException {}

  public static UserGroupInformation createRemoteUser(String name) {
    return new UserGroupInformation(name, null);
  }

  public static UserGroupInformation createProxyUser(String name, UserGroupInformation realUser) {
    return new UserGroupInformation(name, realUser);
  }

  public static UserGroupInformation getLoginUser() throws IOException {
    if (login == null)
      login = createRemoteUser(System.getProperty("HADOOP_USER_NAME", System.getProperty("user.name")));
    return login;
  }

  public static void setLoginUser(UserGroupInformation user) {
    login = user;
  }

  public static UserGroupInformation getCurrentUser() throws IOException {
    return acting != null ? acting : getLoginUser();
  }

  public String getUserName() {
    return name;
  }

  public String getShortUserName() {
    return name.split("[/@]")[0];
  }

  public UserGroupInformation getRealUser() {
    return realUser;
  }

  public <T> T doAs(PrivilegedAction<T> action) {
    UserGroupInformation before = acting;
    acting = this;
    try {
      return action.run();
    } finally {
      acting = before;
    }
  }

  public <T> T doAs(PrivilegedExceptionAction<T> action) throws IOException, InterruptedException {
    UserGroupInformation before = acting;
    acting = this;
    try {
      return action.run();
    } catch (IOException | InterruptedException | RuntimeException e) {
      throw e;
    } catch (Exception e) {
      throw new UndeclaredThrowableException(e);
    } finally {
      acting = before;
    }
  }

  public String toString() {
    return name + (realUser == null ? " (auth:SIMPLE)" : " (auth:PROXY) via " + realUser);
  }
}
