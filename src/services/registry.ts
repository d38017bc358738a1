import { createAlipayAccount } from './alipay/account.ts';
import type { Service } from './service.ts';

const alipayService: Service = {
  async createAccount() {
    // Every command loads the registry, but few need the simulator, so it is imported on demand.
    const [account, { startAlipayInstance }] = await Promise.all([
      createAlipayAccount(),
      import('./alipay/instance.ts'),
    ]);
    return { start: (network) => startAlipayInstance(account, network) };
  },
};

/** The services that a task can list under `services`, by name. */
export const SERVICES: Record<string, Service> = { alipay: alipayService };
