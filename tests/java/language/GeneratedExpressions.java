/** From tests/reference/generate-expressions.js, with seed 7. */
public class GeneratedExpressions {
  static int index;
  static byte byteField = (byte) -128;
  static byte[] byteArray = {(byte) -128, 3};
  static short shortField = (short) 300;
  static short[] shortArray = {(short) 300, 3};
  static char charField = '\uffff';
  static char[] charArray = {'\uffff', 3};
  static int intField = 33;
  static int[] intArray = {33, 3};
  static long longField = 0x7fffffffffffffffL;
  static long[] longArray = {0x7fffffffffffffffL, 3};
  static float floatField = -0f;
  static float[] floatArray = {-0f, 3};
  static double doubleField = 0.0;
  static double[] doubleArray = {0.0, 3};

  static void show(Object value) {
    StringBuilder text = new StringBuilder();
    for (char c : value.toString().toCharArray()) text.append(c < '-' || c > '~' ? "<" + (int) c + ">" : c);
    System.out.println(value.getClass().getSimpleName() + " " + text);
  }

  static void part0() {
    byte byteLocal = (byte) -128;
    Byte byteBox = (byte) -128;
    short shortLocal = (short) 300;
    Short shortBox = (short) 300;
    char charLocal = '\0';
    Character charBox = '\0';
    int intLocal = -2147483648;
    Integer intBox = -2147483648;
    long longLocal = 0x7fffffffffffffffL;
    Long longBox = 0x7fffffffffffffffL;
    float floatLocal = -0f;
    Float floatBox = -0f;
    double doubleLocal = 1e19;
    Double doubleBox = 1e19;
    try { show((~((short) +((+(intLocal >> charBox) >= ((double) +shortBox)) ? (~longField) : (doubleLocal--))))); } catch (ArithmeticException e) { show(e.getMessage()); }
    try { show((+(((+intBox <= ('\0')) == (+shortBox != floatField)) ? (floatField /= ((short) 300)) : (doubleLocal /= (-2.5))) == (((int) +doubleField) - (- ('\0'))))); } catch (ArithmeticException e) { show(e.getMessage()); }
    try { show((+(intLocal) == ((shortArray[index++ & 1] >>> byteBox) + (longBox >> shortBox)))); } catch (ArithmeticException e) { show(e.getMessage()); }
    try { show((intArray[index++ & 1] *= (++byteField))); } catch (ArithmeticException e) { show(e.getMessage()); }
    try { show((((int) +(charField <<= (intLocal *= ('a')))) - (~(charBox++)))); } catch (ArithmeticException e) { show(e.getMessage()); }
    try { show((+(((short) 300)) <= ((intLocal >>> (-1)) / ((+(3e38f) == shortBox) ? floatLocal : longBox)))); } catch (ArithmeticException e) { show(e.getMessage()); }
    try { show((shortField >>= (((+(shortField <<= shortBox) < (charField >>>= shortBox)) ? ((+longLocal >= longArray[index++ & 1]) ? byteField : shortArray[index++ & 1]) : (~charLocal)) + ((+((double) +longBox) >= (('\uffff') | byteLocal)) ? (~shortLocal) : (intLocal -= (33)))))); } catch (ArithmeticException e) { show(e.getMessage()); }
    try { show((((+((byte) 127) >= ('\uffff')) & (+doubleBox > byteLocal)) ^ ((+doubleField <= ('\0')) ^ !(+charBox <= ((byte) 127))))); } catch (ArithmeticException e) { show(e.getMessage()); }
    try { show((~((short) 300)) + "" + ((~intArray[index++ & 1]) ^ (intField - ((byte) -128)))); } catch (ArithmeticException e) { show(e.getMessage()); }
    try { show((((+charBox < intBox) ^ !(+charBox > longBox)) & ((+byteBox > intField) & !(+(0x7fffffff) < intArray[index++ & 1])))); } catch (ArithmeticException e) { show(e.getMessage()); }
    try { show((('a') | byteField) + "" + (byteField >>= ((long) +((short) 300)))); } catch (ArithmeticException e) { show(e.getMessage()); }
    try { show((~((((+intArray[index++ & 1] < (-2.5)) || !(+intBox == longBox)) == !(+(byteBox % (0.0)) > ((-1)))) ? (longBox) : ((long) +(floatArray[index++ & 1] *= floatBox))))); } catch (ArithmeticException e) { show(e.getMessage()); }
    try { show((~longField) + "" + (floatLocal /= (intArray[index++ & 1] ^= (1L << 63)))); } catch (ArithmeticException e) { show(e.getMessage()); }
    try { show(((+(byteField << ((short) -32768)) < ((double) +byteLocal)) && !(+((float) +doubleBox) >= (charBox >> ((byte) 127))))); } catch (ArithmeticException e) { show(e.getMessage()); }
    try { show((+(intField &= ((+((short) -32768) != ('a')) ? shortBox : shortArray[index++ & 1])) == (longLocal))); } catch (ArithmeticException e) { show(e.getMessage()); }
    try { show((- (7)) + "" + (~(byteField & ((byte) -128)))); } catch (ArithmeticException e) { show(e.getMessage()); }
    try { show(((~(shortLocal <<= (charField ^= ((byte) -128)))) << (((short) -32768)))); } catch (ArithmeticException e) { show(e.getMessage()); }
    try { show((longField >>>= ((+ (shortBox)) << ((intArray[index++ & 1] /= shortArray[index++ & 1]) - (longLocal - byteArray[index++ & 1]))))); } catch (ArithmeticException e) { show(e.getMessage()); }
    try { show((~(((char) +(~((short) 300))) ^ ((long) +(++floatField))))); } catch (ArithmeticException e) { show(e.getMessage()); }
    try { show(((+(shortBox) >= (charField | ('a'))) ^ (+(longArray[index++ & 1] &= ((short) -32768)) >= (+ ('\uffff'))))); } catch (ArithmeticException e) { show(e.getMessage()); }
    try { show((((byte) 5)) + "" + ((~charBox) - (byteField *= ('\uffff')))); } catch (ArithmeticException e) { show(e.getMessage()); }
    try { show(((+((+((short) 300) != doubleArray[index++ & 1]) ? (-3L) : charArray[index++ & 1]) != (charBox >> charBox)) ^ (+((0L) - intBox) == ((+longLocal == byteField) ? doubleField : shortField)))); } catch (ArithmeticException e) { show(e.getMessage()); }
    try { show((+((byteField--) & (longBox++)) <= (doubleArray[index++ & 1]--))); } catch (ArithmeticException e) { show(e.getMessage()); }
    try { show((((short) -32768) << charLocal) + "" + (~((0x7fffffffffffffffL) << longField))); } catch (ArithmeticException e) { show(e.getMessage()); }
    try { show((+ ('\uffff')) + "" + ((~(0)) >> (+ ((short) 300)))); } catch (ArithmeticException e) { show(e.getMessage()); }
    try { show((~(longArray[index++ & 1]))); } catch (ArithmeticException e) { show(e.getMessage()); }
    try { show((intLocal >>= (intField /= (+ (((short) 300) >> shortBox))))); } catch (ArithmeticException e) { show(e.getMessage()); }
    try { show((+(shortField += (intBox)) < ((intArray[index++ & 1] - shortLocal) + ((0x7fffffff) / (-0f))))); } catch (ArithmeticException e) { show(e.getMessage()); }
    try { show((intBox | ('\uffff')) + "" + ((byte) +(intArray[index++ & 1] &= ('a')))); } catch (ArithmeticException e) { show(e.getMessage()); }
    try { show(((+((((+floatBox > doubleField) & (+shortLocal >= charLocal)) || !((+(Double.NEGATIVE_INFINITY) <= (0.0)) == (+intBox > shortLocal))) ? (+ (shortField &= ('\0'))) : (charArray[index++ & 1] %= ((int) +(0x7fffffffffffffffL)))) >= (doubleField--)) ? ((longLocal) - (((+intLocal == charBox) && !(+(16777217f) == longField)) ? (shortLocal ^= (0L)) : ((short) +longLocal))) : (intBox++))); } catch (ArithmeticException e) { show(e.getMessage()); }
    try { show(((short) +intBox) + "" + ((char) +(intLocal %= longBox))); } catch (ArithmeticException e) { show(e.getMessage()); }
    try { show((intBox) + "" + ((double) +(byteArray[index++ & 1]--))); } catch (ArithmeticException e) { show(e.getMessage()); }
    try { show(((- (('\0'))) | ((short) +(+ (intField >>>= intBox))))); } catch (ArithmeticException e) { show(e.getMessage()); }
    try { show((~(0x7fffffff)) + "" + ((+(doubleField - shortBox) <= ((float) +shortArray[index++ & 1])) ? (~longField) : (~intField))); } catch (ArithmeticException e) { show(e.getMessage()); }
    try { show((+(++doubleField) == (byteBox))); } catch (ArithmeticException e) { show(e.getMessage()); }
    try { show((~(0L)) + "" + ((int) +((+(1L << 63) <= shortBox) ? shortBox : floatField))); } catch (ArithmeticException e) { show(e.getMessage()); }
    try { show((+ ((charLocal >>>= ((-2147483648))) - (- ((+(33) < ('a')) ? (0f) : doubleBox))))); } catch (ArithmeticException e) { show(e.getMessage()); }
    try { show((((+(0f) > (-2.5)) & (+(7) == floatBox)) == !(+((double) +longBox) >= (+ ((short) -32768))))); } catch (ArithmeticException e) { show(e.getMessage()); }
    try { show((~(intArray[index++ & 1] &= (- ((int) +shortBox))))); } catch (ArithmeticException e) { show(e.getMessage()); }
    try { show((+(- (~((byte) 5))) != (byteLocal >>= (longArray[index++ & 1] /= floatBox)))); } catch (ArithmeticException e) { show(e.getMessage()); }
    try { show((~((+ (- byteLocal)) & (longLocal <<= ((int) +shortArray[index++ & 1]))))); } catch (ArithmeticException e) { show(e.getMessage()); }
    try { show(((double) +(longField /= (longArray[index++ & 1] >>>= ((+(Double.NEGATIVE_INFINITY) < charBox) ? longArray[index++ & 1] : byteLocal))))); } catch (ArithmeticException e) { show(e.getMessage()); }
    try { show(((+(0.0) >= ((short) 300)) ? ((short) 300) : doubleField) + "" + (longArray[index++ & 1] ^= (~charField))); } catch (ArithmeticException e) { show(e.getMessage()); }
    try { show(((+((int) +floatBox) != (longArray[index++ & 1] ^= (7))) ^ ((+((short) 300) <= intBox) & !(+longBox == floatLocal)))); } catch (ArithmeticException e) { show(e.getMessage()); }
    try { show((+(byteArray[index++ & 1] ^= (~(65L))) >= (+ (doubleBox)))); } catch (ArithmeticException e) { show(e.getMessage()); }
    try { show((+ ('a')) + "" + (shortField *= (shortBox++))); } catch (ArithmeticException e) { show(e.getMessage()); }
    try { show((+(charLocal -= ((0L) & (33))) != (- (byteField * charBox)))); } catch (ArithmeticException e) { show(e.getMessage()); }
    try { show(((short) +((longBox) >>> (charBox)))); } catch (ArithmeticException e) { show(e.getMessage()); }
    try { show((((~(longLocal %= intField)) - (longBox)) << (((shortField >>= shortBox) + (shortField >>>= ((byte) 127))) * (byteLocal &= ((+longBox == (0L)) ? byteField : ('\uffff')))))); } catch (ArithmeticException e) { show(e.getMessage()); }
    try { show((~(((+(intBox++) > (shortLocal *= floatField)) && (+(floatBox) == (++charField))) ? ((+((-1) + shortLocal) >= (charLocal--)) ? ((byte) +intBox) : (charArray[index++ & 1] -= longField)) : (((+charArray[index++ & 1] > floatLocal) ? (-3L) : (0)) ^ ((long) +shortField))))); } catch (ArithmeticException e) { show(e.getMessage()); }
  }

