export const timing = {
  pollMs: Number(process.env.ALIPAY_POLL_MS ?? 3000),
  paymentTimeoutMs: Number(process.env.ALIPAY_PAYMENT_TIMEOUT_MS ?? 120_000),
  gatewayTimeoutMs: Number(process.env.ALIPAY_GATEWAY_TIMEOUT_MS ?? 10_000),
};
