package shufflelab.log;

/** The methods of commons-logging, which both log4j APIs have too. */
public class MessageLog extends Channel implements org.apache.commons.logging.Log {
  public MessageLog(String name) {
    super(name);
  }

  public void trace(Object message) {
    emit(TRACE, message, null);
  }

  public void trace(Object message, Throwable thrown) {
    emit(TRACE, message, thrown);
  }

  public void debug(Object message) {
    emit(DEBUG, message, null);
  }

  public void debug(Object message, Throwable thrown) {
    emit(DEBUG, message, thrown);
  }

  public void info(Object message) {
    emit(INFO, message, null);
  }

  public void info(Object message, Throwable thrown) {
    emit(INFO, message, thrown);
  }

  public void warn(Object message) {
    emit(WARN, message, null);
  }

  public void warn(Object message, Throwable thrown) {
    emit(WARN, message, thrown);
  }

  public void error(Object message) {
    emit(ERROR, message, null);
  }

  public void error(Object message, Throwable thrown) {
    emit(ERROR, message, thrown);
  }

  public void fatal(Object message) {
    emit(FATAL, message, null);
  }

  public void fatal(Object message, Throwable thrown) {
    emit(FATAL, message, thrown);
  }
}
