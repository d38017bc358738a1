export const id = 903;
export const ids = [903];
export const modules = {

/***/ 37903:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  createCertificateAuthority: () => (/* binding */ createCertificateAuthority)
});

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: ./node_modules/@peculiar/asn1-schema/build/convert.js + 3 modules
var convert = __webpack_require__(21937);
// EXTERNAL MODULE: ./node_modules/@peculiar/asn1-schema/build/types/octet_string.js
var octet_string = __webpack_require__(42590);
// EXTERNAL MODULE: ./node_modules/@peculiar/asn1-x509/build/algorithm_identifier.js
var algorithm_identifier = __webpack_require__(46361);
// EXTERNAL MODULE: ./node_modules/@peculiar/asn1-x509/build/extensions/basic_constraints.js + 1 modules
var basic_constraints = __webpack_require__(98592);
// EXTERNAL MODULE: ./node_modules/@peculiar/asn1-x509/build/tbs_certificate.js
var tbs_certificate = __webpack_require__(79129);
// EXTERNAL MODULE: ./node_modules/@peculiar/asn1-x509/build/types.js
var types = __webpack_require__(40983);
// EXTERNAL MODULE: ./node_modules/@peculiar/asn1-x509/build/validity.js + 1 modules
var validity = __webpack_require__(88286);
// EXTERNAL MODULE: ./node_modules/@peculiar/asn1-x509/build/subject_public_key_info.js
var subject_public_key_info = __webpack_require__(92647);
// EXTERNAL MODULE: ./node_modules/@peculiar/asn1-x509/build/extension.js
var extension = __webpack_require__(31659);
// EXTERNAL MODULE: ./node_modules/@peculiar/asn1-x509/build/certificate.js
var certificate = __webpack_require__(61565);
// EXTERNAL MODULE: ./node_modules/@peculiar/asn1-x509/build/name.js
var build_name = __webpack_require__(96727);
// EXTERNAL MODULE: ./build/js/services/alipay/time.js
var time = __webpack_require__(11717);
;// CONCATENATED MODULE: ./build/js/services/alipay/x509.js




const ORGANIZATION = 'Simulated Alipay';
const VALIDITY_MS = 3650 * time/* DAY_MS */.sO;
const OID_BY_ATTRIBUTE = { O: '2.5.4.10', CN: '2.5.4.3' };
const SHA256_WITH_RSA = { algorithm: '1.2.840.113549.1.1.11', parameters: null };
const ECDSA_WITH_SHA256 = { algorithm: '1.2.840.10045.4.3.2' };
/** Issues a certificate for the public key of `subject`. Without `issuer`, it is a self-signed root certificate. */
function issueCertificate(subject, issuer = subject) {
    // The first byte makes the integer positive, with no leading zero.
    const serialNumber = Uint8Array.of(0x20, ...(0,external_node_crypto_.randomBytes)(15));
    const { privateKey } = issuer.keys;
    const signatureAlgorithm = new algorithm_identifier/* AlgorithmIdentifier */.N(privateKey.asymmetricKeyType === 'rsa' ? SHA256_WITH_RSA : ECDSA_WITH_SHA256);
    const basicConstraints = convert/* AsnConvert */.I.serialize(new basic_constraints/* BasicConstraints */.N({ cA: issuer === subject }));
    const tbsCertificate = new tbs_certificate/* TBSCertificate */.z({
        version: types/* Version */.R.v3,
        serialNumber: serialNumber.buffer,
        signature: signatureAlgorithm,
        issuer: createName(issuer),
        validity: new validity/* Validity */.X({
            notBefore: new Date(Date.now() - time/* DAY_MS */.sO),
            notAfter: new Date(Date.now() + VALIDITY_MS),
        }),
        subject: createName(subject),
        subjectPublicKeyInfo: convert/* AsnConvert */.I.parse(subject.keys.publicKey.export({ type: 'spki', format: 'der' }), subject_public_key_info/* SubjectPublicKeyInfo */.l),
        extensions: new extension/* Extensions */.F([
            new extension/* Extension */.Y({
                extnID: basic_constraints/* id_ce_basicConstraints */.e,
                critical: true,
                extnValue: new octet_string/* OctetString */.l(basicConstraints),
            }),
        ]),
    });
    const signatureValue = Uint8Array.from((0,external_node_crypto_.sign)('sha256', Buffer.from(convert/* AsnConvert */.I.serialize(tbsCertificate)), privateKey)).buffer;
    const der = convert/* AsnConvert */.I.serialize(new certificate/* Certificate */.u({ tbsCertificate, signatureAlgorithm, signatureValue }));
    const decimalSerialNumber = BigInt(`0x${Buffer.from(serialNumber).toString('hex')}`);
    return {
        pem: new external_node_crypto_.X509Certificate(Buffer.from(der)).toString(),
        sn: (0,external_node_crypto_.createHash)('md5').update(`CN=${issuer.commonName},O=${ORGANIZATION}${decimalSerialNumber}`).digest('hex'),
    };
}
function createName({ commonName }) {
    const createComponent = (type, printableString) => new build_name/* RelativeDistinguishedName */.W_([
        new build_name/* AttributeTypeAndValue */.Tj({ type, value: new build_name/* AttributeValue */.eK({ printableString }) }),
    ]);
    return new build_name/* Name */.SX([
        createComponent(OID_BY_ATTRIBUTE.O, ORGANIZATION),
        createComponent(OID_BY_ATTRIBUTE.CN, commonName),
    ]);
}

;// CONCATENATED MODULE: ./build/js/services/alipay/certificate-authority.js


/**
 * Creates an authority that signs with `rsaKeys`. Like Alipay's, its root file has several certificates, of which only
 * those with an RSA signature count towards the SN.
 */
function createCertificateAuthority(rsaKeys) {
    const issuer = { commonName: 'Root R1', keys: rsaKeys };
    const ecRoot = issueCertificate({ commonName: 'Root E1', keys: (0,external_node_crypto_.generateKeyPairSync)('ec', { namedCurve: 'P-256' }) });
    const rsaRoots = [issuer, { ...issuer, commonName: 'Root R2' }].map((party) => issueCertificate(party));
    return {
        rootBundle: {
            pem: [ecRoot, ...rsaRoots].map(({ pem }) => pem).join(''),
            sn: rsaRoots.map(({ sn }) => sn).join('_'),
        },
        issueCertificate: (subject) => issueCertificate(subject, issuer),
    };
}


/***/ })

};
