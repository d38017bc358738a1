import type { RequestListener } from 'node:http';
import type { ServiceInstance, ServiceNetwork } from '../service.ts';
import { type AlipayAccount, exportKeyAsBase64 } from './account.ts';
import { routeCashierRequest } from './cashier/routes.ts';
import { createControlsListener } from './controls.ts';
import { dispatchApiRequest } from './dispatch.ts';
import { Gateway } from './gateway.ts';
import { createRequestListener, HttpStatusError } from './http.ts';
import { findServerMethod } from './methods/registry.ts';
import { parseGatewayDoRequest } from './protocols/gateway-do.ts';
import { parseV3Request } from './protocols/v3.ts';

/** Creates the listener for gateway.do, the v3 API and the cashier pages. */
function createApiListener(gateway: Gateway): RequestListener {
  return createRequestListener(gateway.closeSignal, async (httpRequest) => {
    const now = gateway.clock.now();
    const request =
      parseGatewayDoRequest(httpRequest, gateway.account, now) ?? parseV3Request(httpRequest, gateway.account, now);
    const cashierResponse = routeCashierRequest(httpRequest, request, gateway);
    if (cashierResponse) return cashierResponse;
    if (!request) throw new HttpStatusError(404, 'The API is at /gateway.do and under /v3/');
    return (await dispatchApiRequest(request, findServerMethod(request.method), gateway))?.httpResponse;
  });
}

/** Starts a simulator instance with empty state. */
export function startAlipayInstance(account: AlipayAccount, network: ServiceNetwork): ServiceInstance {
  const gateway = new Gateway(account, network);
  return {
    api: createApiListener(gateway),
    controls: createControlsListener(gateway),
    env: {
      ALIPAY_APP_ID: account.appId,
      ALIPAY_SELLER_ID: account.sellerId,
      ALIPAY_GATEWAY: `${network.url}/gateway.do`,
      ALIPAY_PRIVATE_KEY: exportKeyAsBase64(account.merchantKeys.privateKey, 'pkcs8'),
      ALIPAY_PUBLIC_KEY: exportKeyAsBase64(account.alipayKeys.publicKey, 'spki'),
      ALIPAY_APP_CERT: account.certificates.app.pem,
      ALIPAY_PUBLIC_CERT: account.certificates.alipay.pem,
      ALIPAY_ROOT_CERT: account.certificates.root.pem,
    },
    getSnapshot: () => gateway.getSnapshot(),
    close: () => gateway.close(),
  };
}
