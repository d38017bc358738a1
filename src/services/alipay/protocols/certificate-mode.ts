import type { AlipayAccount } from '../account.ts';
import { createErrorResponse, type ResponseFields } from '../response.ts';

interface CertificateMode {
  /** The SN of Alipay's certificate, which the response contains only if the request uses certificate mode. */
  alipayCertSn?: string;
  rejection?: ResponseFields;
}

/** Validates the certificate SNs of a request. One that has neither SN uses public key mode. */
export function parseCertificateMode(
  { certificates }: AlipayAccount,
  { appCertSn, rootCertSn }: { appCertSn: string | undefined; rootCertSn: string | undefined },
): CertificateMode {
  if (!appCertSn && !rootCertSn) return {};
  const alipayCertSn = certificates.alipay.sn;
  const rejectRequest = (subCode: string, message: string) => ({
    alipayCertSn,
    rejection: createErrorResponse('40002', subCode, message),
  });
  if (!appCertSn) return rejectRequest('isv.missing-app-cert-sn', 'app_cert_sn is missing');
  if (!rootCertSn) return rejectRequest('isv.missing-alipay-root-cert-sn', 'alipay_root_cert_sn is missing');
  if (appCertSn !== certificates.app.sn)
    return rejectRequest('isv.app-cert-not-exist', "app_cert_sn is not the SN of the application's certificate");
  if (rootCertSn !== certificates.root.sn) {
    return rejectRequest(
      'isv.invalid-alipay-root-cert-sn',
      'alipay_root_cert_sn must be the SNs of the RSA root certificates, joined with _',
    );
  }
  return { alipayCertSn };
}
