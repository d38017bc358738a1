export const id = 8346;
export const ids = [8346];
export const modules = {

/***/ 39025:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  executeGatewayCommand: () => (/* binding */ executeGatewayCommand)
});

// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(78474);
// EXTERNAL MODULE: ./build/js/common/errors.js
var errors = __webpack_require__(97015);
// EXTERNAL MODULE: ./build/js/common/process.js
var process = __webpack_require__(52399);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:http"
var external_node_http_ = __webpack_require__(37067);
// EXTERNAL MODULE: external "node:net"
var external_node_net_ = __webpack_require__(77030);
// EXTERNAL MODULE: ./build/js/services/alipay/account.js
var alipay_account = __webpack_require__(22617);
// EXTERNAL MODULE: ./build/js/services/alipay/instance.js + 57 modules
var alipay_instance = __webpack_require__(2119);
// EXTERNAL MODULE: ./build/js/services/alipay/sandbox-keys.js
var sandbox_keys = __webpack_require__(43746);
;// CONCATENATED MODULE: ./build/js/services/alipay/standalone.js







const LOOPBACK_HOST = '127.0.0.1';
const CONTROLS_PATH_PREFIX = /^\/controls(?=$|[/?])/;
/**
 * Serves one simulator instance on loopback, with its control API under `/controls`.
 *
 * @param options.port The port to listen on, or 0 for any free port.
 * @param options.keysFile Receives the account's keys and certificates, and is readable only by its owner.
 * @throws If the port is in use or the file cannot be written.
 */
async function serveGateway({ port, keysFile }) {
    const account = await (0,alipay_account/* createAlipayAccount */.I)();
    const server = (0,external_node_http_.createServer)().listen(port, LOOPBACK_HOST);
    await (0,external_node_events_.once)(server, 'listening');
    // An origin omits port 80, as Alipay's Python SDK requires.
    const url = new URL(`http://${LOOPBACK_HOST}:${server.address().port}`).origin;
    const instance = (0,alipay_instance.startAlipayInstance)(account, { url, connect: (targetPort) => (0,external_node_net_.connect)(targetPort, LOOPBACK_HOST) });
    server.on('request', (request, response) => {
        if (!request.url || !CONTROLS_PATH_PREFIX.test(request.url))
            return instance.api(request, response);
        request.url = request.url.replace(CONTROLS_PATH_PREFIX, '');
        instance.controls(request, response);
    });
    const close = () => new Promise((resolve) => {
        instance.close();
        server.close(() => resolve()).closeAllConnections();
    });
    const keys = {
        ...(0,sandbox_keys/* createAlipaySandboxKeys */.O)(instance.env),
        app_cert: account.certificates.app.pem,
        alipay_public_cert: account.certificates.alipay.pem,
        alipay_root_cert: account.certificates.root.pem,
    };
    try {
        await writePrivateFile(keysFile, `${JSON.stringify(keys, null, 2)}\n`);
    }
    catch (error) {
        await close();
        throw error;
    }
    return { url, controlsUrl: `${url}/controls`, close };
}
async function writePrivateFile(path, text) {
    await using file = await (0,promises_.open)(path, 'w', 0o600);
    // The mode argument of `open` does not apply to an existing file.
    await file.chmod(0o600);
    await file.writeFile(text);
}

// EXTERNAL MODULE: ./build/js/cli/exit-codes.js
var exit_codes = __webpack_require__(92504);
// EXTERNAL MODULE: ./build/js/cli/output.js
var output = __webpack_require__(70330);
;// CONCATENATED MODULE: ./build/js/cli/commands/gateway.js






const MAX_PORT = 65535;
/** Serves the Alipay simulator until the process is interrupted. */
async function executeGatewayCommand({ port, keys: keysFile }) {
    if (!/^\d+$/.test(port) || Number(port) > MAX_PORT) {
        throw new errors/* InputError */.dz(`--port must be a number from 0 to ${MAX_PORT}, but it is "${port}".`);
    }
    const interrupted = (0,external_node_events_.once)((0,process/* installInterruptHandlers */.cE)(), 'abort');
    const gateway = await serveGateway({ port: Number(port), keysFile }).catch((error) => {
        throw new errors/* InputError */.dz(`Cannot serve the gateway: ${(0,errors/* getErrorMessage */.u1)(error)}`, { cause: error });
    });
    (0,output/* printLine */.w)(`Gateway: ${gateway.url}\nControls: ${gateway.controlsUrl}\nKeys: ${keysFile}`);
    await interrupted;
    await gateway.close();
    return exit_codes/* EXIT_CODES */.a.ok;
}


