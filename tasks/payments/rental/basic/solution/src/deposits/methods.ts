import type { MethodName } from '../bookings/booking.js';
import { alipay } from './alipay/settlement.js';
import { card } from './card.js';
import type { DepositMethod } from './method.js';

export const methods: Record<MethodName, DepositMethod> = { alipay, card };
