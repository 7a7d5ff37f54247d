import type { Variables } from '../../launcher/children'
import { send } from './calls'

/** Returns the header that makes a request the owner's. */
export async function signIn(url: string, { OWNER_EMAIL, OWNER_PASSWORD }: Variables) {
  const login = await send(url, {
    method: 'POST',
    path: '/api/users/login',
    headers: { 'Content-Type': 'application/json' },
    body: JSON.stringify({ email: OWNER_EMAIL, password: OWNER_PASSWORD }),
  })
  return { Authorization: `JWT ${JSON.parse(String(login)).token}` }
}