  static void part1() {
    byte byteLocal = (byte) -128;
    Byte byteBox = (byte) -128;
    short shortLocal = (short) 300;
    Short shortBox = (short) 300;
    char charLocal = '\0';
    Character charBox = '\0';
    int intLocal = 7;
    Integer intBox = 7;
    long longLocal = 65L;
    Long longBox = 65L;
    float floatLocal = 3e38f;
    Float floatBox = 3e38f;
    double doubleLocal = -2.5;
    Double doubleBox = -2.5;
    try { show((+((floatField /= ('\0')) - (intLocal--)) > (doubleField--))); } catch (ArithmeticException e) { show(e.getMessage()); }
    try { show((shortLocal /= (16777217f)) + "" + (longField <<= (byteBox >>> longBox))); } catch (ArithmeticException e) { show(e.getMessage()); }
    try { show((charBox ^ intField) + "" + ((double) +(longBox++))); } catch (ArithmeticException e) { show(e.getMessage()); }
    try { show(((65L)) + "" + (((+shortArray[index++ & 1] == shortBox) && (+doubleBox == floatBox)) ? (((byte) -128) + floatLocal) : (~charBox))); } catch (ArithmeticException e) { show(e.getMessage()); }
    try { show((floatBox++)); } catch (ArithmeticException e) { show(e.getMessage()); }
    try { show((intBox++)); } catch (ArithmeticException e) { show(e.getMessage()); }
    try { show(((+((longArray[index++ & 1] ^= (((byte) -128) | longArray[index++ & 1])) % (charLocal += ((short) +byteBox))) >= (longLocal /= (~((-3L) * byteBox)))) ? ((shortArray[index++ & 1] <<= (charField *= doubleField)) * (intField *= (charArray[index++ & 1] -= byteBox))) : (((float) +(intLocal / ((short) -32768))) / ((+(shortField >>= byteField) != ((short) +(1))) ? (byteBox / byteField) : (++doubleLocal))))); } catch (ArithmeticException e) { show(e.getMessage()); }
    try { show((((+byteBox <= (0x7fffffff)) == (+charBox == floatBox)) && (+(('\uffff')) != (+ shortArray[index++ & 1])))); } catch (ArithmeticException e) { show(e.getMessage()); }
    try { show((+(~(+ shortBox)) >= ((~(-2147483648)) % ((long) +((short) 300))))); } catch (ArithmeticException e) { show(e.getMessage()); }
    try { show(((+(('a')) == ((byte) +floatLocal)) || ((+charBox != byteBox) && !(+('\0') <= byteBox)))); } catch (ArithmeticException e) { show(e.getMessage()); }
    try { show(((short) +(~(byteArray[index++ & 1])))); } catch (ArithmeticException e) { show(e.getMessage()); }
    try { show((intArray[index++ & 1] -= ((float) +(((+byteBox != floatBox) || !(+shortField == shortArray[index++ & 1])) ? (longArray[index++ & 1] &= shortBox) : (~((byte) 5)))))); } catch (ArithmeticException e) { show(e.getMessage()); }
    try { show((charBox >> (1L << 63)) + "" + ((+(byteField ^= ('\0')) > ((+charLocal == ((byte) 5)) ? byteBox : floatArray[index++ & 1])) ? ((double) +(1e19)) : ((65L)))); } catch (ArithmeticException e) { show(e.getMessage()); }
    try { show((charArray[index++ & 1] -= ((short) +(+ ((short) +(-0f)))))); } catch (ArithmeticException e) { show(e.getMessage()); }
    try { show(((+(0.1f) > shortBox) ? (0f) : intBox) + "" + ((~(-2147483648)) % ((+intBox <= longLocal) ? doubleArray[index++ & 1] : longLocal))); } catch (ArithmeticException e) { show(e.getMessage()); }
    try { show((++doubleField)); } catch (ArithmeticException e) { show(e.getMessage()); }
    try { show((intLocal /= (- ((int) +(((short) -32768) * intBox))))); } catch (ArithmeticException e) { show(e.getMessage()); }
    try { show((floatArray[index++ & 1] /= (shortArray[index++ & 1] %= ((short) +(shortBox * charArray[index++ & 1]))))); } catch (ArithmeticException e) { show(e.getMessage()); }
    try { show(((+(+ (+ ((float) +floatField))) < (((double) +((+longBox >= byteBox) ? shortBox : doubleLocal)) % ((byteBox) >>> ((int) +(0x7fffffff))))) ? (shortArray[index++ & 1] %= (((+charBox == ((short) 300)) || !(+doubleArray[index++ & 1] < (0f))) ? ((0x7fffffffffffffffL) >> ('\0')) : (shortLocal += ((byte) 127)))) : ((0x7fffffff)))); } catch (ArithmeticException e) { show(e.getMessage()); }
    try { show((intField ^= (byteArray[index++ & 1] >>= (longArray[index++ & 1] >>>= (longArray[index++ & 1] ^= ('\0')))))); } catch (ArithmeticException e) { show(e.getMessage()); }
    try { show(((+((+byteLocal >= intArray[index++ & 1]) ? floatBox : doubleField) != (byteArray[index++ & 1] << ((short) -32768))) & ((+('\0') != (0.1f)) || !(+doubleBox <= shortField)))); } catch (ArithmeticException e) { show(e.getMessage()); }
    try { show((++intField)); } catch (ArithmeticException e) { show(e.getMessage()); }
    try { show((+(((short) 300)) >= ((floatArray[index++ & 1] %= (1L << 63)) / (longField >>>= charBox)))); } catch (ArithmeticException e) { show(e.getMessage()); }
    try { show(((0L))); } catch (ArithmeticException e) { show(e.getMessage()); }
    try { show((byteBox) + "" + (byteField--)); } catch (ArithmeticException e) { show(e.getMessage()); }
    try { show((((byte) 127) - charLocal) + "" + (((byte) 127))); } catch (ArithmeticException e) { show(e.getMessage()); }
    try { show(((+(byteField--) < (((byte) 5) * ('\0'))) == !(+(- byteField) >= ((int) +intBox)))); } catch (ArithmeticException e) { show(e.getMessage()); }
    try { show((intLocal--) + "" + (- (+ byteBox))); } catch (ArithmeticException e) { show(e.getMessage()); }
    try { show((+(shortField >>= (- shortBox)) == (longField))); } catch (ArithmeticException e) { show(e.getMessage()); }
    try { show(((+(byteArray[index++ & 1] >>>= (byteField)) != (((+((+('a') == doubleBox) ? longField : doubleBox) != (charField *= byteBox)) ? (~longLocal) : (longField)) + (++floatField))) ? ((((+(1L << 63) >= byteArray[index++ & 1]) == (+doubleField <= ((short) 300))) || ((+floatBox == charArray[index++ & 1]) == (+shortBox <= charBox))) ? ((doubleField / byteField) - ((char) +floatArray[index++ & 1])) : (byteLocal >>= (('a') | longBox))) : (+ (longBox)))); } catch (ArithmeticException e) { show(e.getMessage()); }
    try { show(((char) +(shortField >>= (intArray[index++ & 1] <<= (shortLocal &= byteArray[index++ & 1]))))); } catch (ArithmeticException e) { show(e.getMessage()); }
    try { show((+((shortField >> byteBox) % (charField >>= ('\uffff'))) == (~((+intBox > byteBox) ? byteBox : shortArray[index++ & 1])))); } catch (ArithmeticException e) { show(e.getMessage()); }
    try { show((byteField / doubleBox) + "" + (floatBox++)); } catch (ArithmeticException e) { show(e.getMessage()); }
    try { show(((((+((char) +byteField) != ((char) +byteArray[index++ & 1])) == !(+((-3L) >>> (-2147483648)) <= (doubleArray[index++ & 1] % ('\uffff')))) == (((+longField != shortBox) == !(+intLocal >= shortArray[index++ & 1])) == (+(++longLocal) > (++charField)))) ? ((+(((short) +longArray[index++ & 1]) >> (charArray[index++ & 1] >> longBox)) != ((intBox) | (charArray[index++ & 1] >> byteArray[index++ & 1]))) ? (~(+ (1L << 63))) : (longArray[index++ & 1] %= (+ (Double.NEGATIVE_INFINITY)))) : ((~(- shortArray[index++ & 1])) | (((+charArray[index++ & 1] > longLocal) ? byteField : ((byte) 5)) - ((0L) % byteLocal))))); } catch (ArithmeticException e) { show(e.getMessage()); }
    try { show((longBox) + "" + (charLocal *= (byteBox))); } catch (ArithmeticException e) { show(e.getMessage()); }
    try { show((shortLocal--)); } catch (ArithmeticException e) { show(e.getMessage()); }
    try { show((doubleBox % byteBox) + "" + (+ ((0f)))); } catch (ArithmeticException e) { show(e.getMessage()); }
    try { show(((short) +(++charField))); } catch (ArithmeticException e) { show(e.getMessage()); }
    try { show((byteArray[index++ & 1] <<= ((longField *= (shortBox ^ longBox)) << (((+((short) -32768) >= floatBox) ? byteLocal : charLocal) | (shortLocal >>>= (0x7fffffffffffffffL)))))); } catch (ArithmeticException e) { show(e.getMessage()); }
    try { show(((float) +byteBox) + "" + (- (charField <<= longArray[index++ & 1]))); } catch (ArithmeticException e) { show(e.getMessage()); }
    try { show(((short) +(charBox++))); } catch (ArithmeticException e) { show(e.getMessage()); }
    try { show((floatField %= ((byte) 127)) + "" + (byteBox)); } catch (ArithmeticException e) { show(e.getMessage()); }
    try { show((intField >>>= ((((+(1e19) <= ((byte) 127)) || (+byteField != shortField)) && !((+shortField <= ((short) 300)) || (+doubleField >= floatBox))) ? (~(shortArray[index++ & 1]--)) : ((intArray[index++ & 1]--) + (shortArray[index++ & 1] << ((short) 300)))))); } catch (ArithmeticException e) { show(e.getMessage()); }
    try { show((+(shortArray[index++ & 1] += (('\uffff'))) <= (++shortArray[index++ & 1]))); } catch (ArithmeticException e) { show(e.getMessage()); }
    try { show(((longField <<= (((+floatBox <= charBox) || !(+((byte) -128) >= floatLocal)) ? (~intBox) : (charLocal <<= charField))) | (- (- (charArray[index++ & 1] <<= shortBox))))); } catch (ArithmeticException e) { show(e.getMessage()); }
    try { show((+(charLocal /= (- intBox)) != ((byteArray[index++ & 1] += charBox) / (~(0))))); } catch (ArithmeticException e) { show(e.getMessage()); }
    try { show((shortField--)); } catch (ArithmeticException e) { show(e.getMessage()); }
    try { show(((+((65L) & ('\uffff')) == (intBox)) == !(+((byte) +intBox) == (intLocal)))); } catch (ArithmeticException e) { show(e.getMessage()); }
    try { show(((0.1f)) + "" + ((1L << 63))); } catch (ArithmeticException e) { show(e.getMessage()); }
    try { show((+(((+floatLocal == (0.0)) & !(+longArray[index++ & 1] <= (0x7fffffff))) ? (charArray[index++ & 1] %= ('\0')) : (intBox)) < (++intArray[index++ & 1]))); } catch (ArithmeticException e) { show(e.getMessage()); }
  }

