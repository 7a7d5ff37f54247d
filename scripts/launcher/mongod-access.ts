import path from 'node:path'
import { type MongoClient, withClient } from './mongo-client'

export const SITE_USER = 'concrete-trails'
const AUTHENTICATION_FAILED = 18

/** Holds the site's password, which is also the key file that a replica set with passwords needs. */
export const passwordFile = (dataDir: string) => path.join(dataDir, 'mongod.password')

/**
 * Signs in as the set's own members do, with the key that the server was started with. That needs
 * nothing in the data, so new data, a copy and a lost password all start alike, and never open.
 */
export const asServer = (password: string) => ({
  auth: { username: '__system', password },
  authSource: 'local',
  directConnection: true,
})

export const isRefusal = (error: unknown) =>
  (error as { code?: number }).code === AUTHENTICATION_FAILED

/** Whether the site's user exists on the server at `host`, with this password. */
export function takesPassword(host: string, password: string) {
  const options = { auth: { username: SITE_USER, password }, directConnection: true }
  return withClient(`mongodb://${host}`, options, async () => true).catch((error: unknown) => {
    if (isRefusal(error)) return false
    throw error
  })
}

async function usersOf(client: MongoClient) {
  const { users } = await client.db('admin').command({ usersInfo: { forAllDBs: true } })
  return users as { user: string; db: string }[]
}

/**
 * Makes the site's user the only one: while the data had no password, anyone on the machine could
 * add a user to it. Ours is made last, so that a run which is cut short is repeated in full.
 */
export async function replaceUsers(client: MongoClient, password: string) {
  for (let users; (users = await usersOf(client)).length;)
    for (const { user, db } of users) await client.db(db).command({ dropUser: user })
  await client.db('admin').command({ createUser: SITE_USER, pwd: password, roles: ['root'] })
}
