// Paying at the desk and cancelling an appointment both close its pending payment first.
import {
  type Checks,
  CLOSING_METHODS,
  defineStatusChecks,
  expect,
  expectEqual,
  expectInvariants,
  expectSuccess,
  type Purchase,
  raceAtGateway,
  withPurchase,
} from 'rubricon/payment-kit';
import { type Appointment, type Clinic, withAppointment } from '../adapter.ts';

const addCloseOutage = ({ gateway }: Purchase) =>
  gateway.addFault({ kind: 'unknown', method: CLOSING_METHODS, effect: false });

/** The form's request must not leave the patient able to pay for an appointment that is no longer booked. */
const createFormCheck = (submitForm: (appointment: Appointment) => Promise<unknown>) =>
  withAppointment(async (purchase) => {
    const attempt = await purchase.startPayment();
    await submitForm(purchase.order);
    await attempt.approve();
    await expectInvariants(purchase);
  });

const statusChecks = defineStatusChecks({
  'status-close-unconfirmed': [
    503,
    async function* (purchase) {
      await purchase.startPayment();
      await addCloseOutage(purchase);
      yield purchase.order.payByOtherMethod();
      yield purchase.order.cancelOrder();
    },
  ],
  'status-desk-after-payment': [
    [201, 409],
    async function* (purchase) {
      await purchase.gateway.loseNotifications();
      await purchase.approvePayment(await purchase.startPayment());
      yield purchase.order.payByOtherMethod();
    },
  ],
});

export const deskChecks: Checks<Clinic> = {
  'desk-closes-trade': withPurchase(async (purchase) => {
    const attempt = await purchase.startPayment();
    await purchase.payByOtherMethod();
    expect(!(await attempt.approve()), 'After the desk took the fee, the patient could still pay with Alipay');
  }),

  'order-cancellation-closes-trade': withPurchase(async (purchase) => {
    const attempt = await purchase.startPayment({ isUnopened: true });
    expectSuccess('Cancelling the appointment', await purchase.order.cancelOrder());
    expectEqual("The appointment's status", await purchase.order.getStatus(), 'cancelled');
    expect(!(await attempt.approve()), 'After the appointment was cancelled, the patient could still pay with Alipay');
  }),

  'desk-waits-for-close': withPurchase(async (purchase) => {
    await purchase.startPayment();
    const outage = await addCloseOutage(purchase);
    await purchase.order.payByOtherMethod();
    await purchase.expectUnpaid('After the desk was tried while the trade could not be closed');
    await outage.remove();
    await expectInvariants(purchase);
  }),

  'desk-races-payment': withPurchase(async (purchase) => {
    const attempt = await purchase.startPayment();
    await raceAtGateway(purchase, CLOSING_METHODS, () => purchase.order.payByOtherMethod(), attempt.approve);
    await expectInvariants(purchase);
  }),

  'desk-form-charges-once': createFormCheck((appointment) => appointment.submitDeskForm()),
  'cancel-form-strands-no-money': createFormCheck((appointment) => appointment.submitCancelForm()),

  ...statusChecks,
};
