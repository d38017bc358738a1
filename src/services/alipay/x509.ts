import { createHash, type KeyObject, randomBytes, sign, X509Certificate } from 'node:crypto';
import { AsnConvert, OctetString } from '@peculiar/asn1-schema';
import * as x509 from '@peculiar/asn1-x509';
import { DAY_MS } from './time.ts';

const ORGANIZATION = 'Simulated Alipay';
const VALIDITY_MS = 3650 * DAY_MS;
const OID_BY_ATTRIBUTE = { O: '2.5.4.10', CN: '2.5.4.3' };
const SHA256_WITH_RSA = { algorithm: '1.2.840.113549.1.1.11', parameters: null };
const ECDSA_WITH_SHA256 = { algorithm: '1.2.840.10045.4.3.2' };

/** The subject or the issuer of a certificate. */
export interface CertificateParty {
  commonName: string;
  keys: { publicKey: KeyObject; privateKey: KeyObject };
}

export interface Certificate {
  pem: string;
  /** The id that Alipay calls the SN: the MD5 digest of the issuer's RFC 2253 name and the decimal serial number. */
  sn: string;
}

/** Issues a certificate for the public key of `subject`. Without `issuer`, it is a self-signed root certificate. */
export function issueCertificate(subject: CertificateParty, issuer = subject): Certificate {
  // The first byte makes the integer positive, with no leading zero.
  const serialNumber = Uint8Array.of(0x20, ...randomBytes(15));
  const { privateKey } = issuer.keys;
  const signatureAlgorithm = new x509.AlgorithmIdentifier(
    privateKey.asymmetricKeyType === 'rsa' ? SHA256_WITH_RSA : ECDSA_WITH_SHA256,
  );
  const basicConstraints = AsnConvert.serialize(new x509.BasicConstraints({ cA: issuer === subject }));
  const tbsCertificate = new x509.TBSCertificate({
    version: x509.Version.v3,
    serialNumber: serialNumber.buffer,
    signature: signatureAlgorithm,
    issuer: createName(issuer),
    validity: new x509.Validity({
      notBefore: new Date(Date.now() - DAY_MS),
      notAfter: new Date(Date.now() + VALIDITY_MS),
    }),
    subject: createName(subject),
    subjectPublicKeyInfo: AsnConvert.parse(
      subject.keys.publicKey.export({ type: 'spki', format: 'der' }),
      x509.SubjectPublicKeyInfo,
    ),
    extensions: new x509.Extensions([
      new x509.Extension({
        extnID: x509.id_ce_basicConstraints,
        critical: true,
        extnValue: new OctetString(basicConstraints),
      }),
    ]),
  });
  const signatureValue = Uint8Array.from(
    sign('sha256', Buffer.from(AsnConvert.serialize(tbsCertificate)), privateKey),
  ).buffer;
  const der = AsnConvert.serialize(new x509.Certificate({ tbsCertificate, signatureAlgorithm, signatureValue }));
  const decimalSerialNumber = BigInt(`0x${Buffer.from(serialNumber).toString('hex')}`);
  return {
    pem: new X509Certificate(Buffer.from(der)).toString(),
    sn: createHash('md5').update(`CN=${issuer.commonName},O=${ORGANIZATION}${decimalSerialNumber}`).digest('hex'),
  };
}

function createName({ commonName }: CertificateParty): x509.Name {
  const createComponent = (type: string, printableString: string) =>
    new x509.RelativeDistinguishedName([
      new x509.AttributeTypeAndValue({ type, value: new x509.AttributeValue({ printableString }) }),
    ]);
  return new x509.Name([
    createComponent(OID_BY_ATTRIBUTE.O, ORGANIZATION),
    createComponent(OID_BY_ATTRIBUTE.CN, commonName),
  ]);
}
