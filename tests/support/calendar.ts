import { unique, uniqueEmail } from './api'
import { call, shop } from './shop'

/** A new account with a calendar address. */
export async function subscribedUser(role: 'staff' | 'owner' = 'staff') {
  const login = { email: uniqueEmail(), password: unique('a long password') }
  const { id } = await shop.payload.create({ collection: 'users', data: { ...login, role } })
  const { token } = (await call('POST', '/users/login', login)).json
  const asThem = (method: string, path: string, body = undefined) =>
    call(method, path, body, { Authorization: `JWT ${token}` })
  async function newAddress() {
    const { url } = (await asThem('POST', '/calendar/address')).json
    return url.slice(url.indexOf('/calendar')) as string
  }
  return { id, asThem, newAddress, address: await newAddress() }
}

export const works = async (address: string) => (await call('GET', address)).status === 200