/***/ }),

/***/ 70330:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ printResult),
/* harmony export */   w: () => (/* binding */ printLine)
/* harmony export */ });
/** Writes `text` and a line break to standard output. */
function printLine(text) {
    process.stdout.write(`${text}\n`);
}
/** Prints a command's result: as JSON if `format` is `json`, and otherwise as the text that `renderText` returns. */
function printResult(format, value, renderText) {
    printLine(format === 'json' ? JSON.stringify(value, null, 2) : renderText(value));
}


/***/ }),

/***/ 78810:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ tryParseJson),
/* harmony export */   G: () => (/* binding */ isObject)
/* harmony export */ });
/** Whether `value` is an object, and neither an array nor null. */
function isObject(value) {
    return typeof value === 'object' && value !== null && !Array.isArray(value);
}
/** `JSON.parse` accepts any depth, but recursive code that traverses the result would overflow the stack. */
const MAX_DEPTH = 200;
function isWithinDepth(value, maxDepth) {
    if (typeof value !== 'object' || value === null)
        return true;
    return maxDepth > 0 && Object.values(value).every((child) => isWithinDepth(child, maxDepth - 1));
}
/** Parses untrusted `text`. Returns undefined if it is not valid JSON or is nested deeper than `MAX_DEPTH`. */
function tryParseJson(text) {
    try {
        const value = JSON.parse(text);
        return isWithinDepth(value, MAX_DEPTH) ? value : undefined;
    }
    catch {
        return undefined;
    }
}


/***/ }),

/***/ 22617:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ createAlipayAccount),
/* harmony export */   j: () => (/* binding */ exportKeyAsBase64)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(57975);
/* harmony import */ var _ids_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(86100);



const createKeyPair = () => (0,node_util__WEBPACK_IMPORTED_MODULE_1__.promisify)(node_crypto__WEBPACK_IMPORTED_MODULE_0__.generateKeyPair)('rsa', { modulusLength: 2048 });
/** Accounts share one authority, whose private key never leaves the process and signs nothing but certificates. */
let sharedAuthority;
async function loadCertificateAuthority() {
    // Every command loads this module, but few need the ASN.1 library.
    const [keys, { createCertificateAuthority }] = await Promise.all([
        createKeyPair(),
        Promise.all(/* import() */[__webpack_require__.e(1462), __webpack_require__.e(7903)]).then(__webpack_require__.bind(__webpack_require__, 37903)),
    ]);
    return createCertificateAuthority(keys);
}
/** Creates an account with random ids, two new RSA key pairs and their certificates. */
async function createAlipayAccount() {
    sharedAuthority ??= loadCertificateAuthority();
    const [merchantKeys, alipayKeys, authority] = await Promise.all([createKeyPair(), createKeyPair(), sharedAuthority]);
    const sellerId = `2088${(0,_ids_js__WEBPACK_IMPORTED_MODULE_2__/* .generateDigits */ .SO)(12)}`;
    return {
        appId: `9021${(0,_ids_js__WEBPACK_IMPORTED_MODULE_2__/* .generateDigits */ .SO)(12)}`,
        sellerId,
        sellerEmail: `seller${(0,_ids_js__WEBPACK_IMPORTED_MODULE_2__/* .generateDigits */ .SO)(6)}@example.com`,
        buyerId: `2088${(0,_ids_js__WEBPACK_IMPORTED_MODULE_2__/* .generateDigits */ .SO)(12)}`,
        buyerLogonId: 'buy***@example.com',
        merchantKeys,
        alipayKeys,
        certificates: {
            app: authority.issueCertificate({ commonName: sellerId, keys: merchantKeys }),
            alipay: authority.issueCertificate({ commonName: `Gateway ${sellerId}`, keys: alipayKeys }),
            root: authority.rootBundle,
        },
    };
}
/** Returns the DER encoding of `key` in base64, without a PEM header, which is the format of Alipay's SDKs. */
function exportKeyAsBase64(key, type) {
    return key.export({ type, format: 'der' }).toString('base64');
}


/***/ }),

/***/ 86100:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Rr: () => (/* binding */ generateDatedId),
/* harmony export */   SO: () => (/* binding */ generateDigits),
/* harmony export */   qm: () => (/* binding */ generateQrCode)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var _time_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(11717);


