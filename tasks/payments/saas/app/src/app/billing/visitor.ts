import { cookies } from 'next/headers';
import { accountOf, sessionCookie } from '@/accounts/sessions';

export async function signedInAccount() {
  return accountOf((await cookies()).get(sessionCookie)?.value);
}
