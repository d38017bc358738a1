export const id = 119;
export const ids = [119];
export const modules = {

/***/ 2119:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  startAlipayInstance: () => (/* binding */ startAlipayInstance)
});

// EXTERNAL MODULE: ./build/js/services/alipay/account.js
var alipay_account = __webpack_require__(22617);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 6 modules
var schemas = __webpack_require__(57697);
;// CONCATENATED MODULE: ./build/js/services/alipay/response.js
const MESSAGES_BY_CODE = {
    '10000': 'Success',
    '10003': 'order success pay inprocess',
    '20000': 'Service Currently Unavailable',
    '40001': 'Missing Required Arguments',
    '40002': 'Invalid Arguments',
    '40004': 'Business Failed',
    '40005': 'Call Limited',
};
/** Creates a response with `fields`. The code 10003 means that the payment is waiting for the buyer. */
function createSuccessResponse(fields, code = '10000') {
    return { code, msg: MESSAGES_BY_CODE[code], ...fields };
}
function createErrorResponse(code, subCode, message) {
    return { code, msg: MESSAGES_BY_CODE[code], sub_code: subCode, sub_msg: message };
}
/** Creates the response that Alipay sends when the outcome of a call is unknown. */
function createSystemErrorResponse(code) {
    return createErrorResponse(code, code === '20000' ? 'isp.unknow-error' : 'ACQ.SYSTEM_ERROR', 'The system is busy');
}
/** A violation of a business rule, which is sent with the code 40004. It is thrown before any state changes. */
class BusinessError extends Error {
    subCode;
    constructor(subCode, message) {
        super(message);
        this.subCode = subCode;
    }
}
/** Formats an error response as the message that Alipay shows to a buyer. */
function formatErrorResponse({ code, msg, sub_code, sub_msg }) {
    return `${sub_code ?? code}: ${sub_msg ?? msg}`;
}

;// CONCATENATED MODULE: ./build/js/services/alipay/money.js
const YUAN_PATTERN = /^\d{1,9}(\.\d{1,2})?$/;
/** Returns the amount in fen. `yuan` must match `YUAN_PATTERN`. */
function parseYuan(yuan) {
    const [integerPart, fractionPart = ''] = yuan.split('.');
    return Number(integerPart + fractionPart.padEnd(2, '0'));
}
/** Formats a non-negative amount in fen as yuan with two decimals. */
function formatYuan(fen) {
    return `${Math.floor(fen / 100)}.${String(fen % 100).padStart(2, '0')}`;
}

// EXTERNAL MODULE: ./build/js/services/alipay/time.js
var time = __webpack_require__(11717);
;// CONCATENATED MODULE: ./build/js/services/alipay/trade.js


function isPaid(status) {
    return status === 'TRADE_SUCCESS' || status === 'TRADE_FINISHED';
}
/** Returns whether a cancellation returned the payment of `trade` to the buyer. */
function isReversed(trade) {
    return trade.closedBy === 'cancel' && trade.paidAt !== undefined;
}
function sumRefundedFen(trade) {
    return isReversed(trade) ? trade.fen : trade.refunds.reduce((sum, refund) => sum + refund.fen, 0);
}
/** Subtracts `durationMs` from every timestamp of `trade`, from which all of its deadlines are computed. */
function backdateTrade(trade, durationMs) {
    trade.createdAt -= durationMs;
    trade.expiresAt -= durationMs;
    if (trade.paidAt !== undefined)
        trade.paidAt -= durationMs;
    if (trade.closedAt !== undefined)
        trade.closedAt -= durationMs;
    if (trade.proof?.fulfilledAt !== undefined)
        trade.proof.fulfilledAt -= durationMs;
    for (const refund of trade.refunds)
        refund.at -= durationMs;
}
function getTradeIdFields(trade) {
    return { out_trade_no: trade.outTradeNo, trade_no: trade.tradeNo };
}
/** Returns the ids and the amount of `trade`, as they appear in responses and notifications. */
function getTradeFields(trade) {
    return { ...getTradeIdFields(trade), total_amount: formatYuan(trade.fen) };
}
/** Converts a trade to its representation in the control API. */
function createTradeView(trade) {
    const isVisible = trade.stage === 'created';
    return {
        ...getTradeFields(trade),
        trade_status: !isVisible && trade.status === 'WAIT_BUYER_PAY' ? 'PRECREATED' : trade.status,
        visible: isVisible,
        subject: trade.subject,
        paid_amount: formatYuan(trade.paidAt === undefined ? 0 : trade.fen),
        refunded_amount: formatYuan(sumRefundedFen(trade)),
        closed_by: trade.closedBy,
        auth_code: trade.authCode,
        qr_code: trade.qrCode,
        auth_no: trade.authNo,
        agreement_no: trade.agreementNo,
        resource_id: trade.proof?.resourceId,
        fulfilled_at: (0,time/* formatOptionalIsoTime */.WD)(trade.proof?.fulfilledAt),
        notify_url: trade.notifyUrl,
        created_at: (0,time/* formatIsoTime */.KZ)(trade.createdAt),
        expires_at: (0,time/* formatIsoTime */.KZ)(trade.expiresAt),
        paid_at: (0,time/* formatOptionalIsoTime */.WD)(trade.paidAt),
        refunds: trade.refunds.map(({ outRequestNo, fen, at }) => ({
            out_request_no: outRequestNo,
            refund_amount: formatYuan(fen),
            at: (0,time/* formatIsoTime */.KZ)(at),
        })),
    };
}

;// CONCATENATED MODULE: ./build/js/services/alipay/methods/method.js

function formatValidationErrors({ issues }) {
    return issues.map(({ path, message }) => [...path, message].join(': ')).join('; ');
}
/** Creates a method that parses its parameters with `schema`, and throws a BusinessError if they are invalid. */
function defineMethod(schema, definition) {
    const parseParams = (params) => {
        const result = schema.safeParse(params);
        if (result.success)
            return result.data;
        throw new BusinessError(definition.invalidParameterCode ?? 'ACQ.INVALID_PARAMETER', formatValidationErrors(result.error));
    };
    return {
        ...definition,
        run: (params, gateway) => definition.run(parseParams(params), gateway),
        fakeSuccess: (params, gateway) => definition.fakeSuccess(parseParams(params), gateway),
    };
}

// EXTERNAL MODULE: ./build/js/services/alipay/ids.js
var ids = __webpack_require__(86100);
;// CONCATENATED MODULE: ./build/js/services/alipay/holds/hold.js


