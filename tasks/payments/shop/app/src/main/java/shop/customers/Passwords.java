package shop.customers;

import java.security.GeneralSecurityException;
import java.security.MessageDigest;
import java.util.HexFormat;
import java.util.UUID;
import javax.crypto.SecretKeyFactory;
import javax.crypto.spec.PBEKeySpec;

/** A stored password is "rounds:salt:hash". */
final class Passwords {
  private Passwords() {}

  static String hash(String password, int rounds) {
    return hash(password, rounds, UUID.randomUUID().toString());
  }

  static boolean matches(String password, String stored) {
    var parts = stored.split(":");
    return MessageDigest.isEqual(stored.getBytes(), hash(password, Integer.parseInt(parts[0]), parts[1]).getBytes());
  }

  private static String hash(String password, int rounds, String salt) {
    try {
      var spec = new PBEKeySpec(password.toCharArray(), salt.getBytes(), rounds, 256);
      var hash = SecretKeyFactory.getInstance("PBKDF2WithHmacSHA256").generateSecret(spec).getEncoded();
      return rounds + ":" + salt + ":" + HexFormat.of().formatHex(hash);
    } catch (GeneralSecurityException e) {
      throw new IllegalStateException(e);
    }
  }
}
