/** The fixed first bytes of an RSA private key in base64, PKCS#8 or PKCS#1, and the rest of one PEM line. */
const PRIVATE_KEY_PATTERN = /MII[\w+/]{3}IBA(?:DANBgkqhkiG9w0BAQEF|AK[BC])[\w+/]{36}/;

export const hasPrivateKey = (text: string) => PRIVATE_KEY_PATTERN.test(text);