function generateDigits(digitCount) {
    return Array.from({ length: digitCount }, () => (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomInt)(10)).join('');
}
/** Returns `length` digits that start with the date, like Alipay's trade and notification numbers. */
function generateDatedId(now, length) {
    return (0,_time_js__WEBPACK_IMPORTED_MODULE_1__/* .formatBeijingDate */ .YN)(now).replaceAll('-', '') + generateDigits(length - 8);
}
function generateQrCode() {
    return `https://qr.alipay.com/bax${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomBytes)(10).toString('hex')}`;
}


/***/ }),

/***/ 43746:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ createAlipaySandboxKeys)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var _account_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(22617);
/* harmony import */ var _ids_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(86100);



/**
 * Converts the account of a simulator instance to the format of a key file for Alipay's own sandbox environment.
 *
 * @param env The environment variables of the instance.
 */
function createAlipaySandboxKeys(env) {
    const { ALIPAY_APP_ID: appId, ALIPAY_PRIVATE_KEY: pkcs8 = '' } = env;
    const privateKey = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createPrivateKey)({ key: pkcs8, encoding: 'base64', format: 'der', type: 'pkcs8' });
    return {
        app_id: appId,
        seller_id: env.ALIPAY_SELLER_ID,
        gateway: env.ALIPAY_GATEWAY,
        sign_type: 'RSA2',
        merchant_private_key_pkcs8: pkcs8,
        merchant_private_key_pkcs1: (0,_account_js__WEBPACK_IMPORTED_MODULE_1__/* .exportKeyAsBase64 */ .j)(privateKey, 'pkcs1'),
        alipay_public_key: env.ALIPAY_PUBLIC_KEY,
        sandbox_buyer: {
            account: 'buyer@example.com',
            user_id: `2088${(0,_ids_js__WEBPACK_IMPORTED_MODULE_2__/* .generateDigits */ .SO)(12)}`,
            login_password: (0,_ids_js__WEBPACK_IMPORTED_MODULE_2__/* .generateDigits */ .SO)(6),
            pay_password: (0,_ids_js__WEBPACK_IMPORTED_MODULE_2__/* .generateDigits */ .SO)(6),
        },
        miniapp_app_id: appId,
        op_app_id: appId,
    };
}


/***/ }),

/***/ 11717:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Df: () => (/* binding */ formatBeijingTime),
/* harmony export */   Dm: () => (/* binding */ parseBeijingTime),
/* harmony export */   KZ: () => (/* binding */ formatIsoTime),
/* harmony export */   WD: () => (/* binding */ formatOptionalIsoTime),
/* harmony export */   YN: () => (/* binding */ formatBeijingDate),
/* harmony export */   aS: () => (/* binding */ getNextBeijingMidnight),
/* harmony export */   iQ: () => (/* binding */ HOUR_MS),
/* harmony export */   kg: () => (/* binding */ MINUTE_MS),
/* harmony export */   sO: () => (/* binding */ DAY_MS)
/* harmony export */ });
const MINUTE_MS = 60_000;
const HOUR_MS = 60 * MINUTE_MS;
const DAY_MS = 24 * HOUR_MS;
// All times in Alipay's protocol are Beijing time, which has no daylight saving.
const BEIJING_OFFSET_MS = 8 * HOUR_MS;
function formatIsoTime(epochMs) {
    return new Date(epochMs).toISOString();
}
function formatOptionalIsoTime(epochMs) {
    return epochMs === undefined ? undefined : formatIsoTime(epochMs);
}
/** Formats a time as `yyyy-MM-dd` in Beijing. */
function formatBeijingDate(epochMs) {
    return formatBeijingTime(epochMs).slice(0, 10);
}
/** Formats a time as `yyyy-MM-dd HH:mm:ss` in Beijing. */
function formatBeijingTime(epochMs) {
    return formatIsoTime(epochMs + BEIJING_OFFSET_MS)
        .slice(0, 19)
        .replace('T', ' ');
}
/** Parses `yyyy-MM-dd HH:mm:ss` in Beijing to epoch milliseconds. Returns undefined if it is invalid. */
function parseBeijingTime(text) {
    const epochMs = Date.parse(`${text.replace(' ', 'T')}+08:00`);
    // The round trip rejects dates that Date.parse accepts, such as 30 February.
    return !Number.isNaN(epochMs) && formatBeijingTime(epochMs) === text ? epochMs : undefined;
}
function getNextBeijingMidnight(epochMs) {
    return (Math.floor((epochMs + BEIJING_OFFSET_MS) / DAY_MS) + 1) * DAY_MS - BEIJING_OFFSET_MS;
}


/***/ })

};
