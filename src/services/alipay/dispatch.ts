import type { Call } from './controls-schema.ts';
import type { FailureRule } from './faults.ts';
import type { Gateway } from './gateway.ts';
import { SimulatorLimitError } from './limits.ts';
import type { GatewayMethod, MethodParams } from './methods/method.ts';
import { identifyOrder, type OrderReference, parseOrderReference, registerOrder } from './methods/order.ts';
import type { ApiRequest, SignedResponse } from './protocols/protocol.ts';
import { BusinessError, createErrorResponse, createSystemErrorResponse, type ResponseFields } from './response.ts';
import { NO_TAMPERING } from './signing.ts';
import { formatIsoTime } from './time.ts';

/**
 * Logs an API call, applies the matching faults and runs its method.
 *
 * @param method Undefined if the method is unknown, or is not available through the request's protocol.
 * @returns The response, or undefined if the connection must be dropped.
 */
export async function dispatchApiRequest(
  request: ApiRequest,
  method: GatewayMethod | undefined,
  gateway: Gateway,
): Promise<SignedResponse | undefined> {
  const params = getNonEmptyParams(request);
  const orderReference = parseOrderReference(params);
  const call = recordCall(request, orderReference, gateway);
  const sendResponse = (fields: ResponseFields, tampering = NO_TAMPERING) => {
    const response = request.respond(fields, tampering);
    const { sentFields } = response;
    const [code, sub_code] = [sentFields.code?.toString(), sentFields.sub_code?.toString()];
    gateway.calls.update(call, { state: 'answered', code, sub_code, reply: sentFields });
    return response;
  };

  if (request.rejection) return sendResponse(request.rejection);
  if (!method)
    return sendResponse(
      createErrorResponse(
        '40002',
        'isv.invalid-method',
        'This method is unknown, not simulated, or not called this way',
      ),
    );
  const limitResponse = catchBusinessErrors(method, () => void registerOrder(orderReference, gateway));
  if (limitResponse) return sendResponse(limitResponse);

  const { applied, failure, pause, waitForRelease } = gateway.faults.match(request.method, call);
  call.faults = applied;
  await pause('before');
  const fields = gateway.closeSignal.aborted
    ? undefined
    : catchBusinessErrors(method, () => invokeMethod(method, params, failure, gateway));
  if (failure?.kind === 'unknown' && failure.effect === 'late') {
    void waitForRelease().then(() => {
      if (!gateway.closeSignal.aborted) catchBusinessErrors(method, () => method.run(params, gateway));
    });
  }
  await pause('after');
  if (fields && failure?.kind !== 'lose-reply')
    return sendResponse(fields, failure?.kind === 'tamper' ? failure : NO_TAMPERING);
  call.state = 'dropped';
  return undefined;
}

/** Runs `method`, as modified by `failure`. Returns undefined if the request is lost. */
function invokeMethod(
  method: GatewayMethod,
  params: MethodParams,
  failure: FailureRule | undefined,
  gateway: Gateway,
): ResponseFields | undefined {
  switch (failure?.kind) {
    case 'lose-request':
      return undefined;
    case 'refuse':
      throw new BusinessError(failure.sub_code, 'The request was rejected');
    case 'unknown':
      if (failure.effect === true) catchBusinessErrors(method, () => method.run(params, gateway));
      return { ...createSystemErrorResponse(failure.code), ...method.getErrorFields?.('unknown') };
    case 'tamper':
      return failure.effect ? method.run(params, gateway) : method.fakeSuccess(params, gateway);
    default:
      return method.run(params, gateway);
  }
}

/** Runs `callback`, and converts a BusinessError or SimulatorLimitError into an error response. */
function catchBusinessErrors(
  method: GatewayMethod,
  callback: () => ResponseFields | undefined,
): ResponseFields | undefined {
  try {
    return callback();
  } catch (error) {
    if (error instanceof SimulatorLimitError)
      return createErrorResponse('40005', 'isv.app-call-limited', error.message);
    if (!(error instanceof BusinessError)) throw error;
    return { ...createErrorResponse('40004', error.subCode, error.message), ...method.getErrorFields?.('rejected') };
  }
}

/** Alipay treats an empty or null field as missing. */
function getNonEmptyParams({ params, notify_url, return_url }: ApiRequest): MethodParams {
  const nonEmptyEntries = Object.entries(params).filter(([, value]) => value !== null && value !== '');
  return { ...Object.fromEntries(nonEmptyEntries), notify_url, return_url };
}

function recordCall(
  { protocol, method, notify_url, signature, ...request }: ApiRequest,
  orderReference: OrderReference,
  gateway: Gateway,
) {
  // Nested values are stored as JSON text, since indenting them could make the trial artifact 100 times larger.
  const flattenedEntries = Object.entries(request.params).map(([key, value]) => [
    key,
    typeof value === 'object' && value !== null ? JSON.stringify(value) : value,
  ]);
  return gateway.calls.add(
    (id): Call => ({
      id,
      at: formatIsoTime(gateway.clock.now()),
      protocol,
      method,
      params: Object.fromEntries(flattenedEntries),
      notify_url,
      ...identifyOrder(orderReference, gateway),
      signature,
      state: 'held',
      faults: [],
    }),
  );
}