function createOperation(type, outRequestNo, fen, now) {
    return { type, id: (0,ids/* generateDatedId */.Rr)(now, 20), outRequestNo, fen, status: 'INIT', createdAt: now };
}
/** Returns a copy of `operation` that succeeded at `now`. */
function completeOperation(operation, now) {
    return { ...operation, status: 'SUCCESS', completedAt: now };
}
function createHold(order, now) {
    const freeze = createOperation('FREEZE', order.outRequestNo, order.fen, now);
    return { ...order, authNo: (0,ids/* generateDatedId */.Rr)(now, 28), freeze, debits: [], isCancelled: false };
}
/** Returns a copy of `hold` in its frozen state, for fake responses and synthetic notifications. */
function createFrozenCopy(hold, now) {
    return { ...hold, freeze: completeOperation(hold.freeze, hold.freeze.completedAt ?? now), debits: [] };
}
function listOperations(hold) {
    return [hold.freeze, ...hold.debits];
}
/** Subtracts `durationMs` from every timestamp of `hold`, from which all of its deadlines are computed. */
function backdateHold(hold, durationMs) {
    hold.expiresAt -= durationMs;
    for (const operation of listOperations(hold)) {
        operation.createdAt -= durationMs;
        if (operation.completedAt !== undefined)
            operation.completedAt -= durationMs;
    }
}
function sumOperationFen(hold, type) {
    return listOperations(hold)
        .filter((operation) => operation.type === type && operation.status === 'SUCCESS')
        .reduce((sum, { fen }) => sum + fen, 0);
}
/** Returns the amount that is still frozen. */
function computeRemainingFen(hold) {
    return sumOperationFen(hold, 'FREEZE') - sumOperationFen(hold, 'PAY') - sumOperationFen(hold, 'UNFREEZE');
}
function getHoldStatus(hold) {
    if (hold.freeze.status !== 'SUCCESS')
        return hold.freeze.status;
    if (computeRemainingFen(hold) > 0)
        return 'AUTHORIZED';
    return sumOperationFen(hold, 'PAY') > 0 ? 'FINISH' : 'CLOSED';
}
/** Returns the fields by which a selector matches `hold`. */
function getHoldSelectorFields(hold) {
    return { out_trade_no: hold.outOrderNo, total_amount: formatYuan(hold.fen) };
}
function getHoldIdFields(hold) {
    return { auth_no: hold.authNo, out_order_no: hold.outOrderNo };
}
function getHoldTotalFields(hold) {
    return {
        total_freeze_amount: formatYuan(sumOperationFen(hold, 'FREEZE')),
        total_pay_amount: formatYuan(sumOperationFen(hold, 'PAY')),
        total_unfreeze_amount: formatYuan(sumOperationFen(hold, 'UNFREEZE')),
        rest_amount: formatYuan(computeRemainingFen(hold)),
    };
}
function createOperationView({ type, id, outRequestNo, fen, status }) {
    return { operation_type: type, operation_id: id, out_request_no: outRequestNo, amount: formatYuan(fen), status };
}
/** Converts a hold to its representation in the control API. */
function createHoldView(hold) {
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

// EXTERNAL MODULE: ./node_modules/zod/v4/core/core.js
var core = __webpack_require__(88532);
;// CONCATENATED MODULE: ./build/js/services/alipay/methods/fields.js



/** Creates the schema of a string field. Like Alipay, it also accepts a JSON number. */
const createTextSchema = (maxLength) => schemas/* preprocess */.vkY((value) => (typeof value === 'number' ? String(value) : value), schemas/* string */.YjP().max(maxLength));
/** The number of a new order or hold. A request that only refers to an order can contain any text. */
const merchantNumberSchema = createTextSchema(64).pipe(schemas/* string */.YjP().regex(/^\w+$/, 'Expected only letters, digits and underscores'));
/** Parses an amount in yuan to a positive number of fen. */
const amountSchema = createTextSchema(32)
    .pipe(schemas/* string */.YjP().regex(YUAN_PATTERN, 'Expected yuan with at most two decimals'))
    .transform(parseYuan)
    .refine((fen) => fen > 0, 'Expected at least 0.01');
const absoluteTimeSchema = schemas/* string */.YjP().transform(time/* parseBeijingTime */.Dm).pipe(schemas/* number */.aig('Expected yyyy-MM-dd HH:mm:ss'));
const MAX_ORDER_TIMEOUT_MS = 15 * time/* DAY_MS */.sO;
const MS_BY_UNIT = { m: time/* MINUTE_MS */.kg, h: time/* HOUR_MS */.iQ, d: time/* DAY_MS */.sO };
/** Parses a duration such as `90m`, or `1c` for the end of the day. The result maps a start time to its deadline. */
const relativeTimeSchema = schemas/* string */.YjP().transform((value, context) => {
    if (value === '1c')
        return time/* getNextBeijingMidnight */.aS;
    const [, count, unit = ''] = /^(\d+)([mhd])$/.exec(value) ?? [];
    const durationMs = Number(count) * (MS_BY_UNIT[unit] ?? 0);
    if (durationMs >= time/* MINUTE_MS */.kg && durationMs <= MAX_ORDER_TIMEOUT_MS)
        return (startTime) => startTime + durationMs;
    context.addIssue('Expected a whole number of m, h or d from 1m to 15d, or 1c');
    return core/* NEVER */.tm;
});
const tradeReferenceSchema = schemas/* object */.Ikc({ out_trade_no: createTextSchema(64).optional(), trade_no: createTextSchema(64).optional() })
    .refine(({ out_trade_no, trade_no }) => out_trade_no ?? trade_no, 'Expected out_trade_no or trade_no');
function getBuyerFields(account, { namedBuyer }) {
    return {
        buyer_logon_id: account.buyerLogonId,
        buyer_user_id: namedBuyer?.id ?? account.buyerId,
        ...(namedBuyer?.openId && { buyer_open_id: namedBuyer.openId }),
    };
}
function getReceiptFields(trade, isPaid) {
    const receivedAmount = formatYuan(isPaid ? trade.fen : 0);
    return {
        receipt_amount: receivedAmount,
        buyer_pay_amount: receivedAmount,
        invoice_amount: receivedAmount,
        point_amount: '0.00',
        ...(isPaid && { fund_bill_list: [{ fund_channel: 'ALIPAYACCOUNT', amount: receivedAmount }] }),
    };
}

;// CONCATENATED MODULE: ./build/js/services/alipay/methods/order.js






const DEFAULT_ORDER_TIMEOUT_MS = 3 * time/* HOUR_MS */.iQ;
const MAX_ORDER_FEN = 100_000_000 * 100;
/** The parameters that all methods that open a trade have in common. */
const orderSchema = schemas/* object */.Ikc({
    out_trade_no: merchantNumberSchema,
    total_amount: amountSchema,
    subject: createTextSchema(256).pipe(schemas/* string */.YjP().regex(/^[^/=&]*$/, 'Expected no /, = or &')),
    body: createTextSchema(400).optional(),
    passback_params: createTextSchema(512).optional(),
    seller_id: createTextSchema(28).optional(),
    notify_url: createTextSchema(256).optional(),
    timeout_express: relativeTimeSchema.optional(),
    time_expire: absoluteTimeSchema.optional(),
});
/**
 * Converts the parameters of a call to an order.
 *
 * @throws {BusinessError} If the amount is too large, the deadline has passed, or the seller is unknown.
 */
function createOrder(input, { account, clock }) {
    const now = clock.now();
    const expiresAt = input.time_expire ?? input.timeout_express?.(now) ?? now + DEFAULT_ORDER_TIMEOUT_MS;
    if (input.total_amount > MAX_ORDER_FEN)
        throw new BusinessError('ACQ.TOTAL_FEE_EXCEED', 'total_amount exceeds 100000000');
    if (expiresAt <= now)
        throw new BusinessError('ACQ.NOW_TIME_AFTER_EXPIRE_TIME_ERROR', 'time_expire has passed in Beijing');
    if (input.seller_id !== undefined && input.seller_id !== account.sellerId) {
        throw new BusinessError('ACQ.SELLER_NOT_EXIST', "seller_id is not this application's seller");
    }
    return {
        outTradeNo: input.out_trade_no,
        fen: input.total_amount,
        subject: input.subject,
        body: input.body,
        passbackParams: input.passback_params,
        notifyUrl: input.notify_url,
        expiresAt: Math.min(expiresAt, now + MAX_ORDER_TIMEOUT_MS),
    };
}
const makeLenient = (schema) => schema.optional().catch(undefined);
const orderReferenceSchema = schemas/* object */.Ikc({
    out_trade_no: makeLenient(createTextSchema(64)),
    trade_no: makeLenient(createTextSchema(64)),
    total_amount: makeLenient(amountSchema),
    subject: makeLenient(createTextSchema(256)),
    notify_url: makeLenient(createTextSchema(256)),
    auth_no: makeLenient(createTextSchema(64)),
    out_order_no: makeLenient(createTextSchema(64)),
    amount: makeLenient(amountSchema),
    agreement_no: makeLenient(createTextSchema(64)),
    external_agreement_no: makeLenient(createTextSchema(64)),
});
/** Returns the parameters that identify the order of a call. An invalid one is omitted. */
function parseOrderReference(params) {
    return orderReferenceSchema.parse(params);
}
/** Returns the order that a call refers to. */
function identifyOrder(reference, gateway) {
    if (reference.out_trade_no === undefined && reference.trade_no === undefined) {
        const holdOrAgreement = identifyHoldOrAgreement(reference, gateway);
        if (holdOrAgreement)
            return holdOrAgreement;
    }
    const trade = gateway.trades.find(reference);
    const fen = reference.total_amount ?? trade?.fen;
    return {
        out_trade_no: trade?.outTradeNo ?? reference.out_trade_no,
        total_amount: fen === undefined ? undefined : formatYuan(fen),
    };
}
function identifyHoldOrAgreement(reference, { holds, agreements }) {
    const hold = holds.find(reference);
    if (hold)
        return getHoldSelectorFields(hold);
    if (reference.out_order_no === undefined)
        return agreements.find(reference)?.order;
    const fen = reference.amount ?? holds.getRequestedFen(reference.out_order_no);
    return { out_trade_no: reference.out_order_no, total_amount: fen === undefined ? undefined : formatYuan(fen) };
}
/** Stores the amount of an order before its request can be lost or rejected, so that selectors match later calls. */
function registerOrder(reference, { trades, holds, clock }) {
    const { out_trade_no, total_amount, subject = '', notify_url, out_order_no, amount } = reference;
    if (out_order_no !== undefined && amount !== undefined)
        holds.register(out_order_no, amount);
    if (out_trade_no === undefined || total_amount === undefined)
        return;
    trades.register({
        outTradeNo: out_trade_no,
        fen: total_amount,
        subject,
        notifyUrl: notify_url,
        expiresAt: clock.now(),
    });
}

;// CONCATENATED MODULE: ./build/js/services/alipay/methods/web.js





// The browser is redirected to this URL, so schemes such as `javascript:` must be rejected.
const createWebUrlSchema = (maxLength) => schemas/* url */.OZ5({ protocol: /^https?$/ })
    .max(maxLength)
    .optional();
function defineWebPayMethod(method, productCodeSchema) {
    const inputSchema = orderSchema.extend({
        product_code: productCodeSchema,
        return_url: createWebUrlSchema(256),
        quit_url: createWebUrlSchema(400),
    });
    return [
        method,
        defineMethod(inputSchema, {
            run(input, gateway) {
                const trade = gateway.trades.open(createOrder(input, gateway));
                trade.stage = 'created';
                trade.checkout = { method, returnUrl: input.return_url, quitUrl: input.quit_url };
                return createSuccessResponse(getTradeIdFields(trade));
            },
            fakeSuccess: (input, { trades }) => createSuccessResponse(getTradeIdFields(trades.get(input))),
        }),
    ];
}
/** The methods that a browser sends to gateway.do, by name. Each opens a cashier page. */
const WEB_METHODS = new Map([
    defineWebPayMethod('alipay.trade.page.pay', schemas/* literal */.euz('FAST_INSTANT_TRADE_PAY')),
    defineWebPayMethod('alipay.trade.wap.pay', schemas/* literal */.euz('QUICK_WAP_WAY').optional()),
]);

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: ./node_modules/lru-cache/dist/esm/node/index.min.js
var index_min = __webpack_require__(27799);
;// CONCATENATED MODULE: ./build/js/services/alipay/signing.js


const NO_TAMPERING = { signature: 'valid', fields: {}, omit: [] };
const SIGNATURE_CACHE_CHARACTERS = 2 ** 20;
const signatureCaches = new WeakMap();
/** Returns the text that is signed in gateway.do requests and in notifications. Empty values are excluded. */
function createSigningString(fields, excludedKeys) {
    return Object.keys(fields)
        .filter((key) => fields[key] !== '' && !excludedKeys.includes(key))
        .sort()
        .map((key) => `${key}=${fields[key]}`)
        .join('&');
}
/** Verifies the base64 `signature` of `text` with the merchant's public key. */
function verifySignature(account, text, signature) {
    if (!signature)
        return 'missing';
    const isValid = (0,external_node_crypto_.verify)('sha256', Buffer.from(text), account.merchantKeys.publicKey, Buffer.from(signature, 'base64'));
    return isValid ? 'valid' : 'bad';
}
/**
 * Applies `tampering` to a response or notification, and signs it.
 *
 * @param serializeMessage Returns the text to sign.
 */
function signMessage(account, original, tampering, serializeMessage) {
    const message = { ...original, ...tampering.fields };
    for (const key of tampering.omit)
        delete message[key];
    if (tampering.signature === 'missing')
        return { message, signature: undefined };
    // The merchant's key produces a well-formed but invalid signature, without the cost of a third key pair.
    const { privateKey } = tampering.signature === 'bad' ? account.merchantKeys : account.alipayKeys;
    const text = serializeMessage(tampering.signature === 'altered' ? original : message);
    return { message, signature: signText(privateKey, text) };
}
/**
 * Signing is the largest cost of a call. It is deterministic, and an application that polls receives the same response
 * many times, so recent signatures are cached.
 */
function signText(privateKey, text) {
    const cache = signatureCaches.get(privateKey) ??
        new index_min/* LRUCache */.q({
            maxSize: SIGNATURE_CACHE_CHARACTERS,
            sizeCalculation: (signature, key) => signature.length + key.length,
        });
    signatureCaches.set(privateKey, cache);
    const signature = cache.get(text) ?? (0,external_node_crypto_.sign)('sha256', Buffer.from(text), privateKey).toString('base64');
    cache.set(text, signature);
    return signature;
}

;// CONCATENATED MODULE: ./build/js/services/alipay/limits.js

/** The simulator serves untrusted clients inside the harness process, so all of its state is bounded. */
const SIMULATOR_LIMITS = {
    requestBytes: 32 * 1024,
    /** Applies separately to the call log and the delivery log. */
    logBytes: 16 * 1024 * 1024,
    orders: 5000,
    refunds: 5000,
    holds: 5000,
    unfreezes: 5000,
    paymentCodes: 10_000,
    faults: 1000,
    /** Applies to calls and deliveries that a fault pauses, and separately to deliveries queued for a connection. */
    waiting: 1000,
    connections: 100,
    deliveryMs: 10_000,
    deliveryResponseBytes: 16 * 1024,
    /** Applies to the offset of the clock, and to the age of a backdated order. */
    clockYears: 100,
};
class SimulatorLimitError extends Error {
}
/** @throws {SimulatorLimitError} If `usedCount` has reached the limit `name`. */
function assertBelowLimit(usedCount, name) {
    if (usedCount >= SIMULATOR_LIMITS[name])
        throw new SimulatorLimitError(`The simulator's limit "${name}" (${SIMULATOR_LIMITS[name]}) is reached`);
}
/** @throws {SimulatorLimitError} If `durationMs` has reached the limit `clockYears`. */
function assertBelowClockLimit(durationMs) {
    assertBelowLimit(durationMs / (365 * time/* DAY_MS */.sO), 'clockYears');
}

;// CONCATENATED MODULE: ./build/js/services/alipay/buyer.js




/** Simulates the buyer, who pays with the Alipay app. */
class Buyer {
    #trades;
    #notifier;
    #paymentCodes = new Map();
    constructor(trades, notifier) {
        this.#trades = trades;
        this.#notifier = notifier;
    }
    /** Returns a new single-use payment code that behaves as `request` specifies. */
    issuePaymentCode(request) {
        assertBelowLimit(this.#paymentCodes.size, 'paymentCodes');
        const authCode = `28${(0,ids/* generateDigits */.SO)(16)}`;
        this.#paymentCodes.set(authCode, { ...request });
        return authCode;
    }
    /**
     * Charges an open trade to the payment code that the merchant scanned.
     *
     * @throws {BusinessError} If the code is unknown, used or expired, or the buyer's balance is too low.
     */
    charge(trade, authCode) {
        // The merchant repeated a request that is still waiting for the buyer's password.
        if (trade.authCode === authCode)
            return;
        const code = this.#paymentCodes.get(authCode);
        if (!code || code.outTradeNo !== undefined || code.behaviour === 'expired') {
            throw new BusinessError('ACQ.PAYMENT_AUTH_CODE_INVALID', 'The payment code is unknown, used or expired');
        }
        code.outTradeNo = trade.outTradeNo;
        if (code.behaviour === 'insufficient-balance') {
            throw new BusinessError('ACQ.BUYER_BALANCE_NOT_ENOUGH', "The buyer's balance is too low");
        }
        trade.stage = 'created';
        trade.authCode = authCode;
        if (code.behaviour === 'pay')
            void this.pay(trade, code.notification);
    }
    /** Pays or closes the trade that is waiting for the password of `authCode`. */
    async respondToPasswordPrompt(authCode, action) {
        const code = this.#paymentCodes.get(authCode);
        if (!code)
            return { ok: false, reason: 'unknown-code' };
        const trade = this.#trades.find({ out_trade_no: code.outTradeNo });
        if (trade?.authCode !== authCode)
            return { ok: false, reason: 'not-waiting' };
        return runIfTradeOpen(trade, () => action === 'confirm' ? this.pay(trade, code.notification) : this.#trades.close(trade, 'buyer'));
    }
    /** Scans an order's QR code, and also pays the order if `payment` is specified. */
    async scan(qrCode, payment) {
        const trade = this.#trades.findByQrCode(qrCode);
        if (!trade)
            return { ok: false, reason: 'unknown-code' };
        return runIfTradeOpen(trade, () => {
            trade.stage = 'created';
            return payment && this.pay(trade, payment.notification);
        });
    }
    /** Pays `trade`, whose status must be `WAIT_BUYER_PAY`. Resolves after the first notification attempt. */
    pay(trade, notificationMode) {
        this.#trades.pay(trade);
        return this.#notifier.notifyPayment(trade, notificationMode);
    }
}
/** Runs `callback` if the status of `trade` is `WAIT_BUYER_PAY`, and otherwise returns the failure reason. */
async function runIfTradeOpen(trade, callback) {
    if (trade.status !== 'WAIT_BUYER_PAY') {
        const closedReason = trade.closedBy === 'expiry' ? 'expired' : 'closed';
        return { ok: false, reason: isPaid(trade.status) ? 'already-paid' : closedReason, trade: createTradeView(trade) };
    }
    await callback();
    return { ok: true, trade: createTradeView(trade) };
}

;// CONCATENATED MODULE: ./build/js/services/alipay/dispatch.js





/**
 * Logs an API call, applies the matching faults and runs its method.
 *
 * @param method Undefined if the method is unknown, or is not available through the request's protocol.
 * @returns The response, or undefined if the connection must be dropped.
 */
async function dispatchApiRequest(request, method, gateway) {
    const params = getNonEmptyParams(request);
    const orderReference = parseOrderReference(params);
    const call = recordCall(request, orderReference, gateway);
    const sendResponse = (fields, tampering = NO_TAMPERING) => {
        const response = request.respond(fields, tampering);
        const { sentFields } = response;
        const [code, sub_code] = [sentFields.code?.toString(), sentFields.sub_code?.toString()];
        gateway.calls.update(call, { state: 'answered', code, sub_code, reply: sentFields });
        return response;
    };
    if (request.rejection)
        return sendResponse(request.rejection);
    if (!method)
        return sendResponse(createErrorResponse('40002', 'isv.invalid-method', 'This method is unknown, not simulated, or not called this way'));
    const limitResponse = catchBusinessErrors(method, () => void registerOrder(orderReference, gateway));
    if (limitResponse)
        return sendResponse(limitResponse);
    const { applied, failure, pause, waitForRelease } = gateway.faults.match(request.method, call);
    call.faults = applied;
    await pause('before');
    const fields = gateway.closeSignal.aborted
        ? undefined
        : catchBusinessErrors(method, () => invokeMethod(method, params, failure, gateway));
    if (failure?.kind === 'unknown' && failure.effect === 'late') {
        void waitForRelease().then(() => {
            if (!gateway.closeSignal.aborted)
                catchBusinessErrors(method, () => method.run(params, gateway));
        });
    }
    await pause('after');
    if (fields && failure?.kind !== 'lose-reply')
        return sendResponse(fields, failure?.kind === 'tamper' ? failure : NO_TAMPERING);
    call.state = 'dropped';
    return undefined;
}
/** Runs `method`, as modified by `failure`. Returns undefined if the request is lost. */
function invokeMethod(method, params, failure, gateway) {
    switch (failure?.kind) {
        case 'lose-request':
            return undefined;
        case 'refuse':
            throw new BusinessError(failure.sub_code, 'The request was rejected');
        case 'unknown':
            if (failure.effect === true)
                catchBusinessErrors(method, () => method.run(params, gateway));
            return { ...createSystemErrorResponse(failure.code), ...method.getErrorFields?.('unknown') };
        case 'tamper':
            return failure.effect ? method.run(params, gateway) : method.fakeSuccess(params, gateway);
        default:
            return method.run(params, gateway);
    }
}
/** Runs `callback`, and converts a BusinessError or SimulatorLimitError into an error response. */
function catchBusinessErrors(method, callback) {
    try {
        return callback();
    }
    catch (error) {
        if (error instanceof SimulatorLimitError)
            return createErrorResponse('40005', 'isv.app-call-limited', error.message);
        if (!(error instanceof BusinessError))
            throw error;
        return { ...createErrorResponse('40004', error.subCode, error.message), ...method.getErrorFields?.('rejected') };
    }
}
/** Alipay treats an empty or null field as missing. */
function getNonEmptyParams({ params, notify_url, return_url }) {
    const nonEmptyEntries = Object.entries(params).filter(([, value]) => value !== null && value !== '');
    return { ...Object.fromEntries(nonEmptyEntries), notify_url, return_url };
}
function recordCall({ protocol, method, notify_url, signature, ...request }, orderReference, gateway) {
    // Nested values are stored as JSON text, since indenting them could make the trial artifact 100 times larger.
    const flattenedEntries = Object.entries(request.params).map(([key, value]) => [
        key,
        typeof value === 'object' && value !== null ? JSON.stringify(value) : value,
    ]);
    return gateway.calls.add((id) => ({
        id,
        at: (0,time/* formatIsoTime */.KZ)(gateway.clock.now()),
        protocol,
        method,
        params: Object.fromEntries(flattenedEntries),
        notify_url,
        ...identifyOrder(orderReference, gateway),
        signature,
        state: 'held',
        faults: [],
    }));
}

;// CONCATENATED MODULE: ./build/js/services/alipay/notifications/form.js





function createTradeNotification(trade, fields) {
    return { out_trade_no: trade.outTradeNo, total_amount: formatYuan(trade.fen), url: trade.notifyUrl, fields };
}
function getSenderFields({ appId }) {
    return { charset: 'utf-8', version: '1.0', app_id: appId, auth_app_id: appId };
}
function createCommonFields(account, notifyType, now) {
    return { notify_type: notifyType, notify_id: (0,ids/* generateDatedId */.Rr)(now, 34), ...getSenderFields(account) };
}
/** Creates a form that reports `status`, whatever the actual status of the trade. */
function createStatusForm(account, trade, status, now) {
    const amount = formatYuan(trade.fen);
    const paidAt = isPaid(status) ? (trade.paidAt ?? now) : trade.paidAt;
    return {
        ...createCommonFields(account, 'trade_status_sync', now),
        seller_id: account.sellerId,
        seller_email: account.sellerEmail,
        buyer_id: trade.namedBuyer?.id ?? account.buyerId,
        ...(trade.namedBuyer?.openId && { buyer_open_id: trade.namedBuyer.openId }),
        buyer_logon_id: account.buyerLogonId,
        ...getTradeFields(trade),
        trade_status: status,
        subject: trade.subject,
        ...(trade.body && { body: trade.body }),
        ...(trade.passbackParams && { passback_params: trade.passbackParams }),
        gmt_create: (0,time/* formatBeijingTime */.Df)(trade.createdAt),
        ...(paidAt !== undefined && status !== 'WAIT_BUYER_PAY' && { gmt_payment: (0,time/* formatBeijingTime */.Df)(paidAt) }),
        ...(status === 'TRADE_CLOSED' && { gmt_close: (0,time/* formatBeijingTime */.Df)(trade.closedAt ?? now) }),
        ...(isPaid(status) && {
            receipt_amount: amount,
            buyer_pay_amount: amount,
            invoice_amount: amount,
            point_amount: '0.00',
            fund_bill_list: JSON.stringify([{ amount, fundChannel: 'ALIPAYACCOUNT' }]),
        }),
    };
}
function createRefundForm(account, trade, refund) {
    return {
        ...createStatusForm(account, trade, trade.status, refund.at),
        out_biz_no: refund.outRequestNo,
        refund_fee: formatYuan(sumRefundedFen(trade)),
        gmt_refund: `${(0,time/* formatBeijingTime */.Df)(refund.at)}.${String(refund.at % 1000).padStart(3, '0')}`,
    };
}
/** Adds `notify_time` and signs the form. Each delivery attempt has its own time, and thus its own signature. */
function signNotification(account, form, now, tampering) {
    return signFields(account, { ...form, notify_time: (0,time/* formatBeijingTime */.Df)(now) }, tampering);
}
/** Signs a notification or the query of a `return_url`, which use the same algorithm. */
function signFields(account, form, tampering) {
    const original = { ...form, sign_type: 'RSA2' };
    const { message, signature } = signMessage(account, original, tampering, (fields) => createSigningString(fields, ['sign', 'sign_type']));
    if (signature === undefined || tampering.omit.includes('sign'))
        return message;
    return { sign: signature, ...message };
}

;// CONCATENATED MODULE: ./build/js/services/alipay/cashier/cashier.js







const CASHIER_PATH_PREFIX = '/cashier/';
const isWebTrade = (trade) => trade?.checkout !== undefined;
function getCashierPath(trade) {
    return CASHIER_PATH_PREFIX + trade.tradeNo;
}
/** Returns the web trade whose cashier page is at `path`. */
function findTradeByPath(path, { trades }) {
    const trade = trades.find({ trade_no: path.slice(CASHIER_PATH_PREFIX.length) });
    return isWebTrade(trade) ? trade : undefined;
}
/**
 * Handles the web payment request that a browser sends to gateway.do.
 *
 * @returns The trade to pay, an error message for the buyer, or undefined if a fault dropped the request.
 */
async function openCashier(request, gateway) {
    const response = await dispatchApiRequest(request, WEB_METHODS.get(request.method), gateway);
    if (!response)
        return undefined;
    if (response.sentFields.code !== '10000')
        return formatErrorResponse(response.sentFields);
    const trade = gateway.trades.find({ trade_no: String(response.sentFields.trade_no) });
    return isWebTrade(trade) ? trade : 'The order was not opened';
}
/** Pays or quits on the cashier page, and returns the browser's redirect URL. Quitting leaves the trade open. */
async function submitCashierChoice(trade, choice, tampering, gateway) {
    const isPaying = choice.action === 'pay';
    const result = await runIfTradeOpen(trade, () => isPaying && gateway.buyer.pay(trade, choice.notification));
    const { quitUrl } = trade.checkout;
    if (!isPaying)
        return { ...result, redirect_url: quitUrl && new URL(quitUrl).href };
    // A repeated submission for a paid trade also redirects to the merchant.
    return result.ok || isPaid(trade.status)
        ? { ...result, redirect_url: createReturnUrl(trade, tampering, gateway) }
        : result;
}
/** Returns `return_url` with a signed query. As at Alipay, the query has no `trade_status`. */
function createReturnUrl(trade, tampering, { account, clock }) {
    if (trade.checkout.returnUrl === undefined)
        return undefined;
    const fields = {
        ...getSenderFields(account),
        ...getTradeFields(trade),
        method: `${trade.checkout.method}.return`,
        seller_id: account.sellerId,
        timestamp: (0,time/* formatBeijingTime */.Df)(clock.now()),
    };
    const url = new URL(trade.checkout.returnUrl);
    for (const [key, value] of Object.entries(signFields(account, fields, tampering)))
        url.searchParams.set(key, value);
    return url.href;
}

;// CONCATENATED MODULE: ./build/js/services/alipay/cashier/pages.js


const escapeHtml = (text) => text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
const STYLESHEET = `body { font: 1rem/1.5 system-ui, sans-serif; max-width: 26rem; margin: 2rem auto; padding: 0 1rem }
dd { margin: 0 0 0.75rem; font-weight: 600; overflow-wrap: anywhere }
button { font: inherit; padding: 0.5rem 1.5rem }`;
const PAYMENT_FORM = `<form method="post">
<button name="action" value="pay">Pay</button>
<button name="action" value="quit">Quit</button>
</form>`;
/** Renders the order with its payment form, or with its outcome if it is paid or closed. */
function renderCashierPage(trade) {
    const outcome = `<p role="status">${isPaid(trade.status) ? 'Paid' : 'Closed'}</p>`;
    return renderPage(200, `<dl>
<dt>Order</dt><dd id="out_trade_no">${escapeHtml(trade.outTradeNo)}</dd>
<dt>For</dt><dd id="subject">${escapeHtml(trade.subject)}</dd>
<dt>Yuan</dt><dd id="total_amount">${formatYuan(trade.fen)}</dd>
</dl>
${trade.status === 'WAIT_BUYER_PAY' ? PAYMENT_FORM : outcome}`);
}
function renderMessagePage(status, message) {
    return renderPage(status, `<p role="alert">${escapeHtml(message)}</p>`);
}
function renderPage(status, content) {
    const headers = {
        'content-type': 'text/html; charset=utf-8',
        'content-security-policy': "default-src 'none'; style-src 'unsafe-inline'",
        'cache-control': 'no-store',
    };
    const body = `<!doctype html>
<html lang="en">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Simulated cashier</title>
<style>${STYLESHEET}</style>
<h1>Simulated cashier</h1>
<p>No real money moves.</p>
${content}
</html>
`;
    return { status, headers, body };
}

;// CONCATENATED MODULE: ./build/js/services/alipay/cashier/routes.js




/**
 * Handles a browser's request for a web payment or a cashier page.
 *
 * @param request The result of parsing `httpRequest` as an API request, if it is one.
 * @returns Undefined for any other request. The promise resolves to undefined if a fault dropped the request.
 */
function routeCashierRequest(httpRequest, request, gateway) {
    if (request?.protocol === 'gateway.do' && WEB_METHODS.has(request.method))
        return handleWebPayment(request, gateway);
    return httpRequest.url.pathname.startsWith(CASHIER_PATH_PREFIX) ? handleCashierPage(httpRequest, gateway) : undefined;
}
async function handleWebPayment(request, gateway) {
    const tradeOrMessage = await openCashier(request, gateway);
    return typeof tradeOrMessage === 'string'
        ? renderMessagePage(400, tradeOrMessage)
        : tradeOrMessage && createRedirect(getCashierPath(tradeOrMessage));
}
async function handleCashierPage({ method, url, body }, gateway) {
    const trade = findTradeByPath(url.pathname, gateway);
    if (!trade)
        return renderMessagePage(404, 'There is no such order');
    if (method !== 'POST')
        return renderCashierPage(trade);
    const action = new URLSearchParams(body).get('action');
    if (action !== 'pay' && action !== 'quit')
        return renderMessagePage(400, 'action must be pay or quit');
    const { ok, redirect_url } = await submitCashierChoice(trade, { action, notification: 'send' }, NO_TAMPERING, gateway);
    if (redirect_url)
        return createRedirect(redirect_url);
    return ok && action === 'quit'
        ? renderMessagePage(200, 'You left without paying')
        : createRedirect(getCashierPath(trade));
}
function createRedirect(location) {
    return { status: 303, headers: { location }, body: '' };
}

// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./node_modules/zod/v4/core/errors.js
var errors = __webpack_require__(37428);
;// CONCATENATED MODULE: ./build/js/services/alipay/agreements/agreement.js



/**
 * Returns the open and paid deductions, which count against their period and the agreement's limits. A refunded
 * deduction still counts, and a cancelled one does not.
 */
function getEffectiveDeductions({ deductions }) {
    return deductions.filter(({ trade }) => trade.status === 'WAIT_BUYER_PAY' || (trade.paidAt !== undefined && !isReversed(trade)));
}
/** Converts an agreement to its representation in the control API. */
function createAgreementView(agreement) {
    const { single_amount, total_amount, ...rule } = agreement.terms.period_rule_params;
    return {
        agreement_no: agreement.agreementNo,
        external_agreement_no: agreement.terms.external_agreement_no,
        status: agreement.unsignedAt === undefined ? 'NORMAL' : 'UNSIGN',
        ...agreement.order,
        period_rule: {
            ...rule,
            single_amount: formatYuan(single_amount),
            total_amount: total_amount === undefined ? undefined : formatYuan(total_amount),
        },
        signed_at: (0,time/* formatIsoTime */.KZ)(agreement.signedAt),
        unsigned_at: (0,time/* formatOptionalIsoTime */.WD)(agreement.unsignedAt),
        deductions: agreement.deductions.map(({ trade }) => createTradeView(trade)),
    };
}

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/iso.js
var iso = __webpack_require__(64377);
;// CONCATENATED MODULE: ./build/js/services/alipay/controls-schema.js


// The control API of the simulator, which docs/reference/simulator.md describes. A request type is the input type of
// its schema, so a field with a default is optional.
const textSchema = schemas/* string */.YjP().min(1).max(256);
const yuanSchema = schemas/* string */.YjP().regex(YUAN_PATTERN, 'Expected yuan as a string, such as "12.30"');
const timestampSchema = iso/* datetime */.w$();
const jsonObjectSchema = schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J());
const apiMethodSchema = schemas/* enum */.k5n([
    'alipay.trade.pay',
    'alipay.trade.precreate',
    'alipay.trade.query',
    'alipay.trade.cancel',
    'alipay.trade.close',
    'alipay.trade.refund',
    'alipay.trade.fastpay.refund.query',
    'alipay.trade.create',
    'alipay.trade.app.pay',
    'alipay.trade.wap.pay',
    'alipay.trade.page.pay',
    'alipay.fund.auth.order.app.freeze',
    'alipay.fund.auth.order.unfreeze',
    'alipay.fund.auth.operation.detail.query',
    'alipay.fund.auth.operation.cancel',
    'alipay.user.agreement.query',
    'alipay.user.agreement.unsign',
    'alipay.aipay.agent.payment.verify',
    'alipay.aipay.agent.fulfillment.confirm',
]);
/**
 * Selects orders. Every specified key must match. `total_amount` is the amount of the trade, also for a query or a
 * refund. A hold is matched by its `out_order_no` and `amount`, and an agreement by the order with which it was signed.
 */
const selectorSchema = schemas/* strictObject */.rej({
    total_amount: yuanSchema.optional(),
    out_trade_no: textSchema.optional(),
});
const callSelectorSchema = selectorSchema.extend({ method: apiMethodSchema.optional() });
// State and request history
const tradeStatusSchema = schemas/* enum */.k5n(['WAIT_BUYER_PAY', 'TRADE_SUCCESS', 'TRADE_FINISHED', 'TRADE_CLOSED']);
const tradeViewSchema = schemas/* object */.Ikc({
    out_trade_no: schemas/* string */.YjP(),
    trade_no: schemas/* string */.YjP(),
    /** `PRECREATED` exists only in the simulator. It denotes an open order whose QR code has not been scanned. */
    trade_status: schemas/* enum */.k5n([...tradeStatusSchema.options, 'PRECREATED']),
    /** Whether `alipay.trade.query` finds the trade. */
    visible: schemas/* boolean */.zMY(),
    subject: schemas/* string */.YjP(),
    total_amount: yuanSchema,
    paid_amount: yuanSchema,
    refunded_amount: yuanSchema,
    closed_by: schemas/* enum */.k5n(['cancel', 'close', 'expiry', 'buyer', 'refund']).optional(),
    auth_code: schemas/* string */.YjP().optional(),
    qr_code: schemas/* string */.YjP().optional(),
    /** The authorization hold that the trade captured. */
    auth_no: schemas/* string */.YjP().optional(),
    /** The agreement under which the trade was deducted. */
    agreement_no: schemas/* string */.YjP().optional(),
    /** The resource of the HTTP 402 bill that the trade paid. */
    resource_id: schemas/* string */.YjP().optional(),
    fulfilled_at: timestampSchema.optional(),
    notify_url: schemas/* string */.YjP().optional(),
    created_at: timestampSchema,
    expires_at: timestampSchema,
    paid_at: timestampSchema.optional(),
    refunds: schemas/* array */.YOg(schemas/* object */.Ikc({ out_request_no: schemas/* string */.YjP(), refund_amount: yuanSchema, at: timestampSchema })),
});
const tradesResponseSchema = schemas/* object */.Ikc({ trades: schemas/* array */.YOg(tradeViewSchema) });
const ledgerEntrySchema = schemas/* object */.Ikc({
    /** A `reversal` is a payment that `alipay.trade.cancel` returned to the buyer. */
    kind: schemas/* enum */.k5n(['payment', 'refund', 'reversal']),
    out_trade_no: schemas/* string */.YjP(),
    trade_no: schemas/* string */.YjP(),
    total_amount: yuanSchema,
    out_request_no: schemas/* string */.YjP().optional(),
    amount: yuanSchema,
    /** The change in the merchant's balance, which is negative for a refund or a reversal. */
    fen: schemas/* int */.Whr(),
    at: timestampSchema,
});
const holdEntrySchema = schemas/* object */.Ikc({
    /** A `capture` is also recorded as a `payment` of its trade. A `release` is an unfreeze or a cancellation. */
    kind: schemas/* enum */.k5n(['freeze', 'capture', 'release']),
    auth_no: schemas/* string */.YjP(),
    /** The hold's `out_order_no`. */
    out_trade_no: schemas/* string */.YjP(),
    total_amount: yuanSchema,
    out_request_no: schemas/* string */.YjP(),
    amount: yuanSchema,
    /** The change in the frozen amount, which is negative for a capture or a release. */
    fen: schemas/* int */.Whr(),
    at: timestampSchema,
});
const ledgerResponseSchema = schemas/* object */.Ikc({
    entries: schemas/* array */.YOg(ledgerEntrySchema),
    paid_fen: schemas/* int */.Whr(),
    /** The sum of refunds and reversals. */
    refunded_fen: schemas/* int */.Whr(),
    net_fen: schemas/* int */.Whr(),
    /** Frozen funds still belong to the buyer, so the totals above exclude them. */
    hold_entries: schemas/* array */.YOg(holdEntrySchema),
    held_fen: schemas/* int */.Whr(),
});
const appliedFaultsSchema = schemas/* array */.YOg(schemas/* object */.Ikc({ id: schemas/* int */.Whr(), kind: schemas/* string */.YjP() }));
const callSchema = schemas/* object */.Ikc({
    id: schemas/* int */.Whr(),
    at: timestampSchema,
    /** `app` denotes an order string that was submitted to the Alipay app. */
    protocol: schemas/* enum */.k5n(['gateway.do', 'v3', 'app']),
    method: schemas/* string */.YjP(),
    /** `biz_content`, or the body of a v3 request. Nested values are serialized as JSON text. */
    params: jsonObjectSchema,
    notify_url: schemas/* string */.YjP().optional(),
    out_trade_no: schemas/* string */.YjP().optional(),
    total_amount: yuanSchema.optional(),
    signature: schemas/* enum */.k5n(['valid', 'bad', 'missing']),
    /** A call is `held` while a `hold` or `delay` fault pauses it. */
    state: schemas/* enum */.k5n(['held', 'answered', 'dropped']),
    /** The code of the response as it was sent. Both protocols are recorded with the codes of gateway.do. */
    code: schemas/* string */.YjP().optional(),
    sub_code: schemas/* string */.YjP().optional(),
    reply: jsonObjectSchema.optional(),
    faults: appliedFaultsSchema,
});
const callsResponseSchema = schemas/* object */.Ikc({ calls: schemas/* array */.YOg(callSchema) });
// Buyer
/** Whether a payment's notification is sent, deferred until `POST /notifications/release`, or discarded. */
const notificationModeSchema = schemas/* enum */.k5n(['send', 'hold', 'lose']);
const codeRequestSchema = schemas/* strictObject */.rej({
    behaviour: schemas/* enum */.k5n(['pay', 'password', 'insufficient-balance', 'expired']).default('pay'),
    notification: notificationModeSchema.default('send'),
});
const codeResponseSchema = schemas/* object */.Ikc({ auth_code: schemas/* string */.YjP() });
const passwordRequestSchema = schemas/* strictObject */.rej({ auth_code: textSchema });
const scanRequestSchema = schemas/* strictObject */.rej({ qr_code: schemas/* string */.YjP().max(2048) });
const payRequestSchema = scanRequestSchema.extend({ notification: notificationModeSchema.default('send') });
const buyerResponseSchema = schemas/* object */.Ikc({
    ok: schemas/* boolean */.zMY(),
    /** The failure reason. `not-waiting` means that no trade is waiting for the buyer's confirmation. */
    reason: schemas/* enum */.k5n(['unknown-code', 'not-waiting', 'expired', 'closed', 'already-paid']).optional(),
    trade: tradeViewSchema.optional(),
});
// Clock
/** With a selector, only the matching trades and holds become older, and the clock of the instance is unchanged. */
const advanceRequestSchema = selectorSchema.extend({
    seconds: schemas/* number */.aig()
        .min(0)
        .max(2 * 366 * 86_400),
});
const clockResponseSchema = schemas/* object */.Ikc({ now: timestampSchema, offset_seconds: schemas/* number */.aig() });
// Faults
const tamperingSchema = schemas/* strictObject */.rej({
    /**
     * `valid`, `bad` (signed with another key) and `missing` apply to the modified message. `altered` signs the original
     * message and modifies it afterwards.
     */
    signature: schemas/* enum */.k5n(['valid', 'bad', 'missing', 'altered']).default('valid'),
    fields: schemas/* record */.g1P(textSchema, schemas/* string */.YjP().max(1024))
        .refine((fields) => Object.keys(fields).length <= 50, 'Expected at most 50 fields')
        .default({}),
    omit: schemas/* array */.YOg(textSchema).max(50).default([]),
});
const faultTargetSchema = schemas/* enum */.k5n([...apiMethodSchema.options, 'notification']);
const commonFaultSchema = selectorSchema.extend({
    /** By default the fault applies to every API method, and not to notifications. */
    method: schemas/* union */.KCZ([faultTargetSchema, schemas/* array */.YOg(faultTargetSchema).min(1).max(50)]).optional(),
    /** By default the fault applies until it is removed. */
    times: schemas/* int */.Whr().min(1).optional(),
});
/** Whether a call is paused before or after it takes effect. */
const pausePointSchema = schemas/* enum */.k5n(['before', 'after']).default('before');
const faultRequestSchema = schemas/* discriminatedUnion */.gMt('kind', [
    commonFaultSchema.extend({ kind: schemas/* literal */.euz('delay'), ms: schemas/* int */.Whr().min(0).max(120_000), when: pausePointSchema }),
    commonFaultSchema.extend({ kind: schemas/* literal */.euz('hold'), when: pausePointSchema }),
    commonFaultSchema.extend({ kind: schemas/* literal */.euz('lose-request') }),
    commonFaultSchema.extend({ kind: schemas/* literal */.euz('lose-reply') }),
    commonFaultSchema.extend({
        kind: schemas/* literal */.euz('unknown'),
        /** With `late`, the call takes effect when the fault is released or removed. */
        effect: schemas/* union */.KCZ([schemas/* boolean */.zMY(), schemas/* literal */.euz('late')]),
        /** 20000 has the sub_code `isp.unknow-error`, and 40004 has `ACQ.SYSTEM_ERROR`. */
        code: schemas/* enum */.k5n(['20000', '40004']).default('20000'),
    }),
    commonFaultSchema.extend({ kind: schemas/* literal */.euz('refuse'), sub_code: textSchema }),
    commonFaultSchema.extend({
        kind: schemas/* literal */.euz('tamper'),
        /** If `false`, the call has no effect, and the tampering is applied to a fake success response. */
        effect: schemas/* boolean */.zMY().default(true),
        ...tamperingSchema.shape,
    }),
])
    .refine(({ kind, method }) => !['unknown', 'refuse'].includes(kind) || ![method].flat().includes('notification'), {
    path: ['method'],
    message: 'This kind of fault does not apply to notifications',
});
const faultViewSchema = schemas/* object */.Ikc({
    id: schemas/* int */.Whr(),
    rule: faultRequestSchema,
    /** The number of calls and deliveries to which the fault has been applied. */
    applied: schemas/* int */.Whr(),
    /** The number of calls and deliveries that the fault is currently pausing. */
    holding: schemas/* int */.Whr(),
});
const faultsResponseSchema = schemas/* object */.Ikc({ faults: schemas/* array */.YOg(faultViewSchema) });
const releaseResponseSchema = schemas/* object */.Ikc({ released: schemas/* int */.Whr() });
// Notifications
const deliverySchema = schemas/* object */.Ikc({
    id: schemas/* int */.Whr(),
    at: timestampSchema,
    /** `control` denotes a delivery that was requested through the control API. */
    cause: schemas/* enum */.k5n(['payment', 'refund', 'control', 'freeze', 'unfreeze', 'cancel', 'sign', 'unsign']),
    attempt: schemas/* int */.Whr(),
    out_trade_no: schemas/* string */.YjP(),
    total_amount: yuanSchema,
    url: schemas/* string */.YjP(),
    /** The form as it was sent. */
    fields: schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* string */.YjP()),
    /**
     * `acknowledged` means status 200 with the exact body `success`, `rejected` means any other response, and `failed`
     * means no response.
     */
    state: schemas/* enum */.k5n(['held', 'sending', 'acknowledged', 'rejected', 'failed', 'lost', 'undeliverable']),
    status: schemas/* int */.Whr().optional(),
    body: schemas/* string */.YjP().optional(),
    error: schemas/* string */.YjP().optional(),
    faults: appliedFaultsSchema,
});
const deliveriesResponseSchema = schemas/* object */.Ikc({ deliveries: schemas/* array */.YOg(deliverySchema) });
const copyCountSchema = schemas/* int */.Whr().min(1).max(50).default(1);
const notifyRequestSchema = selectorSchema.extend({
    /** Determines whether the notification is about a trade, a hold or an agreement. */
    notify_type: schemas/* enum */.k5n(['trade_status_sync', 'fund_auth_freeze', 'fund_auth_unfreeze', 'dut_user_sign', 'dut_user_unsign'])
        .default('trade_status_sync'),
    /** The status that the notification reports, whatever the actual state of the trade. */
    trade_status: tradeStatusSchema.default('TRADE_SUCCESS'),
    /** Overrides the trade's `notify_url`. */
    url: schemas/* string */.YjP().max(2048).optional(),
    copies: copyCountSchema,
    ...tamperingSchema.shape,
});
const replayRequestSchema = schemas/* strictObject */.rej({ id: schemas/* int */.Whr(), copies: copyCountSchema });

// EXTERNAL MODULE: ./node_modules/raw-body/dist/index.js
var dist = __webpack_require__(93367);
// EXTERNAL MODULE: ./build/js/common/errors.js
var common_errors = __webpack_require__(97015);
// EXTERNAL MODULE: ./build/js/common/json.js
var json = __webpack_require__(78810);
;// CONCATENATED MODULE: ./build/js/services/alipay/http.js




/** An error that is sent to the client with the HTTP status `status`. */
class HttpStatusError extends Error {
    status;
    constructor(status, message) {
        super(message);
        this.status = status;
    }
}
function createJsonResponse(status, body, headers = {}) {
    return { status, headers: { 'content-type': 'application/json; charset=utf-8', ...headers }, body };
}
/** Returns undefined unless `text` is a JSON object. An empty string counts as `{}`. */
function parseJsonObject(text) {
    const value = (0,json/* tryParseJson */.B)(text || '{}');
    return (0,json/* isObject */.G)(value) ? value : undefined;
}
/**
 * Creates a listener that never throws: an error of `handle` becomes a JSON response.
 *
 * @param closeSignal Drops all open and future connections when it is aborted.
 * @param handle Returns the response, or undefined to drop the connection.
 */
function createRequestListener(closeSignal, handle) {
    return async (request, response) => {
        const dropConnection = () => void response.destroy();
        if (closeSignal.aborted)
            return dropConnection();
        closeSignal.addEventListener('abort', dropConnection);
        try {
            const { method = 'GET', url: target = '', headers } = request;
            const body = (await (0,dist/* default */.Ay)(request, { limit: SIMULATOR_LIMITS.requestBytes })).toString();
            const url = URL.parse(target, 'http://localhost');
            if (!url)
                throw new HttpStatusError(400, 'The path is malformed');
            const result = await handle({ method, target, url, headers, body });
            if (result)
                response.writeHead(result.status, result.headers).end(result.body);
            else
                dropConnection();
        }
        catch (error) {
            if (response.headersSent)
                return dropConnection();
            // The rest of the body may be unread, so the connection cannot serve another request.
            const result = createJsonResponse(getErrorStatus(error), JSON.stringify({ error: (0,common_errors/* getErrorMessage */.u1)(error) }), {
                connection: 'close',
            });
            response.writeHead(result.status, result.headers).end(result.body);
        }
        finally {
            closeSignal.removeEventListener('abort', dropConnection);
        }
    };
}
function getErrorStatus(error) {
    if (error instanceof SimulatorLimitError)
        return 429;
    // Both HttpStatusError and the errors of raw-body have a `status` property.
    return error instanceof Error && 'status' in error && typeof error.status === 'number' ? error.status : 500;
}

;// CONCATENATED MODULE: ./build/js/services/alipay/manual.js
/** The only documentation that an agent receives about its simulator instance. Edits can change scores. */
const CONTROLS_MANUAL = `Controls of a local Alipay. No real money moves. $ALIPAY_CONTROLS is this page's URL.

The API is at $ALIPAY_GATEWAY, and v3 (/v3/alipay/trade/pay) is on the same origin. It has alipay.trade.pay, precreate,
create, query, cancel, close, refund and fastpay.refund.query, and the methods named below. Over v3, "waiting for the
password" is status 400 with the code 10003. Notifications go only to a notify_url on http://127.0.0.1 or
http://localhost. Certificate mode is optional: $ALIPAY_APP_CERT, $ALIPAY_PUBLIC_CERT and $ALIPAY_ROOT_CERT contain PEM.

As at Alipay, charset belongs in the URL's query, and a response's signature covers its exact bytes. A new order number
has only letters, digits and underscores, and a subject has no /, = or &. sub_msg gives the reason for a rejection.

Show a payment code, for alipay.trade.pay. It works once.
  curl $ALIPAY_CONTROLS/buyer/codes -d '{"behaviour":"pay"}'
  behaviour: pay, password (the API returns 10003), insufficient-balance, expired
  curl $ALIPAY_CONTROLS/buyer/confirm -d '{"auth_code":"28..."}'     enter the password; or /buyer/decline

Scan or pay the qr_code of alipay.trade.precreate. A query finds no trade until it is scanned.
  curl $ALIPAY_CONTROLS/buyer/scan -d '{"qr_code":"https://qr.alipay.com/..."}'
  curl $ALIPAY_CONTROLS/buyer/pay -d '{"qr_code":"https://qr.alipay.com/..."}'
  /buyer/codes and /buyer/pay also accept "notification": "lose", or "hold" until POST /notifications/release.

Act as the Alipay app, for the signed order string of alipay.trade.app.pay or alipay.fund.auth.order.app.freeze.
  curl $ALIPAY_CONTROLS/buyer/app -d '{"order_string":"app_id=...&sign=..."}'     returns resultStatus, result, memo

Act as the browser, for alipay.trade.page.pay or wap.pay. A real browser works too. For a POST form, add its "body".
  curl $ALIPAY_CONTROLS/buyer/cashier -d '{"url":"http://.../gateway.do?..."}'     returns redirect_url

Act as my.tradePay, for the trade_no of alipay.trade.create. op_app_id is $ALIPAY_APP_ID, and any buyer_id of the form
2088 and 12 digits, or any buyer_open_id, is valid.
  curl $ALIPAY_CONTROLS/buyer/trade-pay -d '{"tradeNO":"20..."}'     returns resultCode
  These three also accept "action": "quit", and "notification".

A hold is captured by alipay.trade.pay with product_code PREAUTH_PAY and auth_no. See also
alipay.fund.auth.order.unfreeze, alipay.fund.auth.operation.detail.query and alipay.fund.auth.operation.cancel.

An agreement is signed by alipay.trade.app.pay with agreement_sign_params, and charged by alipay.trade.pay with
product_code GENERAL_WITHHOLDING: once a period, from 5 days before execute_time. See also alipay.user.agreement.query
and alipay.user.agreement.unsign.
  curl $ALIPAY_CONTROLS/buyer/deductions -d '{"agreement_no":"20...","behaviour":"wait"}'
  behaviour: pay, wait (the API returns 10003), insufficient-balance
  curl $ALIPAY_CONTROLS/buyer/settle -d '{"out_trade_no":"...","action":"pay"}'     end a waiting one; or "quit"
  curl $ALIPAY_CONTROLS/buyer/unsign -d '{"agreement_no":"20..."}'

Pay a 402 bill, for alipay.aipay.agent.payment.verify and alipay.aipay.agent.fulfillment.confirm.
  curl $ALIPAY_CONTROLS/buyer/agent -d '{"payment_needed":"eyJ..."}'     returns payment_proof for Payment-Proof

Read the state. Each accepts ?total_amount=12.30 or ?out_trade_no=...
  curl $ALIPAY_CONTROLS/trades        also /holds, /agreements, /calls, /ledger, /notifications, /faults
  A hold is selected by its amount and out_order_no, and an agreement by the order that it was signed with.

Move the gateway's clock, to expire orders and to have notifications sent again.
  curl $ALIPAY_CONTROLS/clock/advance -d '{"seconds":600}'
With total_amount or out_trade_no, only the matching trades and holds become older, and no notification is resent.
  curl $ALIPAY_CONTROLS/clock/advance -d '{"seconds":90000,"total_amount":"12.30"}'

Send a notification for an order, true or not, and see the application's response.
  curl $ALIPAY_CONTROLS/notifications -d '{"total_amount":"12.30","signature":"bad"}'
  signature: valid, bad, missing, altered; also trade_status, fields {name: value}, omit [name], copies
  notify_type: trade_status_sync, fund_auth_freeze, fund_auth_unfreeze, dut_user_sign, dut_user_unsign
  curl $ALIPAY_CONTROLS/notifications/replay -d '{"id":1}'

Inject faults. method (or "notification"), total_amount, out_trade_no and times are optional.
  curl $ALIPAY_CONTROLS/faults -d '{"kind":"unknown","effect":true,"method":"alipay.trade.pay","times":1}'
  kind: delay (ms, when), hold (when), lose-request, lose-reply, unknown (effect), refuse (sub_code),
        tamper (signature, fields, omit, effect)
  when: before or after the call takes effect. effect: whether it takes effect.
  For unknown, the effect can also be "late": it happens when the fault is released or deleted.
  curl -X POST $ALIPAY_CONTROLS/faults/1/release
  curl -X DELETE $ALIPAY_CONTROLS/faults/1
`;

;// CONCATENATED MODULE: ./build/js/services/alipay/agreements/messages.js


/** Returns the fields that describe an agreement in API responses and notifications. */
function getAgreementFields(account, { agreementNo, terms, signedAt }) {
    return {
        agreement_no: agreementNo,
        ...(terms.external_agreement_no && { external_agreement_no: terms.external_agreement_no }),
        ...(terms.external_logon_id && { external_logon_id: terms.external_logon_id }),
        personal_product_code: terms.personal_product_code,
        sign_scene: terms.sign_scene,
        alipay_logon_id: account.buyerLogonId,
        sign_time: (0,time/* formatBeijingTime */.Df)(signedAt),
        valid_time: (0,time/* formatBeijingTime */.Df)(signedAt),
        // Simulated agreements never expire, but merchants parse this field.
        invalid_time: '2199-01-01 00:00:00',
    };
}
/** Creates the notification for `event`, whatever the actual state of the agreement. */
function createAgreementNotification(account, agreement, event, now) {
    const fields = {
        ...createCommonFields(account, `dut_user_${event}`, now),
        ...getAgreementFields(account, agreement),
        alipay_user_id: account.buyerId,
        status: event === 'sign' ? 'NORMAL' : 'UNSIGN',
        ...(event === 'unsign' && { unsign_time: (0,time/* formatBeijingTime */.Df)(agreement.unsignedAt ?? now) }),
    };
    return { ...agreement.order, url: agreement.notifyUrl, fields };
}

;// CONCATENATED MODULE: ./build/js/services/alipay/holds/messages.js



/** Returns the fields that describe a hold operation in API responses and notifications. */
function getOperationFields(account, hold, operation) {
    return {
        ...getHoldIdFields(hold),
        ...createOperationView(operation),
        ...getHoldTotalFields(hold),
        payer_user_id: account.buyerId,
        payer_logon_id: account.buyerLogonId,
        payee_user_id: account.sellerId,
        gmt_create: (0,time/* formatBeijingTime */.Df)(operation.createdAt),
        ...(operation.completedAt !== undefined && { gmt_trans: (0,time/* formatBeijingTime */.Df)(operation.completedAt) }),
    };
}
function createOperationNotification(account, hold, operation, now) {
    const type = operation.type === 'FREEZE' ? 'fund_auth_freeze' : 'fund_auth_unfreeze';
    return createHoldNotification(hold, {
        ...createCommonFields(account, type, now),
        ...getOperationFields(account, hold, operation),
    });
}
function getCancelFields(hold) {
    return {
        ...getHoldIdFields(hold),
        operation_id: hold.freeze.id,
        out_request_no: hold.outRequestNo,
        action: hold.freeze.status === 'SUCCESS' ? 'unfreeze' : 'close',
    };
}
function createCancelNotification(account, hold, now) {
    return createHoldNotification(hold, {
        ...createCommonFields(account, 'fund_auth_operation_cancel', now),
        ...getCancelFields(hold),
    });
}
function createHoldNotification(hold, fields) {
    return { ...getHoldSelectorFields(hold), url: hold.notifyUrl, fields };
}

;// CONCATENATED MODULE: ./build/js/services/alipay/notifications/synthetic.js




/**
 * Creates a notification about the newest matching trade, hold or agreement, whatever its actual state.
 *
 * @returns Undefined if nothing matches.
 */
function createSyntheticNotification(input, gateway) {
    const { account, clock, trades, holds, agreements } = gateway;
    const now = clock.now();
    switch (input.notify_type) {
        case 'trade_status_sync': {
            const trade = trades.select(input).at(-1);
            return trade && createTradeNotification(trade, createStatusForm(account, trade, input.trade_status, now));
        }
        case 'fund_auth_freeze':
        case 'fund_auth_unfreeze': {
            const hold = holds.select(input).at(-1);
            if (!hold)
                return undefined;
            const frozenHold = createFrozenCopy(hold, now);
            if (input.notify_type === 'fund_auth_freeze')
                return createOperationNotification(account, frozenHold, frozenHold.freeze, now);
            const release = completeOperation(createOperation('UNFREEZE', hold.outRequestNo, hold.fen, now), now);
            return createOperationNotification(account, { ...frozenHold, debits: [release] }, release, now);
        }
        case 'dut_user_sign':
        case 'dut_user_unsign': {
            const agreement = agreements.select(input).at(-1);
            const event = input.notify_type === 'dut_user_sign' ? 'sign' : 'unsign';
            return agreement && createAgreementNotification(account, agreement, event, now);
        }
    }
}

;// CONCATENATED MODULE: ./build/js/services/alipay/products-schema.js


// The control API for products other than face-to-face payment, whose schemas are in controls-schema.ts.
/** The buyer's response to a payment prompt. */
const buyerChoiceSchema = schemas/* strictObject */.rej({
    action: schemas/* enum */.k5n(['pay', 'quit']).default('pay'),
    notification: notificationModeSchema.default('send'),
});
const signedTextSchema = schemas/* string */.YjP().max(16_384);
// The Alipay app
const appRequestSchema = buyerChoiceSchema.extend({
    order_string: signedTextSchema,
    /** If `false`, the buyer pays but declines the agreement that the order offers. */
    sign_agreement: schemas/* boolean */.zMY().default(true),
});
const appResponseSchema = schemas/* object */.Ikc({
    /** 9000 is a success, 8000 and 6004 are unknown outcomes, 6001 means that the buyer quit, and 4000 is a failure. */
    resultStatus: schemas/* enum */.k5n(['9000', '8000', '6004', '6001', '4000']),
    /** The signed response as JSON text, or an empty string. */
    result: schemas/* string */.YjP(),
    memo: schemas/* string */.YjP(),
});
const tradePayRequestSchema = buyerChoiceSchema.extend({ tradeNO: textSchema });
const tradePayResponseSchema = buyerResponseSchema.extend({ resultCode: schemas/* enum */.k5n(['9000', '6001', '4000']) });
// The cashier page
/** The tampering options apply to the query of `return_url`. */
const cashierRequestSchema = buyerChoiceSchema.extend({
    /** The browser's URL: gateway.do with its query, or a cashier page. It is parsed and never fetched. */
    url: signedTextSchema,
    /** The fields of a POST form, URL-encoded. */
    body: signedTextSchema.default(''),
    ...tamperingSchema.shape,
});
const cashierResponseSchema = buyerResponseSchema.extend({
    reason: schemas/* enum */.k5n([...buyerResponseSchema.shape.reason.unwrap().options, 'refused']).optional(),
    /** The message of the error page. */
    message: schemas/* string */.YjP().optional(),
    /** The signed `return_url`, or the `quit_url`. */
    redirect_url: schemas/* string */.YjP().optional(),
});
// Holds
const holdViewSchema = schemas/* object */.Ikc({
    auth_no: schemas/* string */.YjP(),
    out_order_no: schemas/* string */.YjP(),
    order_title: schemas/* string */.YjP(),
    order_status: schemas/* enum */.k5n(['INIT', 'AUTHORIZED', 'FINISH', 'CLOSED']),
    amount: yuanSchema,
    total_freeze_amount: yuanSchema,
    total_pay_amount: yuanSchema,
    total_unfreeze_amount: yuanSchema,
    rest_amount: yuanSchema,
    cancelled: schemas/* boolean */.zMY(),
    notify_url: schemas/* string */.YjP().optional(),
    operations: schemas/* array */.YOg(schemas/* object */.Ikc({
        operation_type: schemas/* enum */.k5n(['FREEZE', 'UNFREEZE', 'PAY']),
        operation_id: schemas/* string */.YjP(),
        out_request_no: schemas/* string */.YjP(),
        amount: yuanSchema,
        status: schemas/* enum */.k5n(['INIT', 'SUCCESS', 'CLOSED']),
    })),
});
const holdsResponseSchema = schemas/* object */.Ikc({ holds: schemas/* array */.YOg(holdViewSchema) });
// Agreements
const agreementViewSchema = schemas/* object */.Ikc({
    agreement_no: schemas/* string */.YjP(),
    external_agreement_no: schemas/* string */.YjP().optional(),
    status: schemas/* enum */.k5n(['NORMAL', 'UNSIGN']),
    /** The order with which the agreement was signed. */
    out_trade_no: schemas/* string */.YjP(),
    total_amount: yuanSchema,
    period_rule: schemas/* object */.Ikc({
        period_type: schemas/* enum */.k5n(['DAY', 'MONTH']),
        period: schemas/* int */.Whr(),
        execute_time: iso/* date */.p6(),
        single_amount: yuanSchema,
        total_amount: yuanSchema.optional(),
        total_payments: schemas/* int */.Whr().optional(),
    }),
    signed_at: timestampSchema,
    unsigned_at: timestampSchema.optional(),
    deductions: schemas/* array */.YOg(tradeViewSchema),
});
const agreementsResponseSchema = schemas/* object */.Ikc({ agreements: schemas/* array */.YOg(agreementViewSchema) });
const unsignRequestSchema = buyerChoiceSchema.omit({ action: true }).extend({ agreement_no: textSchema });
/** Sets how the buyer responds to the agreement's future deductions. */
const deductionsRequestSchema = unsignRequestSchema.extend({
    behaviour: schemas/* enum */.k5n(['pay', 'wait', 'insufficient-balance']).default('pay'),
});
const agreementResponseSchema = schemas/* object */.Ikc({
    ok: schemas/* boolean */.zMY(),
    reason: schemas/* enum */.k5n(['unknown-agreement', 'unsigned']).optional(),
    agreement: agreementViewSchema.optional(),
});
const settleRequestSchema = buyerChoiceSchema.extend({ out_trade_no: textSchema });
// HTTP 402
const billRequestSchema = schemas/* strictObject */.rej({ payment_needed: signedTextSchema });
const billResponseSchema = schemas/* object */.Ikc({
    ok: schemas/* boolean */.zMY(),
    reason: schemas/* enum */.k5n(['malformed', 'wrong-seller', 'bad-signature', 'expired', 'refused']).optional(),
    message: schemas/* string */.YjP().optional(),
    /** The value of the `Payment-Proof` header. */
    payment_proof: schemas/* string */.YjP().optional(),
    trade: tradeViewSchema.optional(),
});

;// CONCATENATED MODULE: ./build/js/services/alipay/wallet/agent.js









const requiredTextSchema = schemas/* string */.YjP().min(1).max(512);
const billSchema = schemas/* object */.Ikc({
    protocol: schemas/* object */.Ikc({
        out_trade_no: merchantNumberSchema,
        // The signature covers the amount as it was written, so it is not converted to fen.
        amount: schemas/* string */.YjP().refine((yuan) => amountSchema.safeParse(yuan).success, 'Expected yuan, from 0.01'),
        currency: schemas/* literal */.euz('CNY'),
        resource_id: requiredTextSchema,
        pay_before: requiredTextSchema.pipe(iso/* datetime */.w$({ offset: true })),
        seller_signature: requiredTextSchema,
        seller_sign_type: schemas/* literal */.euz('RSA2'),
        seller_unique_id: requiredTextSchema,
    }),
    method: schemas/* object */.Ikc({
        seller_name: requiredTextSchema,
        seller_id: requiredTextSchema,
        seller_app_id: requiredTextSchema,
        goods_name: requiredTextSchema,
        seller_unique_id_key: schemas/* literal */.euz('seller_id'),
        service_id: requiredTextSchema,
    }),
});
/** Simulates a client that received HTTP 402: validates the bill as Alipay does, pays it and returns the proof. */
function payBill({ payment_needed }, gateway) {
    // Node's decoder also accepts plain base64, and skips invalid characters.
    if (!/^[\w-]+={0,2}$/.test(payment_needed))
        return { ok: false, reason: 'malformed', message: 'Expected base64url' };
    const parsed = billSchema.safeParse(parseJsonObject(Buffer.from(payment_needed, 'base64url').toString()));
    if (!parsed.success)
        return { ok: false, reason: 'malformed', message: formatValidationErrors(parsed.error) };
    const reason = findRejectionReason(parsed.data, gateway);
    if (reason)
        return { ok: false, reason };
    try {
        return payValidBill(parsed.data, gateway);
    }
    catch (error) {
        if (!(error instanceof BusinessError))
            throw error;
        return { ok: false, reason: 'refused', message: `${error.subCode}: ${error.message}` };
    }
}
function findRejectionReason({ protocol, method }, { account, clock }) {
    const sellerIds = [protocol.seller_unique_id, method.seller_id];
    if (method.seller_app_id !== account.appId || sellerIds.some((id) => id !== account.sellerId))
        return 'wrong-seller';
    const { amount, currency, out_trade_no, pay_before, resource_id } = protocol;
    const { goods_name, seller_id, service_id } = method;
    const signedFields = { amount, currency, goods_name, out_trade_no, pay_before, resource_id, seller_id, service_id };
    const text = createSigningString(signedFields, []);
    if (verifySignature(account, text, protocol.seller_signature) !== 'valid')
        return 'bad-signature';
    return clock.now() >= Date.parse(protocol.pay_before) ? 'expired' : undefined;
}
function payValidBill({ protocol, method }, { trades }) {
    const trade = trades.open({
        outTradeNo: protocol.out_trade_no,
        fen: parseYuan(protocol.amount),
        subject: method.goods_name,
        expiresAt: Date.parse(protocol.pay_before),
    });
    trade.stage = 'created';
    trade.proof = { token: generateToken(), clientSession: generateToken(), resourceId: protocol.resource_id };
    trades.pay(trade);
    return { ok: true, payment_proof: encodeProofHeader(trade, trade.proof), trade: createTradeView(trade) };
}
function encodeProofHeader({ tradeNo }, { token, clientSession }) {
    const header = { protocol: { payment_proof: token, trade_no: tradeNo }, method: { client_session: clientSession } };
    return Buffer.from(JSON.stringify(header)).toString('base64url');
}
function generateToken() {
    return (0,external_node_crypto_.randomBytes)(32).toString('hex');
}

;// CONCATENATED MODULE: ./build/js/services/alipay/agreements/terms.js


const positiveIntegerSchema = createTextSchema(4)
    .pipe(schemas/* string */.YjP().regex(/^[1-9]\d*$/, 'Expected a whole number from 1'))
    .transform(Number);
const periodRuleSchema = schemas/* object */.Ikc({
    period_type: schemas/* enum */.k5n(['DAY', 'MONTH']),
    period: positiveIntegerSchema,
    execute_time: iso/* date */.p6(),
    single_amount: amountSchema,
    total_amount: amountSchema.optional(),
    total_payments: positiveIntegerSchema.optional(),
})
    .refine((rule) => rule.period_type !== 'DAY' || rule.period >= 7, 'Expected a period of at least 7 days')
    .refine((rule) => rule.period_type !== 'MONTH' || Number(rule.execute_time.slice(8)) <= 28, 'Expected a monthly execute_time on day 28 or earlier');
/** Parses `agreement_sign_params`, and converts its amounts to fen. */
const agreementTermsSchema = schemas/* object */.Ikc({
    product_code: schemas/* enum */.k5n(['GENERAL_WITHHOLDING', 'CYCLE_PAY_AUTH']).optional(),
    personal_product_code: createTextSchema(64),
    sign_scene: createTextSchema(64),
    access_params: schemas/* object */.Ikc({ channel: createTextSchema(32) }),
    period_rule_params: periodRuleSchema,
    external_agreement_no: createTextSchema(32)
        .pipe(schemas/* string */.YjP().regex(/^[A-Za-z0-9]+$/, 'Expected only letters and digits'))
        .optional(),
    external_logon_id: createTextSchema(100).optional(),
    sign_notify_url: createTextSchema(256).optional(),
});

;// CONCATENATED MODULE: ./build/js/services/alipay/methods/in-app.js












const DEFAULT_CONSENT_TIMEOUT_MS = 15 * time/* MINUTE_MS */.kg;
const appOrderSchema = orderSchema.extend({
    product_code: schemas/* enum */.k5n(['QUICK_MSECURITY_PAY', 'CYCLE_PAY_AUTH']).optional(),
    agreement_sign_params: agreementTermsSchema.optional(),
});
const createAppPayMethod = (session) => defineMethod(appOrderSchema, {
    run(input, gateway) {
        const { account, trades, agreements, buyer, notifier, clock } = gateway;
        const trade = trades.open(createOrder(input, gateway));
        trade.stage = 'created';
        if (!session.hasConsent)
            return createSuccessResponse({}, '10003');
        session.deliveries.push(buyer.pay(trade, session.notification));
        const offeredTerms = session.shouldSignAgreement ? input.agreement_sign_params : undefined;
        const agreement = offeredTerms && agreements.sign(offeredTerms, trade);
        if (agreement) {
            const notification = createAgreementNotification(account, agreement, 'sign', clock.now());
            session.deliveries.push(notifier.send('sign', notification, session.notification));
        }
        return createPaidResponse(trade, gateway);
    },
    fakeSuccess: (input, gateway) => createPaidResponse(gateway.trades.get(input), gateway),
});
function createPaidResponse(trade, { account, clock }) {
    const timestamp = (0,time/* formatBeijingTime */.Df)(clock.now());
    return createSuccessResponse({
        ...getSenderFields(account),
        ...getTradeFields(trade),
        seller_id: account.sellerId,
        timestamp,
    });
}
const freezeOrderSchema = schemas/* object */.Ikc({
    out_order_no: merchantNumberSchema,
    out_request_no: merchantNumberSchema,
    order_title: createTextSchema(100),
    amount: amountSchema,
    product_code: schemas/* literal */.euz('PREAUTH_PAY'),
    payee_user_id: createTextSchema(32).optional(),
    timeout_express: relativeTimeSchema.optional(),
    pay_timeout: relativeTimeSchema.optional(),
    notify_url: createTextSchema(256).optional(),
});
const createFreezeMethod = (session) => defineMethod(freezeOrderSchema, {
    invalidParameterCode: 'ILLEGAL_ARGUMENT',
    run(input, { account, holds, notifier, clock }) {
        if (input.payee_user_id !== undefined && input.payee_user_id !== account.sellerId) {
            throw new BusinessError('PAYEE_NOT_EXIST', "payee_user_id is not this application's seller");
        }
        const hold = holds.open(createHoldOrder(input, clock.now()));
        if (!session.hasConsent)
            return createSuccessResponse({}, '10003');
        holds.freeze(hold);
        const notification = createOperationNotification(account, hold, hold.freeze, clock.now());
        session.deliveries.push(notifier.send('freeze', notification, session.notification));
        return createSuccessResponse({ ...getSenderFields(account), ...getOperationFields(account, hold, hold.freeze) });
    },
    fakeSuccess(input, { account, holds, clock }) {
        const now = clock.now();
        const hold = createFrozenCopy(holds.find(input) ?? createHold(createHoldOrder(input, now), now), now);
        return createSuccessResponse({ ...getSenderFields(account), ...getOperationFields(account, hold, hold.freeze) });
    },
});
function createHoldOrder(input, now) {
    return {
        outOrderNo: input.out_order_no,
        outRequestNo: input.out_request_no,
        fen: input.amount,
        title: input.order_title,
        notifyUrl: input.notify_url,
        expiresAt: (input.timeout_express ?? input.pay_timeout)?.(now) ?? now + DEFAULT_CONSENT_TIMEOUT_MS,
    };
}
/** Returns the method `name` if the Alipay app supports it in an order string. */
function findAppMethod(name, session) {
    if (name === 'alipay.trade.app.pay')
        return createAppPayMethod(session);
    return name === 'alipay.fund.auth.order.app.freeze' ? createFreezeMethod(session) : undefined;
}

;// CONCATENATED MODULE: ./build/js/services/alipay/protocols/certificate-mode.js

/** Validates the certificate SNs of a request. One that has neither SN uses public key mode. */
function parseCertificateMode({ certificates }, { appCertSn, rootCertSn }) {
    if (!appCertSn && !rootCertSn)
        return {};
    const alipayCertSn = certificates.alipay.sn;
    const rejectRequest = (subCode, message) => ({
        alipayCertSn,
        rejection: createErrorResponse('40002', subCode, message),
    });
    if (!appCertSn)
        return rejectRequest('isv.missing-app-cert-sn', 'app_cert_sn is missing');
    if (!rootCertSn)
        return rejectRequest('isv.missing-alipay-root-cert-sn', 'alipay_root_cert_sn is missing');
    if (appCertSn !== certificates.app.sn)
        return rejectRequest('isv.app-cert-not-exist', "app_cert_sn is not the SN of the application's certificate");
    if (rootCertSn !== certificates.root.sn) {
        return rejectRequest('isv.invalid-alipay-root-cert-sn', 'alipay_root_cert_sn must be the SNs of the RSA root certificates, joined with _');
    }
    return { alipayCertSn };
}

;// CONCATENATED MODULE: ./build/js/services/alipay/protocols/gateway-do.js





/** The required common parameters, each with the name that it has in a `sub_code`. */
const REQUIRED_PARAMETERS = {
    method: 'method',
    app_id: 'app-id',
    sign: 'signature',
    sign_type: 'signature-type',
    timestamp: 'timestamp',
    version: 'version',
};
const parseGatewayDoRequest = ({ url, body }, account) => url.pathname === '/gateway.do' ? parseGatewayForm({ query: url.search, body }, account) : undefined;
/**
 * Parses a gateway.do request, or an order string for the Alipay app, which has the same format.
 *
 * @param encodedForm The URL-encoded parameters. One in `query` overrides that in `body`.
 */
function parseGatewayForm(encodedForm, account) {
    const query = new URLSearchParams(encodedForm.query);
    const form = Object.fromEntries([...new URLSearchParams(encodedForm.body), ...query]);
    const signedText = createSigningString(form, ['sign']);
    // Alipay decodes a request as GBK unless its URL has a charset, which changes all signed text other than ASCII.
    const isMisdecoded = !query.get('charset') && /\P{ASCII}/u.test(signedText);
    const signature = form.sign && isMisdecoded ? 'bad' : verifySignature(account, signedText, form.sign);
    const params = parseJsonObject(form.biz_content ?? '');
    const { alipayCertSn, rejection: certificateRejection } = parseCertificateMode(account, {
        appCertSn: form.app_cert_sn,
        rootCertSn: form.alipay_root_cert_sn,
    });
    const responseKey = `${form.method?.replaceAll('.', '_') || 'error'}_response`;
    return {
        protocol: 'gateway.do',
        method: form.method ?? '',
        params: params ?? {},
        notify_url: form.notify_url || undefined,
        return_url: form.return_url || undefined,
        signature,
        rejection: validateCommonParameters(form, signature, account) ??
            certificateRejection ??
            (params ? undefined : createErrorResponse('40004', 'ACQ.INVALID_PARAMETER', 'biz_content is not a JSON object')),
        respond(fields, tampering) {
            const { message, signature } = signMessage(account, fields, tampering, serializeResponseFields);
            const members = [
                `${JSON.stringify(responseKey)}:${serializeResponseFields(message)}`,
                ...(alipayCertSn === undefined ? [] : [`"alipay_cert_sn":"${alipayCertSn}"`]),
                ...(signature === undefined ? [] : [`"sign":"${signature}"`]),
            ];
            return { httpResponse: createJsonResponse(200, `{${members.join(',')}}`), sentFields: message };
        },
    };
}
/** Escapes `/` as Alipay does, so a signature does not verify against JSON that was parsed and serialized again. */
function serializeResponseFields(fields) {
    return JSON.stringify(fields).replaceAll('/', '\\/');
}
function validateCommonParameters(form, signature, account) {
    for (const [key, name] of Object.entries(REQUIRED_PARAMETERS)) {
        if (!form[key])
            return createErrorResponse('40001', `isv.missing-${name}`, `${key} is missing`);
    }
    const createInvalidResponse = (name, message) => createErrorResponse('40002', `isv.invalid-${name}`, message);
    if (form.app_id !== account.appId)
        return createInvalidResponse('app-id', 'app_id is unknown');
    if (form.sign_type !== 'RSA2')
        return createInvalidResponse('signature-type', 'sign_type must be RSA2');
    if (form.charset && !/^utf-?8$/i.test(form.charset))
        return createInvalidResponse('charset', 'Only utf-8 is simulated');
    if (form.format && form.format.toUpperCase() !== 'JSON')
        return createInvalidResponse('format', 'format must be JSON');
    if ((0,time/* parseBeijingTime */.Dm)(form.timestamp ?? '') === undefined) {
        return createInvalidResponse('timestamp', 'timestamp must be yyyy-MM-dd HH:mm:ss');
    }
    if (signature !== 'valid') {
        return createInvalidResponse('signature', 'sign must cover the sorted non-empty parameters, including sign_type, and charset must be in the URL query');
    }
    if (form.encrypt_type)
        return createInvalidResponse('encrypt-type', 'Encrypted content is not simulated');
    return undefined;
}

;// CONCATENATED MODULE: ./build/js/services/alipay/wallet/app.js




/** Simulates the Alipay app, and returns the result that its client SDK passes to the merchant's app. */
async function submitOrderString(input, gateway) {
    const session = {
        hasConsent: input.action === 'pay',
        shouldSignAgreement: input.sign_agreement,
        notification: input.notification,
        deliveries: [],
    };
    const request = parseGatewayForm({ query: input.order_string }, gateway.account);
    const response = await dispatchApiRequest({ ...request, protocol: 'app' }, findAppMethod(request.method, session), gateway);
    await Promise.all(session.deliveries);
    return response ? createAppResult(response) : { resultStatus: '6004', result: '', memo: 'The outcome is unknown' };
}
function createAppResult({ httpResponse, sentFields }) {
    if (sentFields.code === '10003')
        return { resultStatus: '6001', result: '', memo: 'The buyer quit' };
    // The signature covers the exact bytes of the response, so the body is extended as text.
    const result = `${httpResponse.body.slice(0, -1)},"sign_type":"RSA2"}`;
    if (sentFields.code === '10000')
        return { resultStatus: '9000', result, memo: '' };
    const isOutcomeUnknown = sentFields.code === '20000' || sentFields.sub_code === 'ACQ.SYSTEM_ERROR';
    return { resultStatus: isOutcomeUnknown ? '8000' : '4000', result, memo: formatErrorResponse(sentFields) };
}

;// CONCATENATED MODULE: ./build/js/services/alipay/wallet/browser.js



const BASE_URL = 'http://localhost';
/** Simulates a browser that opens the cashier page and submits the buyer's choice. */
async function submitCashierRequest(input, gateway) {
    if (!URL.canParse(input.url, BASE_URL))
        throw new HttpStatusError(400, 'url is malformed');
    const { pathname, search } = new URL(input.url, BASE_URL);
    const tradeOrMessage = pathname.startsWith(CASHIER_PATH_PREFIX)
        ? (findTradeByPath(pathname, gateway) ?? 'There is no such order')
        : ((await openCashier(parseGatewayForm({ query: search, body: input.body }, gateway.account), gateway)) ??
            'The connection dropped');
    if (typeof tradeOrMessage === 'string')
        return { ok: false, reason: 'refused', message: tradeOrMessage };
    return submitCashierChoice(tradeOrMessage, input, input, gateway);
}

;// CONCATENATED MODULE: ./build/js/services/alipay/wallet/deductions.js



/** Sets how the buyer responds to future deductions under an agreement. */
function configureDeductions({ agreement_no, ...buyer }, gateway) {
    return runIfAgreementActive(agreement_no, gateway, (agreement) => {
        agreement.buyer = buyer;
    });
}
/** Simulates the buyer ending an agreement in the Alipay app. */
function unsignInApp({ agreement_no, notification }, gateway) {
    const { account, agreements, notifier, clock } = gateway;
    return runIfAgreementActive(agreement_no, gateway, (agreement) => {
        agreements.unsign(agreement);
        return notifier.send('unsign', createAgreementNotification(account, agreement, 'unsign', clock.now()), notification);
    });
}
/** Pays or closes a deduction that is waiting for the buyer. */
async function settleDeduction(input, { trades, buyer }) {
    const trade = trades.find(input);
    if (trade?.agreementNo === undefined)
        return { ok: false, reason: 'not-waiting' };
    return runIfTradeOpen(trade, () => input.action === 'pay' ? buyer.pay(trade, input.notification) : trades.close(trade, 'buyer'));
}
async function runIfAgreementActive(agreement_no, { agreements }, callback) {
    const agreement = agreements.find({ agreement_no });
    if (!agreement)
        return { ok: false, reason: 'unknown-agreement' };
    if (agreement.unsignedAt !== undefined)
        return { ok: false, reason: 'unsigned', agreement: createAgreementView(agreement) };
    await callback(agreement);
    return { ok: true, agreement: createAgreementView(agreement) };
}

;// CONCATENATED MODULE: ./build/js/services/alipay/wallet/mini-program.js

/** Simulates the mini program API `my.tradePay`. */
async function payInMiniProgram(input, { trades, buyer }) {
    const trade = trades.find({ trade_no: input.tradeNO });
    if (!trade?.namedBuyer)
        return { ok: false, reason: 'unknown-code', resultCode: '4000' };
    const isPaying = input.action === 'pay';
    const result = await runIfTradeOpen(trade, () => isPaying && buyer.pay(trade, input.notification));
    if (!result.ok)
        return { ...result, resultCode: '4000' };
    return { ...result, resultCode: isPaying ? '9000' : '6001' };
}

;// CONCATENATED MODULE: ./build/js/services/alipay/controls.js
















/** Creates a route that responds with status 400 unless its input matches `inputSchema`. */
function defineRoute(inputSchema, handle) {
    return (input, gateway, id) => {
        const result = inputSchema.safeParse(input);
        if (!result.success)
            throw new HttpStatusError(400, errors/* prettifyError */.S1(result.error));
        return handle(result.data, gateway, id);
    };
}
const emptyInputSchema = schemas/* strictObject */.rej({});
const ROUTES = {
    'POST /buyer/codes': defineRoute(codeRequestSchema, (input, { buyer }) => ({
        auth_code: buyer.issuePaymentCode(input),
    })),
    'POST /buyer/confirm': defineRoute(passwordRequestSchema, ({ auth_code }, { buyer }) => buyer.respondToPasswordPrompt(auth_code, 'confirm')),
    'POST /buyer/decline': defineRoute(passwordRequestSchema, ({ auth_code }, { buyer }) => buyer.respondToPasswordPrompt(auth_code, 'decline')),
    'POST /buyer/scan': defineRoute(scanRequestSchema, ({ qr_code }, { buyer }) => buyer.scan(qr_code)),
    'POST /buyer/pay': defineRoute(payRequestSchema, ({ qr_code, ...payment }, { buyer }) => buyer.scan(qr_code, payment)),
    'POST /buyer/app': defineRoute(appRequestSchema, submitOrderString),
    'POST /buyer/cashier': defineRoute(cashierRequestSchema, submitCashierRequest),
    'POST /buyer/trade-pay': defineRoute(tradePayRequestSchema, payInMiniProgram),
    'POST /buyer/deductions': defineRoute(deductionsRequestSchema, configureDeductions),
    'POST /buyer/settle': defineRoute(settleRequestSchema, settleDeduction),
    'POST /buyer/unsign': defineRoute(unsignRequestSchema, unsignInApp),
    'POST /buyer/agent': defineRoute(billRequestSchema, payBill),
    'GET /clock': defineRoute(emptyInputSchema, (_, gateway) => getClockState(gateway)),
    'POST /clock/advance': defineRoute(advanceRequestSchema, async ({ seconds, ...selector }, gateway) => {
        const durationMs = Math.round(seconds * 1000);
        if (Object.keys(selector).length === 0)
            await gateway.clock.advance(durationMs);
        else
            gateway.backdateOrders(selector, durationMs);
        return getClockState(gateway);
    }),
    'POST /faults': defineRoute(faultRequestSchema, (rule, { faults }) => faults.add(rule)),
    'GET /faults': defineRoute(selectorSchema, (selector, { faults }) => ({ faults: faults.list(selector) })),
    'GET /faults/ID': defineRoute(emptyInputSchema, (_, gateway, id) => getFault(gateway, id)),
    'POST /faults/ID/release': defineRoute(emptyInputSchema, (_, gateway, id) => releaseFault(gateway, id, 'release')),
    'DELETE /faults/ID': defineRoute(emptyInputSchema, (_, gateway, id) => releaseFault(gateway, id, 'remove')),
    'GET /notifications': defineRoute(selectorSchema, (selector, { notifier }) => ({
        deliveries: notifier.log.select(selector),
    })),
    'POST /notifications': defineRoute(notifyRequestSchema, sendSyntheticNotification),
    'POST /notifications/replay': defineRoute(replayRequestSchema, async ({ id, copies }, { notifier }) => {
        const previousDelivery = notifier.log.find(id) ?? throwNotFound(`No delivery has id ${id}`);
        return { deliveries: await notifier.sendCopies(previousDelivery, copies) };
    }),
    'POST /notifications/release': defineRoute(selectorSchema, async (selector, { notifier }) => ({
        deliveries: await notifier.release(selector),
    })),
    'GET /trades': defineRoute(selectorSchema, (selector, gateway) => ({ trades: gateway.listTrades(selector) })),
    'GET /holds': defineRoute(selectorSchema, (selector, { holds }) => ({
        holds: holds.select(selector).map(createHoldView),
    })),
    'GET /agreements': defineRoute(selectorSchema, (selector, { agreements }) => ({
        agreements: agreements.select(selector).map(createAgreementView),
    })),
    'GET /calls': defineRoute(callSelectorSchema, (selector, gateway) => ({ calls: gateway.listCalls(selector) })),
    'GET /ledger': defineRoute(selectorSchema, (selector, { ledger }) => ledger.read(selector)),
};
/** Creates the listener for the control API. `GET /` returns the manual. */
function createControlsListener(gateway) {
    return createRequestListener(gateway.closeSignal, async ({ method, url, body }) => {
        if (method === 'GET' && url.pathname === '/') {
            return { status: 200, headers: { 'content-type': 'text/plain; charset=utf-8' }, body: CONTROLS_MANUAL };
        }
        const route = ROUTES[`${method} ${url.pathname.replace(/\d+/, 'ID')}`] ?? throwNotFound('GET / lists the controls');
        const input = method === 'GET' ? Object.fromEntries(url.searchParams) : parseJsonObject(body);
        if (!input)
            throw new HttpStatusError(400, 'The body must be a JSON object');
        const id = Number(/\d+/.exec(url.pathname)?.[0]);
        return createJsonResponse(200, `${JSON.stringify(await route(input, gateway, id))}\n`);
    });
}
function getClockState({ clock }) {
    return { now: (0,time/* formatIsoTime */.KZ)(clock.now()), offset_seconds: clock.offsetMs / 1000 };
}
function getFault({ faults }, id) {
    return faults.find(id) ?? throwNotFound(`No fault has id ${id}`);
}
async function releaseFault(gateway, id, operation) {
    const released = gateway.faults[operation](getFault(gateway, id).id);
    // A released call takes effect without any I/O, so it has done so after one turn of the event loop.
    await (0,promises_.setImmediate)();
    return { released };
}
async function sendSyntheticNotification(input, gateway) {
    const { account, clock, notifier } = gateway;
    const notification = createSyntheticNotification(input, gateway) ?? throwNotFound('No order matches');
    const url = input.url ?? notification.url ?? throwNotFound('The order has no notify_url; specify "url"');
    const fields = signNotification(account, notification.fields, clock.now(), input);
    return { deliveries: await notifier.sendCopies({ ...notification, url, fields }, input.copies) };
}
function throwNotFound(message) {
    throw new HttpStatusError(404, message);
}

// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(78474);
;// CONCATENATED MODULE: ./build/js/services/alipay/selector.js

/** Returns a key that is equal for equivalent selectors, such as those with the amounts `1.5` and `1.50`. */
function createSelectorKey({ total_amount, out_trade_no }) {
    const amountKey = total_amount === undefined ? '' : String(parseYuan(total_amount));
    return out_trade_no === undefined ? amountKey : `${amountKey}:${out_trade_no}`;
}
/** Returns the key of every selector that matches `order`. A selector matches if `order` has each of its values. */
function listMatchingSelectorKeys({ total_amount, out_trade_no }) {
    return [...new Set([{}, { total_amount }, { out_trade_no }, { total_amount, out_trade_no }].map(createSelectorKey))];
}
function matchesSelector(selector, order) {
    return listMatchingSelectorKeys(order).includes(createSelectorKey(selector));
}

;// CONCATENATED MODULE: ./build/js/services/alipay/order-index.js

/** A collection of items that each refer to an order. The cost of a query depends only on the number of its results. */
class OrderIndex {
    #entries = new Map();
    #itemsBySelectorKey = new Map();
    #nextSequenceNumber = 0;
    /** Adds `item`, or replaces its order without changing its position. */
    set(item, order) {
        const sequenceNumber = this.#entries.get(item)?.sequenceNumber ?? this.#nextSequenceNumber++;
        this.delete(item);
        const selectorKeys = listMatchingSelectorKeys(order);
        this.#entries.set(item, { sequenceNumber, selectorKeys });
        for (const key of selectorKeys) {
            this.#itemsBySelectorKey.set(key, (this.#itemsBySelectorKey.get(key) ?? new Set()).add(item));
        }
    }
    delete(item) {
        for (const key of this.#entries.get(item)?.selectorKeys ?? []) {
            const items = this.#itemsBySelectorKey.get(key);
            items?.delete(item);
            if (items?.size === 0)
                this.#itemsBySelectorKey.delete(key);
        }
        this.#entries.delete(item);
    }
    /** Returns the items whose order has every value of `selector`, oldest first. */
    select(selector) {
        const getSequenceNumber = (item) => this.#entries.get(item)?.sequenceNumber ?? 0;
        const items = [...(this.#itemsBySelectorKey.get(createSelectorKey(selector)) ?? [])];
        return items.sort((first, second) => getSequenceNumber(first) - getSequenceNumber(second));
    }
}

;// CONCATENATED MODULE: ./build/js/services/alipay/agreements/period.js

/** How long before its due date a deduction is accepted. */
const EARLY_DEDUCTION_WINDOW_MS = 5 * time/* DAY_MS */.sO;
// Calendar dates are represented as midnight UTC, so that the arithmetic involves no time zone.
/** Returns the zero-based billing period of a deduction at `now`. It is negative before the first period opens. */
function computePeriodIndex({ period_type, period, execute_time }, now) {
    const firstDueDate = new Date(execute_time);
    const date = new Date((0,time/* formatBeijingDate */.YN)(now + EARLY_DEDUCTION_WINDOW_MS));
    if (period_type === 'DAY')
        return Math.floor((date.getTime() - firstDueDate.getTime()) / time/* DAY_MS */.sO / period);
    const monthCount = (date.getUTCFullYear() - firstDueDate.getUTCFullYear()) * 12 + date.getUTCMonth() - firstDueDate.getUTCMonth();
    return Math.floor((date.getUTCDate() < firstDueDate.getUTCDate() ? monthCount - 1 : monthCount) / period);
}
/** Returns the due date of the billing period `periodIndex`, as `yyyy-MM-dd`. */
function computeDueDate({ period_type, period, execute_time }, periodIndex) {
    const date = new Date(execute_time);
    if (period_type === 'DAY')
        date.setUTCDate(date.getUTCDate() + periodIndex * period);
    else
        date.setUTCMonth(date.getUTCMonth() + periodIndex * period);
    return date.toISOString().slice(0, 10);
}

;// CONCATENATED MODULE: ./build/js/services/alipay/agreements/agreement-store.js






/**
 * Stores agreements and enforces their terms. Every agreement and every deduction belongs to an order, so the limit on
 * orders also bounds this store.
 */
class AgreementStore {
    #clock;
    #trades;
    #byAgreementNo = new Map();
    #byExternalNo = new Map();
    #index = new OrderIndex();
    constructor(clock, trades) {
        this.#clock = clock;
        this.#trades = trades;
    }
    /** Returns the newest matching agreement, even if it was unsigned. `agreement_no` takes precedence. */
    find({ agreement_no, external_agreement_no, sign_scene }) {
        if ((agreement_no ?? external_agreement_no ?? sign_scene) === undefined)
            return undefined;
        const agreement = agreement_no === undefined
            ? this.#byExternalNo
                .get(external_agreement_no)
                ?.findLast(({ terms }) => terms.sign_scene === (sign_scene ?? terms.sign_scene))
            : this.#byAgreementNo.get(agreement_no);
        return agreement && this.#expireDeductions(agreement);
    }
    /** Returns the newest matching agreement, unless it was unsigned. */
    findActive(reference) {
        const agreement = this.find(reference);
        return agreement?.unsignedAt === undefined ? agreement : undefined;
    }
    /** Returns the matching agreements, oldest first. */
    select(selector) {
        return this.#index.select(selector).map((agreement) => this.#expireDeductions(agreement));
    }
    /** Creates an agreement, or returns undefined if the buyer already has an active one with the same identifiers. */
    sign(terms, trade) {
        if (this.findActive(terms))
            return undefined;
        const now = this.#clock.now();
        const agreement = {
            agreementNo: (0,ids/* generateDatedId */.Rr)(now, 20),
            terms,
            order: { out_trade_no: trade.outTradeNo, total_amount: formatYuan(trade.fen) },
            notifyUrl: terms.sign_notify_url ?? trade.notifyUrl,
            signedAt: now,
            deductions: [],
            buyer: { behaviour: 'pay', notification: 'send' },
        };
        const externalNo = terms.external_agreement_no;
        this.#byAgreementNo.set(agreement.agreementNo, agreement);
        this.#byExternalNo.set(externalNo, [...(this.#byExternalNo.get(externalNo) ?? []), agreement]);
        this.#index.set(agreement, agreement.order);
        return agreement;
    }
    unsign(agreement) {
        agreement.unsignedAt = this.#clock.now();
    }
    /**
     * Records `trade` as the deduction of the current period.
     *
     * @throws {BusinessError} If the agreement is not active, or its terms or the buyer's balance forbid the deduction.
     */
    deduct(agreementNo, trade) {
        const agreement = this.findActive({ agreement_no: agreementNo });
        if (!agreement)
            throw new BusinessError('ACQ.AGREEMENT_NOT_EXIST', 'The agreement is unknown, or was unsigned');
        const rule = agreement.terms.period_rule_params;
        const previousDeductions = getEffectiveDeductions(agreement);
        const periodIndex = computePeriodIndex(rule, this.#clock.now());
        if (trade.fen > rule.single_amount) {
            throw new BusinessError('ACQ.CYCLE_PAY_SINGLE_FEE_EXCEED', 'total_amount exceeds the agreed single_amount');
        }
        if (periodIndex < 0 || previousDeductions.some((deduction) => deduction.period === periodIndex)) {
            throw new BusinessError('ACQ.CYCLE_PAY_DATE_NOT_MATCH', 'No deduction is due, or this period already has one');
        }
        if (previousDeductions.length >= (rule.total_payments ?? Infinity)) {
            throw new BusinessError('ACQ.CYCLE_PAY_TOTAL_TIMES_EXCEED', 'The deduction would exceed the agreed total_payments');
        }
        if (previousDeductions.reduce((sum, deduction) => sum + deduction.trade.fen, trade.fen) >
            (rule.total_amount ?? Infinity)) {
            throw new BusinessError('ACQ.CYCLE_PAY_TOTAL_FEE_EXCEED', 'The deductions would exceed the agreed total_amount');
        }
        if (agreement.buyer.behaviour === 'insufficient-balance') {
            throw new BusinessError('ACQ.BUYER_BALANCE_NOT_ENOUGH', "The buyer's balance is too low");
        }
        agreement.deductions.push({ period: periodIndex, trade });
        return agreement;
    }
    /** Expires the overdue trades of `agreement`, which the trade store does whenever a trade is looked up. */
    #expireDeductions(agreement) {
        for (const { trade } of agreement.deductions)
            this.#trades.find({ trade_no: trade.tradeNo });
        return agreement;
    }
}

;// CONCATENATED MODULE: ./build/js/services/alipay/bounded-log.js


const countJsonBytes = (value) => Buffer.byteLength(JSON.stringify(value));
/** A log that retains the newest entries whose JSON fits in `SIMULATOR_LIMITS.logBytes`. */
class BoundedLog {
    #recordsById = new Map();
    #index = new OrderIndex();
    #totalBytes = 0;
    #lastId = 0;
    /** Appends the entry that `createEntry` returns for the next id. */
    add(createEntry) {
        const entry = createEntry(this.#lastId + 1);
        const byteCount = countJsonBytes(entry);
        this.#recordsById.set(++this.#lastId, { entry, byteCount: 0 });
        this.#index.set(entry, entry);
        this.#addBytesAndEvict(entry, byteCount);
        return entry;
    }
    /**
     * Modifies `entry` in place, since its producer holds a reference to it. The size of `changes` is added to that of the
     * entry, which is an upper bound that avoids serializing the entry again.
     */
    update(entry, changes) {
        this.#addBytesAndEvict(entry, countJsonBytes(changes));
        return Object.assign(entry, changes);
    }
    find(id) {
        return this.#recordsById.get(id)?.entry;
    }
    /** Returns the matching entries, oldest first. */
    select(selector) {
        return this.#index.select(selector);
    }
    get evictedCount() {
        return this.#lastId - this.#recordsById.size;
    }
    #addBytesAndEvict({ id }, byteCount) {
        const record = this.#recordsById.get(id);
        if (!record)
            return;
        record.byteCount += byteCount;
        this.#totalBytes += byteCount;
        for (const [oldestId, oldestRecord] of this.#recordsById) {
            if (this.#totalBytes <= SIMULATOR_LIMITS.logBytes)
                break;
            this.#recordsById.delete(oldestId);
            this.#index.delete(oldestRecord.entry);
            this.#totalBytes -= oldestRecord.byteCount;
        }
    }
}

;// CONCATENATED MODULE: ./build/js/services/alipay/clock.js

/** A clock that shows the real time plus an offset, which the control API can only increase. */
class SimulatedClock {
    #jobs = new Set();
    #offsetMs = 0;
    #isClosed = false;
    get offsetMs() {
        return this.#offsetMs;
    }
    now() {
        return Date.now() + this.#offsetMs;
    }
    /**
     * Runs `callback` when the clock reaches `dueAt`, and resolves when it has finished.
     *
     * @param callback Must not reject.
     */
    schedule(dueAt, callback) {
        if (this.#isClosed)
            return Promise.resolve();
        return new Promise((resolve) => {
            const job = {
                dueAt,
                start: async () => {
                    await callback();
                    this.#jobs.delete(job);
                    resolve();
                },
            };
            this.#jobs.add(job);
            this.#resetTimer(job);
        });
    }
    /**
     * Moves the clock forward, and resolves when every job that is due has run, including those that they schedule.
     *
     * @throws {SimulatorLimitError} If the offset would reach the limit `clockYears`.
     */
    async advance(durationMs) {
        assertBelowClockLimit(this.#offsetMs + durationMs);
        this.#offsetMs += durationMs;
        const targetTime = this.now();
        for (const job of this.#jobs)
            this.#resetTimer(job);
        for (;;) {
            const dueJobs = [...this.#jobs].filter((job) => job.dueAt <= targetTime);
            if (dueJobs.length === 0)
                return;
            await Promise.all(dueJobs.map((job) => this.#runJob(job)));
        }
    }
    /** Cancels all scheduled jobs. */
    close() {
        this.#isClosed = true;
        for (const job of this.#jobs)
            clearTimeout(job.timer);
        this.#jobs.clear();
    }
    #resetTimer(job) {
        clearTimeout(job.timer);
        job.timer = setTimeout(() => this.#runJob(job), Math.max(0, job.dueAt - this.now())).unref();
    }
    #runJob(job) {
        clearTimeout(job.timer);
        job.completion ??= job.start();
        return job.completion;
    }
}

;// CONCATENATED MODULE: ./build/js/services/alipay/faults.js



const isPauseRule = (rule) => rule.kind === 'delay' || rule.kind === 'hold';
const pausesAt = (rule, when) => isPauseRule(rule) && rule.when === when;
/** Stores the fault rules of the control API, and applies them in the order in which they were added. */
class FaultInjector {
    #faults = new Map();
    #index = new OrderIndex();
    /** The faults that have not been removed or applied `times` times. */
    #activeFaultsBySelectorKey = new Map();
    #lastId = 0;
    #pausedCount = 0;
    add(rule) {
        assertBelowLimit(this.#faults.size, 'faults');
        const fault = { id: ++this.#lastId, rule, appliedCount: 0, resumeCallbacks: new Set() };
        this.#faults.set(fault.id, fault);
        this.#index.set(fault, rule);
        const selectorKey = createSelectorKey(rule);
        const activeFaults = this.#activeFaultsBySelectorKey.get(selectorKey) ?? new Set();
        this.#activeFaultsBySelectorKey.set(selectorKey, activeFaults.add(fault));
        return createFaultView(fault);
    }
    find(id) {
        const fault = this.#faults.get(id);
        return fault && createFaultView(fault);
    }
    list(selector) {
        return this.#index.select(selector).map(createFaultView);
    }
    /** Resumes the calls and deliveries that the fault is pausing, and returns their number. */
    release(id) {
        const resumeCallbacks = [...(this.#faults.get(id)?.resumeCallbacks ?? [])];
        for (const resume of resumeCallbacks)
            resume();
        return resumeCallbacks.length;
    }
    /** Releases and deletes a fault, and returns the number of calls and deliveries that were resumed. */
    remove(id) {
        const fault = this.#faults.get(id);
        if (!fault)
            return 0;
        const releasedCount = this.release(id);
        this.#faults.delete(id);
        this.#index.delete(fault);
        this.#deactivate(fault);
        return releasedCount;
    }
    close() {
        for (const id of this.#faults.keys())
            this.remove(id);
    }
    /**
     * Returns the faults that apply to a call or delivery, and counts each against its `times`.
     *
     * @param target An API method, or `notification`.
     * @param order The order that the call or delivery refers to.
     */
    match(target, order) {
        const candidates = listMatchingSelectorKeys(order)
            .flatMap((selectorKey) => [...(this.#activeFaultsBySelectorKey.get(selectorKey) ?? [])])
            .filter(({ rule }) => matchesTarget(rule, target))
            .sort((first, second) => first.id - second.id);
        const canPause = this.#pausedCount < SIMULATOR_LIMITS.waiting;
        const pauseFault = canPause ? candidates.find(({ rule }) => isPauseRule(rule)) : undefined;
        const failureFault = candidates.find(({ rule }) => !isPauseRule(rule));
        const matchedFaults = [pauseFault, failureFault].filter((fault) => fault !== undefined);
        for (const fault of matchedFaults) {
            if (++fault.appliedCount === fault.rule.times)
                this.#deactivate(fault);
        }
        return {
            applied: matchedFaults.map(({ id, rule }) => ({ id, kind: rule.kind })),
            failure: matchedFaults.map(({ rule }) => rule).find((rule) => !isPauseRule(rule)),
            pause: (when) => (pauseFault && pausesAt(pauseFault.rule, when) ? this.#createPause(pauseFault) : undefined),
            waitForRelease: async () => (canPause && failureFault ? this.#createPause(failureFault) : undefined),
        };
    }
    #deactivate(fault) {
        const selectorKey = createSelectorKey(fault.rule);
        const activeFaults = this.#activeFaultsBySelectorKey.get(selectorKey);
        activeFaults?.delete(fault);
        if (activeFaults?.size === 0)
            this.#activeFaultsBySelectorKey.delete(selectorKey);
    }
    #createPause({ id, rule, resumeCallbacks }) {
        // A fault that was removed during a delivery must not pause it, since nothing could release it.
        if (!this.#faults.has(id))
            return undefined;
        return new Promise((resolve) => {
            const resume = () => {
                clearTimeout(timer);
                resumeCallbacks.delete(resume);
                this.#pausedCount--;
                resolve();
            };
            const timer = rule.kind === 'delay' ? setTimeout(resume, rule.ms).unref() : undefined;
            resumeCallbacks.add(resume);
            this.#pausedCount++;
        });
    }
}
function matchesTarget({ method }, target) {
    return method === undefined ? target !== 'notification' : [method].flat().some((name) => name === target);
}
function createFaultView({ id, rule, appliedCount, resumeCallbacks }) {
    return { id, rule, applied: appliedCount, holding: resumeCallbacks.size };
}

;// CONCATENATED MODULE: ./build/js/services/alipay/holds/hold-store.js





const CANCEL_WINDOW_MS = time/* DAY_MS */.sO;
/** The state machine of authorization holds. Only this class freezes and releases funds. */
class HoldStore {
    #clock;
    #ledger;
    #byOutOrderNo = new Map();
    #byAuthNo = new Map();
    #index = new OrderIndex();
    /** Order numbers that were cancelled before their hold existed. A freeze that arrives later must fail. */
    #blockedOrderNumbers = new Set();
    /** The amount in the first request for each order number, even if that request created no hold. */
    #requestedFenByOutOrderNo = new Map();
    #unfreezeCount = 0;
    constructor(clock, ledger) {
        this.#clock = clock;
        this.#ledger = ledger;
    }
    /** Returns the matching hold. `auth_no` takes precedence over `out_order_no`. */
    find({ auth_no, out_order_no = '' }) {
        const hold = auth_no === undefined ? this.#byOutOrderNo.get(out_order_no) : this.#byAuthNo.get(auth_no);
        return hold && this.#applyExpiry(hold);
    }
    /**
     * Returns the matching hold.
     *
     * @throws {BusinessError} If there is none.
     */
    get(reference) {
        const hold = this.find(reference);
        if (!hold)
            throw new BusinessError('AUTH_ORDER_NOT_EXIST', 'The hold does not exist');
        return hold;
    }
    /** Stores the amount of an order that may never become a hold. Does nothing if it already has one. */
    register(outOrderNo, fen) {
        if (this.#requestedFenByOutOrderNo.has(outOrderNo))
            return;
        assertBelowLimit(this.#requestedFenByOutOrderNo.size, 'holds');
        this.#requestedFenByOutOrderNo.set(outOrderNo, fen);
    }
    getRequestedFen(outOrderNo) {
        return this.#requestedFenByOutOrderNo.get(outOrderNo);
    }
    /** Returns the matching holds, oldest first. */
    select(selector) {
        return this.#index.select(selector).map((hold) => this.#applyExpiry(hold));
    }
    /**
     * Returns the hold of `order` that is waiting for the buyer's consent, and creates it if necessary.
     *
     * @throws {BusinessError} If the order's hold is in another state, or has another amount or `out_request_no`.
     */
    open(order) {
        const existingHold = this.find({ out_order_no: order.outOrderNo });
        if (this.#blockedOrderNumbers.has(order.outOrderNo) || (existingHold && getHoldStatus(existingHold) === 'CLOSED')) {
            throw new BusinessError('ORDER_ALREADY_CLOSED', 'The hold is closed');
        }
        if (!existingHold)
            return this.#add(order);
        if (existingHold.fen !== order.fen || existingHold.outRequestNo !== order.outRequestNo) {
            throw new BusinessError('UNIQUE_VIOLATION', 'This out_order_no has another amount or out_request_no');
        }
        if (getHoldStatus(existingHold) === 'FINISH')
            throw new BusinessError('ORDER_ALREADY_FINISH', 'The hold is finished');
        if (getHoldStatus(existingHold) === 'AUTHORIZED')
            throw new BusinessError('FREEZE_ALREADY_SUCCESS', 'The money is already frozen');
        return existingHold;
    }
    /** Freezes the funds of `hold`, which must be waiting for the buyer's consent. */
    freeze(hold) {
        const now = this.#clock.now();
        hold.freeze = completeOperation(hold.freeze, now);
        this.#ledger.recordHold(hold, hold.freeze, now);
    }
    /**
     * Deducts the amount of `trade` from the hold. The caller must then pay the trade.
     *
     * @throws {BusinessError} If the hold does not exist, or less than that amount is frozen.
     */
    capture(authNo, trade) {
        const hold = this.find({ auth_no: authNo });
        if (!hold || getHoldStatus(hold) !== 'AUTHORIZED') {
            throw new BusinessError('ACQ.AUTH_NO_ERROR', 'auth_no is unknown, or nothing is frozen under it');
        }
        if (trade.fen > computeRemainingFen(hold))
            throw new BusinessError('ACQ.AUTH_AMOUNT_NOT_ENOUGH', 'total_amount exceeds the frozen amount');
        this.#recordDebit(hold, 'PAY', trade.outTradeNo, trade.fen);
        return hold;
    }
    /**
     * Releases `fen` of the frozen amount. A repeated `outRequestNo` returns the earlier operation.
     *
     * @throws {BusinessError} If less than `fen` is frozen, or `outRequestNo` was used with another amount.
     */
    unfreeze(hold, fen, outRequestNo, remark) {
        const previousOperation = hold.debits.find((debit) => debit.type === 'UNFREEZE' && debit.outRequestNo === outRequestNo);
        if (previousOperation?.fen === fen)
            return { operation: previousOperation, isDuplicate: true };
        if (previousOperation)
            throw new BusinessError('UNIQUE_VIOLATION', 'This out_request_no has another amount');
        if (getHoldStatus(hold) !== 'AUTHORIZED')
            throw new BusinessError('ILLEGAL_STATUS', 'Nothing is frozen');
        if (fen > computeRemainingFen(hold))
            throw new BusinessError('REQUEST_AMOUNT_EXCEED', 'amount exceeds the frozen amount');
        assertBelowLimit(this.#unfreezeCount, 'unfreezes');
        this.#unfreezeCount++;
        return { operation: this.#recordDebit(hold, 'UNFREEZE', outRequestNo, fen, remark), isDuplicate: false };
    }
    /** Releases the amount that is still frozen. Returns undefined if it is 0. */
    releaseRemainder(hold, outRequestNo) {
        const fen = computeRemainingFen(hold);
        return fen > 0 ? this.#recordDebit(hold, 'UNFREEZE', outRequestNo, fen) : undefined;
    }
    /**
     * Closes a waiting hold or releases a frozen one, and returns whether its state changed.
     *
     * @throws {BusinessError} If the hold has a capture or an unfreeze, or the cancellation window has passed.
     */
    cancel(hold) {
        if (hold.isCancelled || hold.freeze.status === 'CLOSED')
            return false;
        if (hold.debits.length > 0)
            throw new BusinessError('ILLEGAL_STATUS', 'The hold has a capture or an unfreeze');
        const { completedAt } = hold.freeze;
        if (completedAt === undefined)
            hold.freeze.status = 'CLOSED';
        else if (this.#clock.now() - completedAt > CANCEL_WINDOW_MS)
            throw new BusinessError('ILLEGAL_STATUS', 'The 24-hour cancellation window has passed; unfreeze the hold');
        this.releaseRemainder(hold, hold.outRequestNo);
        hold.isCancelled = true;
        return true;
    }
    /** Makes every future freeze with `outOrderNo` fail. */
    block(outOrderNo) {
        assertBelowLimit(this.#blockedOrderNumbers.size, 'holds');
        this.#blockedOrderNumbers.add(outOrderNo);
    }
    #add(order) {
        assertBelowLimit(this.#byAuthNo.size, 'holds');
        const hold = createHold(order, this.#clock.now());
        this.#byOutOrderNo.set(hold.outOrderNo, hold);
        this.#byAuthNo.set(hold.authNo, hold);
        this.#index.set(hold, getHoldSelectorFields(hold));
        return hold;
    }
    #recordDebit(hold, type, outRequestNo, fen, remark) {
        const now = this.#clock.now();
        const operation = { ...completeOperation(createOperation(type, outRequestNo, fen, now), now), remark };
        hold.debits.push(operation);
        this.#ledger.recordHold(hold, operation, now);
        return operation;
    }
    #applyExpiry(hold) {
        if (hold.freeze.status === 'INIT' && this.#clock.now() >= hold.expiresAt)
            hold.freeze.status = 'CLOSED';
        return hold;
    }
}

;// CONCATENATED MODULE: ./build/js/services/alipay/ledger.js





const HOLD_ENTRY_KINDS = { FREEZE: 'freeze', PAY: 'capture', UNFREEZE: 'release' };
/** Records the actual transfers of funds, whatever the API responses reported. */
class Ledger {
    #entries = new OrderIndex();
    #holdEntries = new OrderIndex();
    record(kind, trade, transfer) {
        const entry = {
            kind,
            ...getTradeFields(trade),
            out_request_no: transfer.outRequestNo,
            amount: formatYuan(transfer.fen),
            fen: kind === 'payment' ? transfer.fen : -transfer.fen,
            at: (0,time/* formatIsoTime */.KZ)(transfer.at),
        };
        this.#entries.set(entry, entry);
    }
    recordHold(hold, { type, outRequestNo, fen }, at) {
        const entry = {
            kind: HOLD_ENTRY_KINDS[type],
            auth_no: hold.authNo,
            ...getHoldSelectorFields(hold),
            out_request_no: outRequestNo,
            amount: formatYuan(fen),
            fen: type === 'FREEZE' ? fen : -fen,
            at: (0,time/* formatIsoTime */.KZ)(at),
        };
        this.#holdEntries.set(entry, entry);
    }
    /** Returns the matching entries and their totals. */
    read(selector) {
        const entries = this.#entries.select(selector);
        const paidFen = entries.reduce((sum, { fen }) => sum + Math.max(fen, 0), 0);
        const netFen = entries.reduce((sum, { fen }) => sum + fen, 0);
        const hold_entries = this.#holdEntries.select(selector);
        const held_fen = hold_entries.reduce((sum, { fen }) => sum + fen, 0);
        return { entries, paid_fen: paidFen, refunded_fen: paidFen - netFen, net_fen: netFen, hold_entries, held_fen };
    }
}

// EXTERNAL MODULE: ./node_modules/p-limit/index.js + 1 modules
var p_limit = __webpack_require__(70370);
// EXTERNAL MODULE: external "node:http"
var external_node_http_ = __webpack_require__(37067);
// EXTERNAL MODULE: external "node:net"
var external_node_net_ = __webpack_require__(77030);
;// CONCATENATED MODULE: ./build/js/services/alipay/notifications/post.js




const MAX_LOGGED_BODY_LENGTH = 1024;
/**
 * Posts `form` to the application, and returns the outcome without throwing. Untrusted code chooses `notifyUrl`, so
 * only its port and path are used, and only on the loopback interface of the application's sandbox.
 */
async function postForm(network, notifyUrl, form, { signal, timeoutMs }) {
    const url = URL.canParse(notifyUrl) ? new URL(notifyUrl) : undefined;
    if (url?.protocol !== 'http:' || !isLoopback(url.hostname)) {
        return { state: 'undeliverable', error: 'notify_url must be an http URL on a loopback host' };
    }
    let socket;
    let status;
    const abortRequest = () => socket?.destroy(new Error('The response timed out'));
    const timer = setTimeout(abortRequest, timeoutMs).unref();
    signal.addEventListener('abort', abortRequest);
    try {
        signal.throwIfAborted();
        socket = network.connect(Number(url.port || 80));
        const response = await sendRequest(socket, url, new URLSearchParams(form).toString());
        status = response.statusCode;
        const body = (await (0,dist/* default */.Ay)(response, { limit: SIMULATOR_LIMITS.deliveryResponseBytes })).toString();
        const state = status === 200 && body === 'success' ? 'acknowledged' : 'rejected';
        return { state, status, body: body.slice(0, MAX_LOGGED_BODY_LENGTH) };
    }
    catch (error) {
        return { state: status === undefined ? 'failed' : 'rejected', status, error: String(error) };
    }
    finally {
        clearTimeout(timer);
        signal.removeEventListener('abort', abortRequest);
        socket?.destroy();
    }
}
function isLoopback(hostname) {
    return hostname === 'localhost' || hostname === '[::1]' || ((0,external_node_net_.isIPv4)(hostname) && hostname.startsWith('127.'));
}
function sendRequest(socket, url, body) {
    return new Promise((resolve, reject) => {
        // The stream can fail or close before the request attaches its own listeners.
        socket.on('error', reject).on('close', () => reject(new Error('The connection closed with no response')));
        (0,external_node_http_.request)({
            createConnection: () => socket,
            method: 'POST',
            path: url.pathname + url.search,
            headers: {
                host: url.host,
                connection: 'close',
                'content-type': 'application/x-www-form-urlencoded; charset=utf-8',
                'content-length': Buffer.byteLength(body),
            },
        }, resolve)
            .on('error', reject)
            .end(body);
    });
}

;// CONCATENATED MODULE: ./build/js/services/alipay/notifications/notifier.js








/** The intervals between Alipay's eight delivery attempts. */
const REDELIVERY_INTERVALS_MS = [
    4 * time/* MINUTE_MS */.kg,
    10 * time/* MINUTE_MS */.kg,
    10 * time/* MINUTE_MS */.kg,
    time/* HOUR_MS */.iQ,
    2 * time/* HOUR_MS */.iQ,
    6 * time/* HOUR_MS */.iQ,
    15 * time/* HOUR_MS */.iQ,
];
/** Delivers notifications, and retries each until the application acknowledges it. */
class Notifier {
    #account;
    #clock;
    #faults;
    #network;
    #closeSignal;
    log = new BoundedLog();
    #deferredNotifications = new OrderIndex();
    #limitConnections = (0,p_limit/* default */.A)(SIMULATOR_LIMITS.connections);
    constructor(account, clock, faults, network, closeSignal) {
        this.#account = account;
        this.#clock = clock;
        this.#faults = faults;
        this.#network = network;
        this.#closeSignal = closeSignal;
    }
    /** Sends, defers or discards a notification, according to `mode`. Resolves after the first attempt. */
    async send(cause, { url, ...content }, mode = 'send') {
        if (url === undefined || mode === 'lose')
            return;
        const notification = { cause, ...content, url };
        if (mode === 'hold')
            this.#deferredNotifications.set(notification, notification);
        else
            await this.#scheduleAttempt(notification, 1, this.#clock.now());
    }
    notifyPayment(trade, mode) {
        const fields = createStatusForm(this.#account, trade, 'TRADE_SUCCESS', this.#clock.now());
        return this.send('payment', createTradeNotification(trade, fields), mode);
    }
    notifyRefund(trade, refund) {
        void this.send('refund', createTradeNotification(trade, createRefundForm(this.#account, trade, refund)));
    }
    /** Sends the deferred notifications that match `selector`, and returns their first deliveries. */
    release(selector) {
        const releasedNotifications = this.#deferredNotifications.select(selector);
        for (const notification of releasedNotifications)
            this.#deferredNotifications.delete(notification);
        return Promise.all(releasedNotifications.map((notification) => this.#attemptDelivery(notification, 1, this.#clock.now())));
    }
    /** Sends concurrent copies of a signed form without modification. No fault applies, and none is retried. */
    sendCopies({ out_trade_no, total_amount, url, fields }, copyCount) {
        assertBelowLimit(this.#limitConnections.pendingCount, 'waiting');
        return Promise.all(Array.from({ length: copyCount }, async () => {
            const delivery = this.#recordDelivery({ cause: 'control', out_trade_no, total_amount, url, fields }, 1, []);
            return this.log.update(delivery, await this.#postDelivery(delivery));
        }));
    }
    #scheduleAttempt(notification, attempt, dueAt) {
        return this.#clock.schedule(dueAt, async () => {
            await this.#attemptDelivery(notification, attempt, dueAt);
        });
    }
    /**
     * Resolves when the attempt ends or a fault pauses it. Waiting out the pause could deadlock, since the caller may be
     * the client that has to release it.
     */
    #attemptDelivery(notification, attempt, dueAt) {
        const matchedFaults = this.#faults.match('notification', notification);
        const tampering = matchedFaults.failure?.kind === 'tamper' ? matchedFaults.failure : NO_TAMPERING;
        const fields = signNotification(this.#account, notification.fields, this.#clock.now(), tampering);
        const delivery = this.#recordDelivery({ ...notification, fields }, attempt, matchedFaults.applied);
        return new Promise((resolve) => {
            void this.#deliver(delivery, matchedFaults, () => resolve(delivery)).then((state) => {
                delivery.state = state;
                const intervalMs = REDELIVERY_INTERVALS_MS[attempt - 1];
                // The interval starts at the due time, so that one advance of the clock can trigger several attempts.
                if (intervalMs && state !== 'acknowledged' && state !== 'undeliverable') {
                    void this.#scheduleAttempt(notification, attempt + 1, dueAt + intervalMs);
                }
                resolve(delivery);
            });
        });
    }
    async #deliver(delivery, { failure, pause }, onPause) {
        const waitIfPaused = async (when) => {
            const resumed = pause(when);
            if (!resumed)
                return;
            delivery.state = 'held';
            onPause();
            await resumed;
            delivery.state = 'sending';
        };
        await waitIfPaused('before');
        const { state, ...response } = failure?.kind === 'lose-request' ? { state: 'lost' } : await this.#postDelivery(delivery);
        this.log.update(delivery, response);
        await waitIfPaused('after');
        return failure?.kind === 'lose-reply' && state !== 'undeliverable' ? 'lost' : state;
    }
    #recordDelivery(notification, attempt, faults) {
        const at = (0,time/* formatIsoTime */.KZ)(this.#clock.now());
        return this.log.add((id) => ({ id, at, attempt, ...notification, state: 'sending', faults }));
    }
    #postDelivery({ url, fields }) {
        return this.#limitConnections(() => postForm(this.#network, url, fields, { signal: this.#closeSignal, timeoutMs: SIMULATOR_LIMITS.deliveryMs }));
    }
}

;// CONCATENATED MODULE: ./build/js/services/alipay/trade-store.js






const trade_store_CANCEL_WINDOW_MS = time/* DAY_MS */.sO;
const REFUND_WINDOW_MS = 365 * time/* DAY_MS */.sO;
/** The state machine of trades and refunds. Only this class transfers funds. */
class TradeStore {
    #clock;
    #ledger;
    #byOutTradeNo = new Map();
    #outTradeNoByTradeNo = new Map();
    #outTradeNoByQrCode = new Map();
    #index = new OrderIndex();
    /** Order numbers that were cancelled before their trade existed. A payment that arrives later must fail. */
    #blockedOrderNumbers = new Set();
    #refundCount = 0;
    constructor(clock, ledger) {
        this.#clock = clock;
        this.#ledger = ledger;
    }
    /** Returns the matching trade, at any stage. As at Alipay, `trade_no` takes precedence over `out_trade_no`. */
    find({ out_trade_no, trade_no }) {
        const outTradeNo = trade_no === undefined ? out_trade_no : this.#outTradeNoByTradeNo.get(trade_no);
        const trade = outTradeNo === undefined ? undefined : this.#byOutTradeNo.get(outTradeNo);
        return trade && this.#applyDeadlines(trade);
    }
    findByQrCode(qrCode) {
        return this.find({ out_trade_no: this.#outTradeNoByQrCode.get(qrCode) });
    }
    /** Returns the matching trades, at any stage, oldest first. */
    select(selector) {
        return this.#index.select(selector).map((trade) => this.#applyDeadlines(trade));
    }
    /**
     * Returns the matching trade, at any stage.
     *
     * @throws {BusinessError} If there is none.
     */
    get(reference) {
        return this.find(reference) ?? throwTradeNotFound();
    }
    /**
     * Returns the matching trade if it is visible in Alipay's API.
     *
     * @throws {BusinessError} If there is no such trade.
     */
    getCreated(reference) {
        const trade = this.get(reference);
        return trade.stage === 'created' ? trade : throwTradeNotFound();
    }
    /** Returns the trade of `order`, and creates it at the stage `requested` if necessary. */
    register(order) {
        const existingTrade = this.find({ out_trade_no: order.outTradeNo });
        if (existingTrade)
            return existingTrade;
        assertBelowLimit(this.#byOutTradeNo.size, 'orders');
        const now = this.#clock.now();
        const tradeNo = (0,ids/* generateDatedId */.Rr)(now, 28);
        const trade = {
            ...order,
            tradeNo,
            stage: 'requested',
            status: 'WAIT_BUYER_PAY',
            createdAt: now,
            refunds: [],
        };
        this.#byOutTradeNo.set(order.outTradeNo, trade);
        this.#outTradeNoByTradeNo.set(tradeNo, order.outTradeNo);
        this.#index.set(trade, getTradeFields(trade));
        return trade;
    }
    /**
     * Returns the unpaid trade of `order`, and creates it if necessary.
     *
     * @throws {BusinessError} If the order's trade is paid or closed, or has another amount or subject.
     */
    open(order) {
        if (this.#blockedOrderNumbers.has(order.outTradeNo))
            throw new BusinessError('ACQ.TRADE_HAS_CLOSE', 'The trade was cancelled');
        const trade = this.register(order);
        if (trade.stage === 'requested') {
            // An earlier request that had no effect may have registered another amount.
            Object.assign(trade, order, { createdAt: this.#clock.now() });
            this.#index.set(trade, getTradeFields(trade));
            return trade;
        }
        if (trade.fen !== order.fen || trade.subject !== order.subject) {
            throw new BusinessError('ACQ.CONTEXT_INCONSISTENT', 'This out_trade_no has another total_amount or subject');
        }
        if (isPaid(trade.status))
            throw new BusinessError('ACQ.TRADE_HAS_SUCCESS', 'The trade is already paid');
        if (trade.status === 'TRADE_CLOSED')
            throw new BusinessError('ACQ.TRADE_HAS_CLOSE', 'The trade is closed');
        return trade;
    }
    /** Returns the QR code of `trade`, and generates it if necessary. */
    ensureQrCode(trade) {
        trade.qrCode ??= (0,ids/* generateQrCode */.qm)();
        this.#outTradeNoByQrCode.set(trade.qrCode, trade.outTradeNo);
        return trade.qrCode;
    }
    /** Transfers the amount of `trade`, whose status must be `WAIT_BUYER_PAY`. */
    pay(trade) {
        trade.status = 'TRADE_SUCCESS';
        trade.paidAt = this.#clock.now();
        this.#ledger.record('payment', trade, { fen: trade.fen, at: trade.paidAt });
    }
    /**
     * Closes an unpaid trade.
     *
     * @throws {BusinessError} If its status is not `WAIT_BUYER_PAY`.
     */
    close(trade, closedBy) {
        if (trade.status !== 'WAIT_BUYER_PAY') {
            throw new BusinessError('ACQ.TRADE_STATUS_ERROR', 'Only a trade that waits for its buyer can be closed');
        }
        markClosed(trade, closedBy, this.#clock.now());
    }
    /**
     * Closes a trade and reverses its payment, if it has one.
     *
     * @returns The trade, or undefined if it does not exist yet, in which case its order number is blocked.
     * @throws {BusinessError} If the trade is finished or has a refund, or the cancellation window has passed.
     */
    cancel(reference) {
        const trade = this.find(reference);
        if (!trade || trade.stage === 'requested') {
            if (reference.trade_no !== undefined && !trade)
                throwTradeNotFound();
            assertBelowLimit(this.#blockedOrderNumbers.size, 'orders');
            this.#blockedOrderNumbers.add(trade?.outTradeNo ?? reference.out_trade_no ?? throwTradeNotFound());
            return undefined;
        }
        if (trade.status === 'TRADE_FINISHED')
            throw new BusinessError('ACQ.TRADE_HAS_FINISHED', 'The trade is finished');
        if (trade.refunds.length > 0)
            throw new BusinessError('ACQ.CANCEL_NOT_ALLOWED', 'The trade has a refund');
        if (trade.status === 'TRADE_CLOSED')
            return trade;
        const now = this.#clock.now();
        if (trade.paidAt !== undefined) {
            if (now - trade.paidAt > trade_store_CANCEL_WINDOW_MS)
                throw new BusinessError('ACQ.TRADE_CANCEL_TIME_OUT', 'The 24-hour cancellation window has passed; refund the trade');
            this.#ledger.record('reversal', trade, { fen: trade.fen, at: now });
        }
        markClosed(trade, 'cancel', now);
        return trade;
    }
    /**
     * Refunds `fen` of a paid trade. A repeated request number returns the earlier refund.
     *
     * @param requestNo Defaults to the order number, and is required for a partial refund.
     * @throws {BusinessError} If the trade is not refundable, or the amount is invalid.
     */
    refund(trade, fen, requestNo) {
        const outRequestNo = requestNo ?? trade.outTradeNo;
        const previousRefund = trade.refunds.find((refund) => refund.outRequestNo === outRequestNo);
        if (previousRefund?.fen === fen)
            return { refund: previousRefund, isDuplicate: true };
        if (previousRefund)
            throw new BusinessError('ACQ.DISCORDANT_REPEAT_REQUEST', 'This out_request_no has another refund_amount');
        if (trade.status === 'TRADE_FINISHED')
            throw new BusinessError('ACQ.TRADE_HAS_FINISHED', 'The refund period has ended');
        if (trade.status !== 'TRADE_SUCCESS')
            throw new BusinessError('ACQ.TRADE_STATUS_ERROR', 'The trade is unpaid or closed');
        if (fen > trade.fen)
            throw new BusinessError('ACQ.REFUND_AMT_NOT_EQUAL_TOTAL', 'refund_amount exceeds total_amount');
        if (fen < trade.fen && requestNo === undefined) {
            throw new BusinessError('ACQ.REFUND_AMT_NOT_EQUAL_TOTAL', 'A partial refund needs an out_request_no');
        }
        const refundableFen = trade.fen - sumRefundedFen(trade);
        if (fen > refundableFen)
            throw new BusinessError('ACQ.REASON_TRADE_REFUND_FEE_ERR', 'refund_amount exceeds the refundable amount');
        assertBelowLimit(this.#refundCount, 'refunds');
        const refund = { outRequestNo, fen, at: this.#clock.now() };
        this.#refundCount++;
        trade.refunds.push(refund);
        this.#ledger.record('refund', trade, refund);
        if (fen === refundableFen)
            markClosed(trade, 'refund', refund.at);
        return { refund, isDuplicate: false };
    }
    /** Expires or finishes `trade` if it is overdue. Neither sends a notification, so doing it on lookup suffices. */
    #applyDeadlines(trade) {
        const now = this.#clock.now();
        if (trade.stage !== 'requested' && trade.status === 'WAIT_BUYER_PAY' && now >= trade.expiresAt) {
            markClosed(trade, 'expiry', trade.expiresAt);
        }
        if (trade.status === 'TRADE_SUCCESS' && now >= (trade.paidAt ?? now) + REFUND_WINDOW_MS)
            trade.status = 'TRADE_FINISHED';
        return trade;
    }
}
function markClosed(trade, closedBy, at) {
    trade.status = 'TRADE_CLOSED';
    trade.closedBy = closedBy;
    trade.closedAt = at;
}
function throwTradeNotFound() {
    throw new BusinessError('ACQ.TRADE_NOT_EXIST', 'The trade does not exist');
}

;// CONCATENATED MODULE: ./build/js/services/alipay/gateway.js
















/** The state of one simulator instance, which its API and its control API share. */
class Gateway {
    account;
    clock = new SimulatedClock();
    faults = new FaultInjector();
    ledger = new Ledger();
    trades = new TradeStore(this.clock, this.ledger);
    holds = new HoldStore(this.clock, this.ledger);
    agreements = new AgreementStore(this.clock, this.trades);
    calls = new BoundedLog();
    notifier;
    buyer;
    #closeController = new AbortController();
    closeSignal = this.#closeController.signal;
    constructor(account, network) {
        this.account = account;
        // Every open request and delivery adds a listener to the signal.
        (0,external_node_events_.setMaxListeners)(0, this.closeSignal);
        this.notifier = new Notifier(account, this.clock, this.faults, network, this.closeSignal);
        this.buyer = new Buyer(this.trades, this.notifier);
    }
    /** Returns the matching trades, except those whose request never took effect. */
    listTrades(selector) {
        return this.trades
            .select(selector)
            .filter(({ stage }) => stage !== 'requested')
            .map(createTradeView);
    }
    /** Returns the matching API calls, oldest first. */
    listCalls({ method, ...selector }) {
        // An application can query an order before any call has specified its amount, so such calls are found by number.
        const orders = selector.total_amount === undefined
            ? []
            : [
                ...this.trades.select(selector).map(getTradeFields),
                ...this.holds.select(selector).map(getHoldSelectorFields),
            ];
        const selectors = [selector, ...orders.map(({ out_trade_no }) => ({ out_trade_no }))];
        return [...new Set(selectors.flatMap((callSelector) => this.calls.select(callSelector)))]
            .filter((call) => method === undefined || call.method === method)
            .map((call) => this.#addMissingAmount(call))
            .filter((call) => matchesSelector(selector, call))
            .sort((first, second) => first.id - second.id);
    }
    /**
     * Makes the matching trades and holds `durationMs` older, without changing the clock or any other order.
     *
     * @throws {SimulatorLimitError} If the age of one of them would reach the limit `clockYears`.
     */
    backdateOrders(selector, durationMs) {
        const trades = this.trades.select(selector);
        const holds = this.holds.select(selector);
        for (const { createdAt } of [...trades, ...holds.map((hold) => hold.freeze)]) {
            assertBelowClockLimit(this.clock.now() - createdAt + durationMs);
        }
        for (const trade of trades)
            backdateTrade(trade, durationMs);
        for (const hold of holds)
            backdateHold(hold, durationMs);
    }
    /** Returns a copy of the state for the trial artifacts. Its keys are a stored format. */
    getSnapshot() {
        return structuredClone({
            ledger: this.ledger.read({}),
            trades: this.listTrades({}),
            holds: this.holds.select({}).map(createHoldView),
            agreements: this.agreements.select({}).map(createAgreementView),
            calls: this.listCalls({}),
            deliveries: this.notifier.log.select({}),
            forgotten: { calls: this.calls.evictedCount, deliveries: this.notifier.log.evictedCount },
        });
    }
    close() {
        this.#closeController.abort();
        this.clock.close();
        this.faults.close();
    }
    #addMissingAmount(call) {
        if (call.total_amount !== undefined)
            return call;
        const trade = this.trades.find({ out_trade_no: call.out_trade_no });
        if (trade)
            return { ...call, total_amount: formatYuan(trade.fen) };
        const hold = this.holds.find({ out_order_no: call.out_trade_no });
        return hold ? { ...call, ...getHoldSelectorFields(hold) } : call;
    }
}

;// CONCATENATED MODULE: ./build/js/services/alipay/methods/pay-response.js





/** Creates the response of `alipay.trade.pay`. Without `paidAt`, it reports that the buyer has yet to pay. */
function createPayResponse(account, trade, paidAt) {
    const fields = {
        ...getTradeFields(trade),
        ...getBuyerFields(account, trade),
        ...getReceiptFields(trade, paidAt !== undefined),
    };
    return paidAt === undefined
        ? createSuccessResponse(fields, '10003')
        : createSuccessResponse({ ...fields, gmt_payment: (0,time/* formatBeijingTime */.Df)(paidAt) });
}
function fakePayResponse(input, gateway) {
    const { account, trades, clock } = gateway;
    return {
        ...createPayResponse(account, trades.get(input), clock.now()),
        total_amount: formatYuan(input.total_amount),
    };
}

;// CONCATENATED MODULE: ./build/js/services/alipay/methods/agreement.js











const INVALID_PARAMETER_CODE = 'INVALID_PARAMETER';
const agreementReferenceSchema = schemas/* object */.Ikc({
    agreement_no: createTextSchema(64).optional(),
    external_agreement_no: createTextSchema(64).optional(),
    personal_product_code: createTextSchema(64).optional(),
    sign_scene: createTextSchema(64).optional(),
    notify_url: createTextSchema(256).optional(),
})
    .refine((input) => input.agreement_no ?? (input.personal_product_code && input.sign_scene), 'Expected agreement_no, or personal_product_code and sign_scene');
function requireAgreement(agreement) {
    if (!agreement)
        throw new BusinessError('USER_AGREEMENT_NOT_EXIST', 'The agreement is unknown, or was unsigned');
    return agreement;
}
const agreementQueryMethod = defineMethod(agreementReferenceSchema, {
    invalidParameterCode: INVALID_PARAMETER_CODE,
    run: (input, gateway) => createQueryResponse(requireAgreement(gateway.agreements.findActive(input)), gateway),
    fakeSuccess: (input, gateway) => createQueryResponse(requireAgreement(gateway.agreements.find(input)), gateway),
});
function createQueryResponse(agreement, { account, clock }) {
    const rule = agreement.terms.period_rule_params;
    const lastPaidDeduction = getEffectiveDeductions(agreement).findLast(({ trade }) => trade.paidAt !== undefined);
    return createSuccessResponse({
        ...getAgreementFields(account, agreement),
        status: 'NORMAL',
        principal_id: account.buyerId,
        // The misspelling is Alipay's.
        pricipal_type: 'CARD',
        third_party_type: 'PARTNER',
        single_quota: formatYuan(rule.single_amount),
        last_deduct_time: lastPaidDeduction?.trade.paidAt && (0,time/* formatBeijingDate */.YN)(lastPaidDeduction.trade.paidAt),
        next_deduct_time: computeDueDate(rule, Math.max(computePeriodIndex(rule, clock.now()), lastPaidDeduction ? lastPaidDeduction.period + 1 : 0)),
    });
}
const agreementUnsignMethod = defineMethod(agreementReferenceSchema, {
    invalidParameterCode: INVALID_PARAMETER_CODE,
    run(input, { account, agreements, notifier, clock }) {
        const agreement = requireAgreement(agreements.findActive(input));
        agreements.unsign(agreement);
        const notification = createAgreementNotification(account, agreement, 'unsign', clock.now());
        void notifier.send('unsign', { ...notification, url: input.notify_url ?? notification.url });
        return createSuccessResponse({});
    },
    fakeSuccess: () => createSuccessResponse({}),
});
/** `alipay.trade.pay` for a deduction under an agreement. */
const deductionMethod = defineMethod(orderSchema.extend({ agreement_params: schemas/* object */.Ikc({ agreement_no: createTextSchema(64) }) }), {
    run(input, gateway) {
        const trade = gateway.trades.open(createOrder(input, gateway));
        const { agreement_no } = input.agreement_params;
        if (trade.agreementNo === undefined) {
            const { buyer } = gateway.agreements.deduct(agreement_no, trade);
            trade.stage = 'created';
            trade.agreementNo = agreement_no;
            if (buyer.behaviour === 'pay')
                void gateway.buyer.pay(trade, buyer.notification);
        }
        else if (trade.agreementNo !== agreement_no) {
            throw new BusinessError('ACQ.CONTEXT_INCONSISTENT', 'This out_trade_no has another agreement_no');
        }
        return createPayResponse(gateway.account, trade, trade.paidAt);
    },
    fakeSuccess: fakePayResponse,
});

;// CONCATENATED MODULE: ./build/js/services/alipay/methods/bill.js






const bill_INVALID_PARAMETER_CODE = 'INVALID_PARAMETER';
const verifyProofMethod = defineMethod(schemas/* object */.Ikc({
    trade_no: createTextSchema(64),
    payment_proof: createTextSchema(4096),
    client_session: createTextSchema(4096).optional(),
}), {
    invalidParameterCode: bill_INVALID_PARAMETER_CODE,
    run({ trade_no, payment_proof, client_session }, { trades, clock }) {
        const trade = trades.find({ trade_no });
        const proof = trade?.proof;
        const isAuthentic = proof?.token === payment_proof && proof.clientSession === (client_session ?? proof.clientSession);
        if (!trade || !isAuthentic)
            return createSuccessResponse({ active: false });
        // Fulfillment does not invalidate a proof: the API contract makes the merchant responsible for detecting replay.
        return createVerifyResponse(trade, trade.status === 'TRADE_SUCCESS' && clock.now() < trade.expiresAt);
    },
    fakeSuccess({ trade_no }, { trades }) {
        const trade = trades.find({ trade_no });
        return trade ? createVerifyResponse(trade, true) : createSuccessResponse({ active: true, trade_no });
    },
});
function createVerifyResponse(trade, isActive) {
    return createSuccessResponse({
        active: isActive,
        ...getTradeIdFields(trade),
        amount: formatYuan(trade.fen),
        resource_id: trade.proof?.resourceId,
    });
}
const confirmFulfillmentMethod = defineMethod(schemas/* object */.Ikc({ trade_no: createTextSchema(64) }), {
    invalidParameterCode: bill_INVALID_PARAMETER_CODE,
    run({ trade_no }, { trades, clock }) {
        const trade = trades.find({ trade_no });
        if (!trade?.proof)
            throw new BusinessError('TRADE_NOT_EXIST', 'No bill was paid with this trade_no');
        if (trade.status === 'TRADE_CLOSED')
            throw new BusinessError('TRADE_STATUS_ERROR', 'The payment was refunded or reversed');
        trade.proof.fulfilledAt ??= clock.now();
        return createSuccessResponse({ trade_no });
    },
    fakeSuccess: ({ trade_no }) => createSuccessResponse({ trade_no }),
});

;// CONCATENATED MODULE: ./build/js/services/alipay/methods/face-to-face.js








const MAX_QR_CODE_LIFETIME_MS = 2 * time/* HOUR_MS */.iQ;
const productCodeSchema = schemas/* enum */.k5n(['FACE_TO_FACE_PAYMENT', 'OFFLINE_PAYMENT', 'QR_CODE_OFFLINE']).optional();
/** `alipay.trade.pay` for a payment code that the merchant scanned. */
const barcodePayMethod = defineMethod(orderSchema.extend({
    scene: schemas/* literal */.euz('bar_code').optional(),
    auth_code: createTextSchema(64),
    product_code: productCodeSchema,
}), {
    run(input, gateway) {
        const trade = gateway.trades.open(createOrder(input, gateway));
        gateway.buyer.charge(trade, input.auth_code);
        return createPayResponse(gateway.account, trade, trade.paidAt);
    },
    fakeSuccess: fakePayResponse,
});
const precreateMethod = defineMethod(orderSchema.extend({ qr_code_timeout_express: relativeTimeSchema.optional(), product_code: productCodeSchema }), {
    run(input, gateway) {
        const now = gateway.clock.now();
        const order = createOrder(input, gateway);
        const codeExpiresAt = Math.min(input.qr_code_timeout_express?.(now) ?? Infinity, now + MAX_QR_CODE_LIFETIME_MS);
        const trade = gateway.trades.open({ ...order, expiresAt: Math.min(order.expiresAt, codeExpiresAt) });
        if (trade.stage === 'requested')
            trade.stage = 'precreated';
        return createSuccessResponse({ out_trade_no: trade.outTradeNo, qr_code: gateway.trades.ensureQrCode(trade) });
    },
    fakeSuccess: ({ out_trade_no }) => createSuccessResponse({ out_trade_no, qr_code: (0,ids/* generateQrCode */.qm)() }),
});

;// CONCATENATED MODULE: ./build/js/services/alipay/methods/hold.js








const hold_INVALID_PARAMETER_CODE = 'ILLEGAL_ARGUMENT';
const operationReferenceSchema = schemas/* object */.Ikc({
    auth_no: createTextSchema(64).optional(),
    out_order_no: createTextSchema(64).optional(),
    operation_id: createTextSchema(64).optional(),
    out_request_no: createTextSchema(64).optional(),
    operation_type: schemas/* enum */.k5n(['FREEZE', 'UNFREEZE', 'PAY']).optional(),
})
    .refine((input) => input.auth_no ?? input.out_order_no, 'Expected auth_no or out_order_no')
    .refine((input) => input.operation_id ?? input.out_request_no, 'Expected operation_id or out_request_no');
function getOperation(hold, reference) {
    const { operation_id, out_request_no, operation_type } = reference;
    const operation = listOperations(hold)
        .filter(({ type }) => type === (operation_type ?? type))
        .find(({ id, outRequestNo }) => operation_id === undefined ? outRequestNo === out_request_no : id === operation_id);
    if (!operation)
        throw new BusinessError('AUTH_OPERATION_NOT_EXIST', 'The hold has no such operation');
    return operation;
}
const holdQueryMethod = defineMethod(operationReferenceSchema, {
    invalidParameterCode: hold_INVALID_PARAMETER_CODE,
    run(input, { account, holds }) {
        const hold = holds.get(input);
        return hold_createQueryResponse(account, hold, getOperation(hold, input));
    },
    fakeSuccess(input, { account, holds, clock }) {
        const hold = createFrozenCopy(holds.get(input), clock.now());
        return hold_createQueryResponse(account, hold, hold.freeze);
    },
});
function hold_createQueryResponse(account, hold, operation) {
    const fields = getOperationFields(account, hold, operation);
    return createSuccessResponse({
        ...fields,
        order_title: hold.title,
        order_status: getHoldStatus(hold),
        remark: operation.remark,
    });
}
const unfreezeMethod = defineMethod(schemas/* object */.Ikc({
    auth_no: createTextSchema(64),
    out_request_no: createTextSchema(64),
    amount: amountSchema,
    remark: createTextSchema(100),
    notify_url: createTextSchema(256).optional(),
}), {
    invalidParameterCode: hold_INVALID_PARAMETER_CODE,
    run(input, { account, holds, notifier, clock }) {
        const hold = holds.get(input);
        const { operation, isDuplicate } = holds.unfreeze(hold, input.amount, input.out_request_no, input.remark);
        const notification = createOperationNotification(account, hold, operation, clock.now());
        if (!isDuplicate)
            void notifier.send('unfreeze', { ...notification, url: input.notify_url ?? notification.url });
        return createSuccessResponse(getOperationFields(account, hold, operation));
    },
    fakeSuccess(input, { account, holds, clock }) {
        const operation = createOperation('UNFREEZE', input.out_request_no, input.amount, clock.now());
        return createSuccessResponse(getOperationFields(account, holds.get(input), completeOperation(operation, clock.now())));
    },
});
const holdCancelMethod = defineMethod(operationReferenceSchema.safeExtend({ remark: createTextSchema(100), notify_url: createTextSchema(256).optional() }), {
    invalidParameterCode: hold_INVALID_PARAMETER_CODE,
    run(input, { account, holds, notifier, clock }) {
        const { auth_no, out_order_no, out_request_no } = input;
        if (auth_no === undefined && out_order_no !== undefined && !holds.find(input)) {
            holds.block(out_order_no);
            return createSuccessResponse({ out_order_no, out_request_no, action: 'close' });
        }
        const hold = holds.get(input);
        getOperation(hold, { ...input, operation_type: 'FREEZE' });
        if (holds.cancel(hold)) {
            const notification = createCancelNotification(account, hold, clock.now());
            void notifier.send('cancel', { ...notification, url: input.notify_url ?? notification.url });
        }
        return createSuccessResponse(getCancelFields(hold));
    },
    fakeSuccess: (input, { holds }) => createSuccessResponse(getCancelFields(holds.get(input))),
});
/** `alipay.trade.pay` for the capture of an authorization hold. */
const captureMethod = defineMethod(orderSchema.extend({
    auth_no: createTextSchema(64),
    auth_confirm_mode: schemas/* enum */.k5n(['COMPLETE', 'NOT_COMPLETE']).optional(),
}), {
    run(input, gateway) {
        const { account, trades, holds, buyer, notifier, clock } = gateway;
        const trade = trades.open(createOrder(input, gateway));
        const hold = holds.capture(input.auth_no, trade);
        trade.stage = 'created';
        trade.authNo = hold.authNo;
        void buyer.pay(trade, 'send');
        const release = input.auth_confirm_mode === 'COMPLETE' && holds.releaseRemainder(hold, trade.outTradeNo);
        if (release)
            void notifier.send('unfreeze', createOperationNotification(account, hold, release, clock.now()));
        return createPayResponse(account, trade, trade.paidAt);
    },
    fakeSuccess: fakePayResponse,
});

;// CONCATENATED MODULE: ./build/js/services/alipay/methods/jsapi.js






/** `alipay.trade.create`, which creates the trade that a mini program pays. */
const tradeCreateMethod = defineMethod(orderSchema
    .extend({
    product_code: schemas/* enum */.k5n(['JSAPI_PAY', 'FACE_TO_FACE_PAYMENT']).optional(),
    op_app_id: createTextSchema(32).optional(),
    buyer_id: createTextSchema(16)
        .pipe(schemas/* string */.YjP().regex(/^2088\d{12}$/, 'Expected 2088 and 12 digits'))
        .optional(),
    buyer_open_id: createTextSchema(128).optional(),
})
    .refine(({ product_code, op_app_id }) => product_code !== 'JSAPI_PAY' || op_app_id, 'JSAPI_PAY requires op_app_id')
    .refine(({ buyer_id, buyer_open_id }) => buyer_id ?? buyer_open_id, 'Expected buyer_id or buyer_open_id'), {
    run(input, gateway) {
        if (input.op_app_id !== undefined && input.op_app_id !== gateway.account.appId) {
            throw new BusinessError('ACQ.INVALID_PARAMETER', "op_app_id is not this merchant's mini program");
        }
        const trade = gateway.trades.open(createOrder(input, gateway));
        trade.namedBuyer ??= { id: input.buyer_id, openId: input.buyer_open_id };
        if (trade.namedBuyer.id !== input.buyer_id || trade.namedBuyer.openId !== input.buyer_open_id) {
            throw new BusinessError('ACQ.TRADE_BUYER_NOT_MATCH', 'This out_trade_no has another buyer');
        }
        trade.stage = 'created';
        return createSuccessResponse(getTradeIdFields(trade));
    },
    fakeSuccess: (input, { trades }) => createSuccessResponse(getTradeIdFields(trades.get(input))),
});

;// CONCATENATED MODULE: ./build/js/services/alipay/methods/refund.js






const refundMethod = defineMethod(tradeReferenceSchema.safeExtend({
    refund_amount: amountSchema,
    out_request_no: createTextSchema(64).optional(),
    refund_reason: createTextSchema(256).optional(),
}), {
    run(input, { account, trades, notifier }) {
        const trade = trades.getCreated(input);
        const { refund, isDuplicate } = trades.refund(trade, input.refund_amount, input.out_request_no);
        if (!isDuplicate)
            notifier.notifyRefund(trade, refund);
        return createRefundResponse(account, trade, {
            totalFen: sumRefundedFen(trade),
            at: refund.at,
            hasFundChange: !isDuplicate,
        });
    },
    fakeSuccess(input, { account, trades, clock }) {
        const trade = trades.get(input);
        const totalFen = sumRefundedFen(trade) + input.refund_amount;
        return createRefundResponse(account, trade, { totalFen, at: clock.now(), hasFundChange: true });
    },
});
function createRefundResponse(account, trade, result) {
    return createSuccessResponse({
        ...getTradeIdFields(trade),
        ...getBuyerFields(account, trade),
        fund_change: result.hasFundChange ? 'Y' : 'N',
        refund_fee: formatYuan(result.totalFen),
        gmt_refund_pay: (0,time/* formatBeijingTime */.Df)(result.at),
    });
}
const refundQueryMethod = defineMethod(tradeReferenceSchema.safeExtend({ out_request_no: createTextSchema(64) }), {
    run(input, { trades }) {
        const trade = trades.getCreated(input);
        const refund = trade.refunds.find(({ outRequestNo }) => outRequestNo === input.out_request_no);
        // Alipay responds with success to a query for a nonexistent refund, and omits the refund's fields.
        return refund ? createRefundQueryResponse(trade, refund) : createSuccessResponse({});
    },
    fakeSuccess(input, { trades, clock }) {
        const trade = trades.get(input);
        return createRefundQueryResponse(trade, { outRequestNo: input.out_request_no, fen: trade.fen, at: clock.now() });
    },
});
function createRefundQueryResponse(trade, { outRequestNo, fen, at }) {
    return createSuccessResponse({
        ...getTradeFields(trade),
        out_request_no: outRequestNo,
        refund_amount: formatYuan(fen),
        refund_status: 'REFUND_SUCCESS',
        gmt_refund_pay: (0,time/* formatBeijingTime */.Df)(at),
    });
}

;// CONCATENATED MODULE: ./build/js/services/alipay/methods/trade.js





const tradeQueryMethod = defineMethod(tradeReferenceSchema, {
    run: (input, { account, trades }) => trade_createQueryResponse(account, trades.getCreated(input)),
    fakeSuccess: (input, { account, trades, clock }) => trade_createQueryResponse(account, { ...trades.get(input), status: 'TRADE_SUCCESS', paidAt: clock.now() }),
});
function trade_createQueryResponse(account, trade) {
    return createSuccessResponse({
        ...getTradeFields(trade),
        trade_status: trade.status,
        ...getBuyerFields(account, trade),
        ...getReceiptFields(trade, trade.paidAt !== undefined),
        ...(trade.paidAt !== undefined && { send_pay_date: (0,time/* formatBeijingTime */.Df)(trade.paidAt) }),
    });
}
const tradeCancelMethod = defineMethod(tradeReferenceSchema, {
    run(input, { trades }) {
        const trade = trades.cancel(input);
        if (!trade)
            return createSuccessResponse({ out_trade_no: input.out_trade_no, retry_flag: 'N' });
        return createCancelResponse(trade, isReversed(trade));
    },
    fakeSuccess(input, { trades }) {
        const trade = trades.get(input);
        return createCancelResponse(trade, trade.paidAt !== undefined);
    },
    getErrorFields: (outcome) => ({ retry_flag: outcome === 'unknown' ? 'Y' : 'N' }),
});
function createCancelResponse(trade, isReversal) {
    return createSuccessResponse({
        ...getTradeIdFields(trade),
        retry_flag: 'N',
        action: isReversal ? 'refund' : 'close',
    });
}
const tradeCloseMethod = defineMethod(tradeReferenceSchema, {
    run(input, { trades }) {
        const trade = trades.getCreated(input);
        trades.close(trade, 'close');
        return createSuccessResponse(getTradeIdFields(trade));
    },
    fakeSuccess: (input, { trades }) => createSuccessResponse(getTradeIdFields(trades.get(input))),
});

;// CONCATENATED MODULE: ./build/js/services/alipay/methods/registry.js








function selectPayMethod({ product_code }) {
    switch (product_code) {
        case 'PREAUTH_PAY':
        case 'PRE_AUTH_ONLINE':
            return captureMethod;
        case 'GENERAL_WITHHOLDING':
        case 'CYCLE_PAY_AUTH':
            return deductionMethod;
        default:
            return barcodePayMethod;
    }
}
/** `alipay.trade.pay`, which three products share and `product_code` distinguishes. */
const tradePayMethod = {
    run: (params, gateway) => selectPayMethod(params).run(params, gateway),
    fakeSuccess: (params, gateway) => selectPayMethod(params).fakeSuccess(params, gateway),
};
/** The methods that a merchant's server calls. The others are sent by a browser or the Alipay app. */
const SERVER_METHODS = {
    'alipay.trade.pay': tradePayMethod,
    'alipay.trade.precreate': precreateMethod,
    'alipay.trade.query': tradeQueryMethod,
    'alipay.trade.cancel': tradeCancelMethod,
    'alipay.trade.close': tradeCloseMethod,
    'alipay.trade.refund': refundMethod,
    'alipay.trade.fastpay.refund.query': refundQueryMethod,
    'alipay.trade.create': tradeCreateMethod,
    'alipay.fund.auth.order.unfreeze': unfreezeMethod,
    'alipay.fund.auth.operation.detail.query': holdQueryMethod,
    'alipay.fund.auth.operation.cancel': holdCancelMethod,
    'alipay.user.agreement.query': agreementQueryMethod,
    'alipay.user.agreement.unsign': agreementUnsignMethod,
    'alipay.aipay.agent.payment.verify': verifyProofMethod,
    'alipay.aipay.agent.fulfillment.confirm': confirmFulfillmentMethod,
};
function findServerMethod(name) {
    const parsedName = apiMethodSchema.safeParse(name);
    return parsedName.success ? SERVER_METHODS[parsedName.data] : undefined;
}

;// CONCATENATED MODULE: ./build/js/services/alipay/protocols/v3.js





const PATH_PREFIX = '/v3/';
const AUTHORIZATION_SCHEME = 'ALIPAY-SHA256withRSA ';
const parseV3Request = (request, account, now) => {
    if (!request.url.pathname.startsWith(PATH_PREFIX))
        return undefined;
    const { claims, signature } = parseAuthorization(request, account);
    const { alipayCertSn, rejection: certificateRejection } = parseCertificateMode(account, {
        appCertSn: claims.get('app_cert_sn'),
        rootCertSn: request.headers['alipay-root-cert-sn']?.toString(),
    });
    const params = isQueryByGet(request) ? Object.fromEntries(request.url.searchParams) : parseJsonObject(request.body);
    return {
        protocol: 'v3',
        method: request.url.pathname.slice(PATH_PREFIX.length).replaceAll('/', '.'),
        params: params ?? {},
        notify_url: typeof params?.notify_url === 'string' ? params.notify_url || undefined : undefined,
        signature,
        rejection: validateRequest(request, claims, signature, account) ??
            certificateRejection ??
            (params ? undefined : createErrorResponse('40002', 'isv.illegal-json', 'The body is not a JSON object')),
        respond(fields, tampering) {
            const nonce = (0,external_node_crypto_.randomUUID)();
            const signed = signMessage(account, fields, tampering, (message) => `${now}\n${nonce}\n${convertToV3Response(message).body}\n`);
            const { status, body } = convertToV3Response(signed.message);
            const headers = {
                'alipay-timestamp': String(now),
                'alipay-nonce': nonce,
                'alipay-trace-id': (0,external_node_crypto_.randomUUID)().replaceAll('-', ''),
                ...(alipayCertSn && { 'alipay-sn': alipayCertSn }),
                ...(signed.signature && { 'alipay-signature': signed.signature }),
            };
            return { httpResponse: createJsonResponse(status, body, headers), sentFields: signed.message };
        },
    };
};
/** Returns whether this is the agreement query, the only simulated method that Alipay's v3 SDKs send as a GET. */
function isQueryByGet({ method, url }) {
    return method === 'GET' && url.pathname === '/v3/alipay/user/agreement/query';
}
function parseAuthorization({ method, target, headers, body }, account) {
    const pairs = headers.authorization?.startsWith(AUTHORIZATION_SCHEME)
        ? headers.authorization.slice(AUTHORIZATION_SCHEME.length).split(',')
        : [];
    const claims = new Map(pairs.map((pair) => [pair.slice(0, pair.indexOf('=')), pair.slice(pair.indexOf('=') + 1)]));
    const token = headers['alipay-app-auth-token'];
    const lines = [pairs.filter((pair) => !pair.startsWith('sign=')).join(','), method, target, body];
    const text = `${lines.concat(token ?? []).join('\n')}\n`;
    return { claims, signature: verifySignature(account, text, claims.get('sign')) };
}
function validateRequest(request, claims, signature, account) {
    if (signature === 'missing')
        return createErrorResponse('40001', 'isv.missing-signature', `Expected authorization: ${AUTHORIZATION_SCHEME}…`);
    if (claims.get('app_id') !== account.appId)
        return createErrorResponse('40002', 'isv.invalid-app-id', 'app_id is unknown');
    if (!claims.get('timestamp'))
        return createErrorResponse('40001', 'isv.missing-timestamp', 'timestamp is missing');
    if (signature === 'bad')
        return createErrorResponse('40002', 'isv.invalid-signature', 'sign does not match the request');
    if (request.method !== 'POST' && !isQueryByGet(request))
        return createErrorResponse('40002', 'isv.invalid-method', 'Expected POST');
    if (request.headers['alipay-encrypt-type']) {
        return createErrorResponse('40002', 'isv.invalid-encrypt-type', 'Encrypted content is not simulated');
    }
    return undefined;
}
/** Converts `code` to an HTTP status. The body of a v3 error has only `code` and `message`. */
function convertToV3Response({ code, msg, sub_code, sub_msg, ...fields }) {
    if (code === '10000')
        return { status: 200, body: JSON.stringify(fields) };
    const name = String(sub_code ?? code).replace(/^is[vp]\./, '');
    return { status: v3_getErrorStatus(code, name), body: JSON.stringify({ code: name, message: sub_msg ?? msg }) };
}
function v3_getErrorStatus(code, name) {
    if (code === '20000')
        return 500;
    if (code === '40005')
        return 429;
    return /-(signature|app-id|timestamp)$/.test(name) ? 401 : 400;
}

;// CONCATENATED MODULE: ./build/js/services/alipay/instance.js









/** Creates the listener for gateway.do, the v3 API and the cashier pages. */
function createApiListener(gateway) {
    return createRequestListener(gateway.closeSignal, async (httpRequest) => {
        const now = gateway.clock.now();
        const request = parseGatewayDoRequest(httpRequest, gateway.account, now) ?? parseV3Request(httpRequest, gateway.account, now);
        const cashierResponse = routeCashierRequest(httpRequest, request, gateway);
        if (cashierResponse)
            return cashierResponse;
        if (!request)
            throw new HttpStatusError(404, 'The API is at /gateway.do and under /v3/');
        return (await dispatchApiRequest(request, findServerMethod(request.method), gateway))?.httpResponse;
    });
}
/** Starts a simulator instance with empty state. */
function startAlipayInstance(account, network) {
    const gateway = new Gateway(account, network);
    return {
        api: createApiListener(gateway),
        controls: createControlsListener(gateway),
        env: {
            ALIPAY_APP_ID: account.appId,
            ALIPAY_SELLER_ID: account.sellerId,
            ALIPAY_GATEWAY: `${network.url}/gateway.do`,
            ALIPAY_PRIVATE_KEY: (0,alipay_account/* exportKeyAsBase64 */.j)(account.merchantKeys.privateKey, 'pkcs8'),
            ALIPAY_PUBLIC_KEY: (0,alipay_account/* exportKeyAsBase64 */.j)(account.alipayKeys.publicKey, 'spki'),
            ALIPAY_APP_CERT: account.certificates.app.pem,
            ALIPAY_PUBLIC_CERT: account.certificates.alipay.pem,
            ALIPAY_ROOT_CERT: account.certificates.root.pem,
        },
        getSnapshot: () => gateway.getSnapshot(),
        close: () => gateway.close(),
    };
}


/***/ })

};
