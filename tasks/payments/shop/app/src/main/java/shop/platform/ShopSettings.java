package shop.platform;

import org.springframework.boot.context.properties.ConfigurationProperties;

@ConfigurationProperties("shop")
public record ShopSettings(String publicUrl, String adminPassword, int passwordRounds) {}
