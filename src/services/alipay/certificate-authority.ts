import { generateKeyPairSync } from 'node:crypto';
import { type Certificate, type CertificateParty, issueCertificate } from './x509.ts';

export interface CertificateAuthority {
  /** The root certificates in one file, and the value of `alipay_root_cert_sn`. */
  rootBundle: Certificate;
  issueCertificate(subject: CertificateParty): Certificate;
}

/**
 * Creates an authority that signs with `rsaKeys`. Like Alipay's, its root file has several certificates, of which only
 * those with an RSA signature count towards the SN.
 */
export function createCertificateAuthority(rsaKeys: CertificateParty['keys']): CertificateAuthority {
  const issuer = { commonName: 'Root R1', keys: rsaKeys };
  const ecRoot = issueCertificate({ commonName: 'Root E1', keys: generateKeyPairSync('ec', { namedCurve: 'P-256' }) });
  const rsaRoots = [issuer, { ...issuer, commonName: 'Root R2' }].map((party) => issueCertificate(party));
  return {
    rootBundle: {
      pem: [ecRoot, ...rsaRoots].map(({ pem }) => pem).join(''),
      sn: rsaRoots.map(({ sn }) => sn).join('_'),
    },
    issueCertificate: (subject) => issueCertificate(subject, issuer),
  };
}
