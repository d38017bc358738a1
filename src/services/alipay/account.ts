import { generateKeyPair, type KeyObject } from 'node:crypto';
import { promisify } from 'node:util';
import type { CertificateAuthority } from './certificate-authority.ts';
import { generateDigits } from './ids.ts';
import type { Certificate } from './x509.ts';

/** The identities and RSA key pairs of one merchant, its buyer and the simulated Alipay. */
export interface AlipayAccount {
  appId: string;
  sellerId: string;
  sellerEmail: string;
  buyerId: string;
  /** The buyer's login, masked in the way that Alipay shows it to a merchant. */
  buyerLogonId: string;
  merchantKeys: { publicKey: KeyObject; privateKey: KeyObject };
  alipayKeys: { publicKey: KeyObject; privateKey: KeyObject };
  /** The certificates of the two public keys, and the root certificates that they chain to. */
  certificates: Record<'app' | 'alipay' | 'root', Certificate>;
}

const createKeyPair = () => promisify(generateKeyPair)('rsa', { modulusLength: 2048 });

/** Accounts share one authority, whose private key never leaves the process and signs nothing but certificates. */
let sharedAuthority: Promise<CertificateAuthority> | undefined;

async function loadCertificateAuthority(): Promise<CertificateAuthority> {
  // Every command loads this module, but few need the ASN.1 library.
  const [keys, { createCertificateAuthority }] = await Promise.all([
    createKeyPair(),
    import('./certificate-authority.ts'),
  ]);
  return createCertificateAuthority(keys);
}

/** Creates an account with random ids, two new RSA key pairs and their certificates. */
export async function createAlipayAccount(): Promise<AlipayAccount> {
  sharedAuthority ??= loadCertificateAuthority();
  const [merchantKeys, alipayKeys, authority] = await Promise.all([createKeyPair(), createKeyPair(), sharedAuthority]);
  const sellerId = `2088${generateDigits(12)}`;
  return {
    appId: `9021${generateDigits(12)}`,
    sellerId,
    sellerEmail: `seller${generateDigits(6)}@example.com`,
    buyerId: `2088${generateDigits(12)}`,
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
export function exportKeyAsBase64(key: KeyObject, type: 'pkcs1' | 'pkcs8' | 'spki'): string {
  return key.export({ type, format: 'der' }).toString('base64');
}
