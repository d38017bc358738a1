import { z } from 'zod';
import { CheckFailedError, formatValue } from './expect.ts';

const contentSchema = z.looseObject({ out_trade_no: z.coerce.string().optional(), quit_url: z.string().optional() });

/**
 * Parses an order string, or a URL of gateway.do, that the application has signed for the buyer.
 *
 * @returns Its parameters, and the parsed `biz_content`.
 * @throws {CheckFailedError} If `biz_content` is not a JSON object.
 */
export function parseSignedOrder(text = '') {
  const parameters = URL.parse(text)?.searchParams ?? new URLSearchParams(text);
  try {
    return { parameters, content: contentSchema.parse(JSON.parse(parameters.get('biz_content') ?? '')) };
  } catch {
    throw new CheckFailedError(`The signed order has no biz_content that is a JSON object: ${formatValue(text)}`);
  }
}
