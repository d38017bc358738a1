package shop.customers;

import shop.platform.Money;

/** As a parameter of a controller's method, this is whoever is signed in. Without a session the reply is 401. */
public record Customer(long id, String email, boolean admin, Money balance) {}
