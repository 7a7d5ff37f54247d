import path from 'node:path'
import { type MongoClient, withClient } from './mongo-client'

export const SITE_USER = 'concrete-trails'
const AUTHENTICATION_FAILED = 18

/**
 * This file holds the site's database password. It is also the key file that a replica set with
 * authentication needs.
 */
export const passwordFile = (dataDir: string) => path.join(dataDir, 'mongod.password')

/**
 * Signs in as a member of the replica set does, with the server's key file. That needs no user in
 * the database. So new data, copied data and data whose password was lost all start the same way,
 * and always with authentication on.
 */
export const asServer = (password: string) => ({
  auth: { username: '__system', password },
  authSource: 'local',
  directConnection: true,
})

export const isRefusal = (error: unknown) =>
  (error as { code?: number }).code === AUTHENTICATION_FAILED

/** Whether the site's user exists on the server at `host`, with this password. */
export function acceptsPassword(host: string, password: string) {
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
 * Drops every user and creates the site's user. While the database had no password, anyone on the
 * machine could have added a user. The site's user is created last, so that an interrupted run is
 * repeated in full.
 */
export async function replaceUsers(client: MongoClient, password: string) {
  for (let users; (users = await usersOf(client)).length;)
    for (const { user, db } of users) await client.db(db).command({ dropUser: user })
  await client.db('admin').command({ createUser: SITE_USER, pwd: password, roles: ['root'] })
}
