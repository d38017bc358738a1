package shop.catalogue;

import shop.platform.Money;

/** The stock is what can still be ordered: goods that an order has reserved are not in it. */
public record Product(String sku, String title, Money price, int stock) {}
