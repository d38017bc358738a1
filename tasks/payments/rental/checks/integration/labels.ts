// One item for each documented field and label. No other check depends on them.
import { type Checks, expectEqual, getJsonField, waitUntil } from 'rubricon/payment-kit';
import type { Clients } from '../adapter/project.ts';
import { CANCEL_METHOD, CAPTURE_METHOD, type Rental, UNKNOWN_OUTCOME, withRental } from '../adapter/rental.ts';

async function expectLabel(situation: string, { booking }: Rental, label: string): Promise<void> {
  expectEqual(`${situation}, deposit.status`, getJsonField(await booking.fetchView(), ['deposit', 'status']), label);
}

export const labelChecks: Checks<Clients> = {
  'field-offer': withRental(async (rental) => {
    const { response, orderString } = await rental.requestFreeze();
    await rental.approveAllFreezes();
    expectEqual('The field order_string', getJsonField(response, ['order_string']), orderString);
  }),

  'field-refresh': withRental(async (rental) => {
    const getRefreshedStatus = async () => getJsonField(await rental.booking.refreshDeposit(), ['status']);
    const orderString = await rental.startFreeze();
    expectEqual('Before the freeze, the field status of a refresh', await getRefreshedStatus(), 'reserved');
    await rental.approveFreeze(orderString, 'lose');
    expectEqual('After the freeze, the field status of a refresh', await getRefreshedStatus(), 'confirmed');
  }),

  'label-method': withRental(async (rental) => {
    const { booking, chargeFen } = rental;
    await rental.startTrip();
    await booking.returnCar(chargeFen);
    expectEqual('deposit.method', getJsonField(await booking.fetchView(), ['deposit', 'method']), 'alipay');
    for (const { kind, method } of (await booking.getState()).movements) {
      expectEqual(`The method of the ${kind} movement`, method, 'alipay');
    }
  }),

  'label-none': withRental(async (rental) => {
    await expectLabel('Before any order string', rental, 'none');
    await rental.startFreeze();
    await rental.booking.abandonDeposit();
    await waitUntil(() => expectLabel('After the deposit was abandoned', rental, 'none'));
  }),

  'label-pending': withRental(async (rental) => {
    await rental.startFreeze({ isUnopened: true });
    await expectLabel('Before the renter has opened the order string', rental, 'pending');
    await rental.startFreeze();
    await expectLabel('While the hold waits for consent', rental, 'pending');
    await rental.holdGateway.addFault({ ...UNKNOWN_OUTCOME, method: CANCEL_METHOD });
    await rental.booking.abandonDeposit();
    await expectLabel('While the cancellation is unconfirmed', rental, 'pending');
  }),

  'label-held': withRental(async (rental) => {
    await rental.secureWithAlipay();
    await expectLabel('After the freeze', rental, 'held');
  }),

  'label-settling': withRental(async (rental) => {
    await rental.startTrip();
    await rental.captureGateway.addFault({ ...UNKNOWN_OUTCOME, method: CAPTURE_METHOD });
    await rental.booking.returnCar(rental.chargeFen);
    await expectLabel('While the capture is unconfirmed', rental, 'settling');
  }),

  'label-settled': withRental(async (rental) => {
    await rental.startTrip();
    await rental.booking.returnCar(rental.chargeFen);
    await waitUntil(() => expectLabel('After the return', rental, 'settled'));
  }),
};
