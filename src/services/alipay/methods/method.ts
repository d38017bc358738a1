import type { z } from 'zod';
import type { Gateway } from '../gateway.ts';
import { BusinessError, type ResponseFields } from '../response.ts';

export type MethodParams = Record<string, unknown>;

interface MethodDefinition<Input> {
  /**
   * Applies the call to the gateway's state and returns the response.
   *
   * @throws {BusinessError} If a business rule rejects the call.
   */
  run(input: Input, gateway: Gateway): ResponseFields;
  /** Returns the response of a successful call without changing any trade, for a `tamper` fault with no effect. */
  fakeSuccess(input: Input, gateway: Gateway): ResponseFields;
  /** The `sub_code` for an invalid parameter. Defaults to that of the trade APIs. */
  invalidParameterCode?: string;
  /** Returns the fields that this method adds to an error response. */
  getErrorFields?(outcome: 'rejected' | 'unknown'): ResponseFields;
}

/** An API method, independent of the protocol, that validates its own parameters. */
export type GatewayMethod = MethodDefinition<MethodParams>;

export function formatValidationErrors({ issues }: z.ZodError): string {
  return issues.map(({ path, message }) => [...path, message].join(': ')).join('; ');
}

/** Creates a method that parses its parameters with `schema`, and throws a BusinessError if they are invalid. */
export function defineMethod<Input>(
  schema: z.ZodType<Input>,
  definition: MethodDefinition<NoInfer<Input>>,
): GatewayMethod {
  const parseParams = (params: MethodParams) => {
    const result = schema.safeParse(params);
    if (result.success) return result.data;
    throw new BusinessError(
      definition.invalidParameterCode ?? 'ACQ.INVALID_PARAMETER',
      formatValidationErrors(result.error),
    );
  };
  return {
    ...definition,
    run: (params, gateway) => definition.run(parseParams(params), gateway),
    fakeSuccess: (params, gateway) => definition.fakeSuccess(parseParams(params), gateway),
  };
}