  static void part2() {
    byte byteLocal = (byte) 5;
    Byte byteBox = (byte) 5;
    short shortLocal = (short) -32768;
    Short shortBox = (short) -32768;
    char charLocal = 'a';
    Character charBox = 'a';
    int intLocal = 33;
    Integer intBox = 33;
    long longLocal = 1L << 63;
    Long longBox = 1L << 63;
    float floatLocal = Float.NaN;
    Float floatBox = Float.NaN;
    double doubleLocal = 0.0;
    Double doubleBox = 0.0;
    try { show(((char) +longArray[index++ & 1]) + "" + (- (longField %= ((byte) -128)))); } catch (ArithmeticException e) { show(e.getMessage()); }
    try { show(((int) +(3e38f)) + "" + (~(charField ^= ((byte) 127)))); } catch (ArithmeticException e) { show(e.getMessage()); }
    try { show((+ byteLocal) + "" + (byteLocal /= ((+floatBox == (Float.NaN)) ? (-2.5) : ((byte) 127)))); } catch (ArithmeticException e) { show(e.getMessage()); }
    try { show(((Double.NEGATIVE_INFINITY)) + "" + ((shortBox++) - (charField >>>= charBox))); } catch (ArithmeticException e) { show(e.getMessage()); }
    try { show((byteField)); } catch (ArithmeticException e) { show(e.getMessage()); }
    try { show((floatArray[index++ & 1] *= ((~(intBox % ((short) -32768))) | (((+floatField >= (1e19)) && !(+doubleArray[index++ & 1] == (-1))) ? (~shortLocal) : (intLocal + longBox))))); } catch (ArithmeticException e) { show(e.getMessage()); }
    try { show(((double) +(shortLocal))); } catch (ArithmeticException e) { show(e.getMessage()); }
    try { show(((float) +((intField <<= ((+('\0') >= longBox) ? ((byte) -128) : (0x7fffffff))) ^ (~(intField ^ longLocal))))); } catch (ArithmeticException e) { show(e.getMessage()); }
    try { show((+((byteField * shortBox) / (charField &= charField)) >= (+ ((+longLocal <= ('a')) ? charLocal : (0x7fffffffffffffffL))))); } catch (ArithmeticException e) { show(e.getMessage()); }
    try { show((charBox++) + "" + (++floatField)); } catch (ArithmeticException e) { show(e.getMessage()); }
    try { show((+((1L << 63)) <= (((+shortField != charBox) == (+floatBox > byteBox)) ? ((0L)) : (~charLocal)))); } catch (ArithmeticException e) { show(e.getMessage()); }
    try { show((intField >> byteField) + "" + (((+floatArray[index++ & 1] > longLocal) & (+byteBox == doubleBox)) ? ((+('\uffff') <= intField) ? floatLocal : ('a')) : ((double) +shortField))); } catch (ArithmeticException e) { show(e.getMessage()); }
    try { show((shortLocal >>>= (intArray[index++ & 1] <<= (charLocal += (charArray[index++ & 1] -= (0.1f)))))); } catch (ArithmeticException e) { show(e.getMessage()); }
    try { show((~((+(longBox) >= ((+(- intBox) != (((byte) -128))) ? (longArray[index++ & 1] + intBox) : (~byteBox))) ? (~(shortLocal--)) : (charField *= (('a') >>> byteBox))))); } catch (ArithmeticException e) { show(e.getMessage()); }
    try { show((+(longField--) >= (~(+ longField)))); } catch (ArithmeticException e) { show(e.getMessage()); }
    try { show((+((~shortBox) * ((-0f) / floatBox)) > (+ ((-2147483648) % byteLocal)))); } catch (ArithmeticException e) { show(e.getMessage()); }
    try { show((- (- ((int) +(charField <<= intField))))); } catch (ArithmeticException e) { show(e.getMessage()); }
    try { show((~(byteArray[index++ & 1] &= ((+(('a')) != ((7) << ((byte) 127))) ? (charArray[index++ & 1] <<= ('\uffff')) : (((byte) 5) ^ intArray[index++ & 1]))))); } catch (ArithmeticException e) { show(e.getMessage()); }
    try { show((- shortBox) + "" + (intArray[index++ & 1] -= (longBox | (0)))); } catch (ArithmeticException e) { show(e.getMessage()); }
    try { show(((+(charBox / doubleBox) > (intField >>> longField)) & (+((0f) - doubleLocal) == (+ (Double.NEGATIVE_INFINITY))))); } catch (ArithmeticException e) { show(e.getMessage()); }
    try { show((byteField %= (1L << 63)) + "" + ((((short) -32768) | longLocal) << (charBox++))); } catch (ArithmeticException e) { show(e.getMessage()); }
    try { show((~(intBox))); } catch (ArithmeticException e) { show(e.getMessage()); }
    try { show((longLocal <<= (longField--))); } catch (ArithmeticException e) { show(e.getMessage()); }
    try { show((charBox * doubleArray[index++ & 1]) + "" + (charBox++)); } catch (ArithmeticException e) { show(e.getMessage()); }
    try { show((+((+((double) +floatBox) == (('\0'))) ? (++shortField) : (longLocal -= ((short) 300))) > (++byteArray[index++ & 1]))); } catch (ArithmeticException e) { show(e.getMessage()); }
    try { show((+ (-2.5)) + "" + ((double) +(- charBox))); } catch (ArithmeticException e) { show(e.getMessage()); }
    try { show((+(byteArray[index++ & 1]) >= (+ (longLocal >>= (-2147483648))))); } catch (ArithmeticException e) { show(e.getMessage()); }
    try { show((((+((- longArray[index++ & 1]) ^ (byteLocal & (65L))) <= ((longLocal % ((short) 300)) << (byteArray[index++ & 1] <<= intBox))) ? (longBox++) : ((short) +(shortLocal &= intArray[index++ & 1]))) >>> (~(((+((short) -32768) >= shortBox) ^ (+longArray[index++ & 1] != charBox)) ? (charArray[index++ & 1] &= shortBox) : (+ ('\0')))))); } catch (ArithmeticException e) { show(e.getMessage()); }
    try { show((+(((+(-2.5) > (Double.NEGATIVE_INFINITY)) ? ((short) -32768) : ((short) -32768)) % (intBox)) == (~(intField | ((short) 300))))); } catch (ArithmeticException e) { show(e.getMessage()); }
    try { show((((+doubleArray[index++ & 1] > shortBox) == !(+(-3L) >= (1L << 63))) || ((+floatBox < (-1)) ^ (+floatField == charBox)))); } catch (ArithmeticException e) { show(e.getMessage()); }
    try { show((+(shortField &= ((+(0x7fffffffffffffffL) < (-2.5)) ? ('a') : byteBox)) != ((shortLocal %= charBox) - (charLocal *= shortBox)))); } catch (ArithmeticException e) { show(e.getMessage()); }
    try { show((++floatArray[index++ & 1]) + "" + ((char) +(charArray[index++ & 1] &= ((short) 300)))); } catch (ArithmeticException e) { show(e.getMessage()); }
    try { show((((+((+(shortArray[index++ & 1] %= intBox) == (++longLocal)) ? ((+shortBox < (0x7fffffff)) ? doubleField : shortBox) : ((+byteBox > charArray[index++ & 1]) ? doubleBox : byteBox)) >= (+ (intBox ^ charLocal))) && ((+(+ charBox) != (charArray[index++ & 1] &= byteField)) == !(+(- intBox) == (~intArray[index++ & 1])))) ? (intLocal /= (longBox)) : (((+(~(0x7fffffffffffffffL)) >= (intField %= (3e38f))) ? (+ ((short) -32768)) : (byteArray[index++ & 1] &= intField)) >> (~(+ byteBox))))); } catch (ArithmeticException e) { show(e.getMessage()); }
    try { show(((+(floatBox * doubleBox) >= (~charBox)) ^ ((+longLocal < intBox) & (+byteField != doubleArray[index++ & 1])))); } catch (ArithmeticException e) { show(e.getMessage()); }
    try { show((((+byteBox < (0.1f)) == (+byteField >= (Float.NaN))) == (+(charLocal >>>= byteBox) == (doubleField *= floatArray[index++ & 1])))); } catch (ArithmeticException e) { show(e.getMessage()); }
    try { show((((byte) -128) + byteBox) + "" + (+ ((0L)))); } catch (ArithmeticException e) { show(e.getMessage()); }
    try { show((charArray[index++ & 1] + longArray[index++ & 1]) + "" + (byteBox)); } catch (ArithmeticException e) { show(e.getMessage()); }
    try { show((~byteField) + "" + (- (floatBox++))); } catch (ArithmeticException e) { show(e.getMessage()); }
    try { show((~(- (~(~intLocal))))); } catch (ArithmeticException e) { show(e.getMessage()); }
    try { show((~(charField += ((int) +(byteField))))); } catch (ArithmeticException e) { show(e.getMessage()); }
    try { show((intField /= longBox) + "" + ((char) +(((byte) -128) % intBox))); } catch (ArithmeticException e) { show(e.getMessage()); }
    try { show((charArray[index++ & 1] *= ('\uffff')) + "" + (+ (longArray[index++ & 1] &= byteBox))); } catch (ArithmeticException e) { show(e.getMessage()); }
    try { show((charArray[index++ & 1] += (intBox++))); } catch (ArithmeticException e) { show(e.getMessage()); }
    try { show(((+shortArray[index++ & 1] < (16777217f)) ? ('\0') : charLocal) + "" + (+ (intBox + (1L << 63)))); } catch (ArithmeticException e) { show(e.getMessage()); }
    try { show(((-1) >>> (1)) + "" + ((long) +(longField <<= (0L)))); } catch (ArithmeticException e) { show(e.getMessage()); }
    try { show((byteLocal ^= (- ((short) +(+ ((byte) 127)))))); } catch (ArithmeticException e) { show(e.getMessage()); }
    try { show(((+floatArray[index++ & 1] >= shortBox) ? floatField : charBox) + "" + ((intArray[index++ & 1] -= floatLocal) + (shortField &= byteBox))); } catch (ArithmeticException e) { show(e.getMessage()); }
    try { show(((+('\uffff') >= floatBox) ? intField : (0.1f)) + "" + ((double) +(byteBox & shortBox))); } catch (ArithmeticException e) { show(e.getMessage()); }
    try { show((+((4.9e-324)) != ((float) +(~shortLocal)))); } catch (ArithmeticException e) { show(e.getMessage()); }
    try { show((~((byte) 5)) + "" + (longLocal)); } catch (ArithmeticException e) { show(e.getMessage()); }
  }

