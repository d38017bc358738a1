import type { z } from 'zod';
import { dispatchApiRequest } from '../dispatch.ts';
import type { Gateway } from '../gateway.ts';
import { type AppSession, findAppMethod } from '../methods/in-app.ts';
import type { AppResponse, appRequestSchema } from '../products-schema.ts';
import { parseGatewayForm } from '../protocols/gateway-do.ts';
import type { SignedResponse } from '../protocols/protocol.ts';
import { formatErrorResponse } from '../response.ts';

/** Simulates the Alipay app, and returns the result that its client SDK passes to the merchant's app. */
export async function submitOrderString(
  input: z.output<typeof appRequestSchema>,
  gateway: Gateway,
): Promise<AppResponse> {
  const session: AppSession = {
    hasConsent: input.action === 'pay',
    shouldSignAgreement: input.sign_agreement,
    notification: input.notification,
    deliveries: [],
  };
  const request = parseGatewayForm({ query: input.order_string }, gateway.account);
  const response = await dispatchApiRequest(
    { ...request, protocol: 'app' },
    findAppMethod(request.method, session),
    gateway,
  );
  await Promise.all(session.deliveries);
  return response ? createAppResult(response) : { resultStatus: '6004', result: '', memo: 'The outcome is unknown' };
}

function createAppResult({ httpResponse, sentFields }: SignedResponse): AppResponse {
  if (sentFields.code === '10003') return { resultStatus: '6001', result: '', memo: 'The buyer quit' };
  // The signature covers the exact bytes of the response, so the body is extended as text.
  const result = `${httpResponse.body.slice(0, -1)},"sign_type":"RSA2"}`;
  if (sentFields.code === '10000') return { resultStatus: '9000', result, memo: '' };
  const isOutcomeUnknown = sentFields.code === '20000' || sentFields.sub_code === 'ACQ.SYSTEM_ERROR';
  return { resultStatus: isOutcomeUnknown ? '8000' : '4000', result, memo: formatErrorResponse(sentFields) };
}
