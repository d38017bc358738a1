import type { Booking } from '../../bookings/booking.js';
import { toYuan } from '../../money.js';
import { settings } from '../../settings.js';
import { getSdk } from './sdk.js';

/** Returns the parameters that identify the freeze of `orderNo` at Alipay. */
export const getFreezeIds = (orderNo: string) => ({ out_order_no: orderNo, out_request_no: `${orderNo}_freeze` });

/** Returns the order string that the phone app passes to the Alipay app. */
export function signFreeze(booking: Booking, orderNo: string): string {
  return getSdk().sdkExecute('alipay.fund.auth.order.app.freeze', {
    notifyUrl: `${settings.publicUrl}/v1/alipay/notifications`,
    bizContent: {
      ...getFreezeIds(orderNo),
      order_title: `Kerbside deposit ${booking._id}`,
      amount: toYuan(booking.deposit.amountFen),
      product_code: 'PREAUTH_PAY',
      payee_user_id: settings.alipay.sellerId,
    },
  });
}
