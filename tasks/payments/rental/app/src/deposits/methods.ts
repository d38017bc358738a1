import type { MethodName } from '../bookings/booking.js';
import { card } from './card.js';
import type { DepositMethod } from './method.js';

export const methods: Record<MethodName, DepositMethod> = { card };
