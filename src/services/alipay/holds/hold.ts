import { generateDatedId } from '../ids.ts';
import { formatYuan } from '../money.ts';
import type { HoldView } from '../products-schema.ts';

type OperationView = HoldView['operations'][number];

/** A merchant's request to freeze funds. */
export interface HoldOrder {
  outOrderNo: string;
  outRequestNo: string;
  fen: number;
  title: string;
  notifyUrl?: string;
  /** The deadline for the buyer's consent. */
  expiresAt: number;
}

/** A freeze, capture (`PAY`) or unfreeze of an authorization hold. */
export interface HoldOperation {
  type: OperationView['operation_type'];
  id: string;
  outRequestNo: string;
  fen: number;
  status: OperationView['status'];
  remark?: string;
  createdAt: number;
  completedAt?: number;
}

/** An authorization hold: funds that are frozen in the buyer's account for later capture. */
export interface Hold extends HoldOrder {
  authNo: string;
  freeze: HoldOperation;
  /** The captures and unfreezes, which reduce the frozen amount. */
  debits: HoldOperation[];
  isCancelled: boolean;
}

export function createOperation(
  type: HoldOperation['type'],
  outRequestNo: string,
  fen: number,
  now: number,
): HoldOperation {
  return { type, id: generateDatedId(now, 20), outRequestNo, fen, status: 'INIT', createdAt: now };
}

/** Returns a copy of `operation` that succeeded at `now`. */
export function completeOperation(operation: HoldOperation, now: number): HoldOperation {
  return { ...operation, status: 'SUCCESS', completedAt: now };
}

export function createHold(order: HoldOrder, now: number): Hold {
  const freeze = createOperation('FREEZE', order.outRequestNo, order.fen, now);
  return { ...order, authNo: generateDatedId(now, 28), freeze, debits: [], isCancelled: false };
}

/** Returns a copy of `hold` in its frozen state, for fake responses and synthetic notifications. */
export function createFrozenCopy(hold: Hold, now: number): Hold {
  return { ...hold, freeze: completeOperation(hold.freeze, hold.freeze.completedAt ?? now), debits: [] };
}

export function listOperations(hold: Hold): HoldOperation[] {
  return [hold.freeze, ...hold.debits];
}

/** Subtracts `durationMs` from every timestamp of `hold`, from which all of its deadlines are computed. */
export function backdateHold(hold: Hold, durationMs: number): void {
  hold.expiresAt -= durationMs;
  for (const operation of listOperations(hold)) {
    operation.createdAt -= durationMs;
    if (operation.completedAt !== undefined) operation.completedAt -= durationMs;
  }
}

function sumOperationFen(hold: Hold, type: HoldOperation['type']): number {
  return listOperations(hold)
    .filter((operation) => operation.type === type && operation.status === 'SUCCESS')
    .reduce((sum, { fen }) => sum + fen, 0);
}

/** Returns the amount that is still frozen. */
export function computeRemainingFen(hold: Hold): number {
  return sumOperationFen(hold, 'FREEZE') - sumOperationFen(hold, 'PAY') - sumOperationFen(hold, 'UNFREEZE');
}

export function getHoldStatus(hold: Hold): HoldView['order_status'] {
  if (hold.freeze.status !== 'SUCCESS') return hold.freeze.status;
  if (computeRemainingFen(hold) > 0) return 'AUTHORIZED';
  return sumOperationFen(hold, 'PAY') > 0 ? 'FINISH' : 'CLOSED';
}

/** Returns the fields by which a selector matches `hold`. */
export function getHoldSelectorFields(hold: Hold) {
  return { out_trade_no: hold.outOrderNo, total_amount: formatYuan(hold.fen) };
}

export function getHoldIdFields(hold: Hold) {
  return { auth_no: hold.authNo, out_order_no: hold.outOrderNo };
}

export function getHoldTotalFields(hold: Hold) {
  return {
    total_freeze_amount: formatYuan(sumOperationFen(hold, 'FREEZE')),
    total_pay_amount: formatYuan(sumOperationFen(hold, 'PAY')),
    total_unfreeze_amount: formatYuan(sumOperationFen(hold, 'UNFREEZE')),
    rest_amount: formatYuan(computeRemainingFen(hold)),
  };
}

export function createOperationView({ type, id, outRequestNo, fen, status }: HoldOperation): OperationView {
  return { operation_type: type, operation_id: id, out_request_no: outRequestNo, amount: formatYuan(fen), status };
}

/** Converts a hold to its representation in the control API. */
export function createHoldView(hold: Hold): HoldView {
  return {
    ...getHoldIdFields(hold),
    order_title: hold.title,
    order_status: getHoldStatus(hold),
    amount: formatYuan(hold.fen),
    ...getHoldTotalFields(hold),
    cancelled: hold.isCancelled,
    notify_url: hold.notifyUrl,
    operations: listOperations(hold).map(createOperationView),
  };
}