  public static void main(String[] args) {
    part0();
    part1();
    part2();
  }
}

/* expected output
Integer 0
Boolean true
Boolean false
Integer -381
Integer 65536
Boolean false
Short 0
Boolean true
String -301477
Boolean false
String -31-1
Long -9223372036854775808
String -9223372036854775808-0.0
Boolean false
Boolean false
String -7127
Integer -1
Long 2147483647
Long -65235
Boolean true
String 5-3
Boolean true
Boolean false
String -327689223372036854775807
String 65535-1
Long -4
String /<32>by<32>zero
Boolean false
String -214741811397
Long -9223372036854775808
String 0<0>
String -2147483648-128.0
Integer 32
String -2147483648-2147483648
Boolean false
String -1300
Double 0.0
Boolean false
Integer -1
Boolean true
Long -1
Double 0.0
String 0.09223372036854710384
Boolean true
Boolean false
String 970
Boolean false
Short 0
Long 9223372036854775807
Long 2
Boolean true
String 00
String 3265.0
String 65-1.0
Float 3.0E38
Integer 7
String /<32>by<32>zero
Boolean false
Boolean false
Boolean true
Short -128
Integer -195
String 065.0
Character <65535>
String 8.0NaN
Double 0.0
Integer 0
Float 0.01
Integer 2147483647
Integer 32
Boolean true
Integer 33
Boolean false
Long 0
String -1280
String -65281127
Boolean true
String 0128
Boolean true
Double -0.0
Character <0>
String /<32>by<32>zero
String 0.83.0E38
Long 9223372036854775807
String 66<16384>
Short 0
String -2.50.0
Short 2
Byte -67
String -128.0-32
Short 0
String NaN-128
Integer 0
Boolean true
Long 12288
Boolean true
Short 0
Boolean false
String 0.1-9223372036854775808
Boolean false
String <65535>0
String 2147483647-96
String 50
String -Infinity-32815
Byte -2
Float 0.0
Double -32768.0
Float 9.223372E18
Boolean true
String aNaN
Boolean true
String 0-1.0
Short -16384
Integer -142
Boolean true
String /<32>by<32>zero
Integer 141
Integer -1
String 32767-196
Boolean false
String -2-562949953421312
Integer -34
Long 0
String -99.0c
Boolean false
String -2.5-100.0
Boolean true
Long 1
Boolean false
Boolean false
Boolean true
String 1.0<300>
Integer 0
Boolean true
Boolean false
String -1230
String 5925
String 1NaN
Integer 32
Integer -140
String 0<65507>
String <65236>4
Character <65269>
String <0>-9223372036854775774
String 2147483647-2
Byte -127
String NaN5
String 0.11.0
Boolean true
String -6-299
*/
