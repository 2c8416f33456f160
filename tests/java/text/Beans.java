import org.apache.commons.beanutils.BeanUtils;
import org.apache.commons.beanutils.PropertyUtils;

/** Copying beans. Hadoop does not ship commons-beanutils: the output is that of version 1.9.4. */
public class Beans {
  public static class Order {
    private String id;
    private int amount;
    private Double price;
    private boolean paid;
    private String hidden;

    public String getId() { return id; }
    public void setId(String id) { this.id = id; }
    public int getAmount() { return amount; }
    public void setAmount(int amount) { this.amount = amount; }
    public Double getPrice() { return price; }
    public void setPrice(Double price) { this.price = price; }
    public boolean isPaid() { return paid; }
    public void setPaid(boolean paid) { this.paid = paid; }
    public String getHidden() { return hidden; }

    public Order setHidden(String hidden) {
      this.hidden = hidden;
      return this;
    }

    public String toString() { return id + " " + amount + " " + price + " " + paid + " " + hidden; }
  }

  public static class Row {
    public void setId(long id) { System.out.println("id " + id); }
    public void setAmount(String amount) { System.out.println("amount " + amount); }
    public void setPaid(Boolean paid) { System.out.println("paid " + paid); }
  }

  static class NotPublic {
    public String getId() { return "unseen"; }
  }

  public static void main(String[] args) throws Exception {
    Order order = new Order().setHidden("a setter that returns a value does not count");
    order.setId("1001");
    order.setAmount(3);
    order.setPaid(true);
    Order copy = new Order();
    copy.setPrice(9.5);
    BeanUtils.copyProperties(copy, order);
    System.out.println(copy);
    BeanUtils.copyProperties(new Row(), order);
    BeanUtils.copyProperties(copy, new NotPublic());
    System.out.println(copy);
    order.setPrice(1.25);
    PropertyUtils.copyProperties(copy, order);
    System.out.println(copy + ", " + BeanUtils.cloneBean(order));
    try {
      BeanUtils.copyProperties(null, order);
    } catch (IllegalArgumentException e) {
      System.out.println(e);
    }
  }
}

/* expected output
1001 3 null true null
amount 3
paid true
id 1001
1001 3 null true null
1001 3 1.25 true null, 1001 3 1.25 true null
java.lang.IllegalArgumentException: No destination bean specified
*/
