import type { PayloadRequest } from 'payload'
import type { NotedDeed, Replaced } from '@/features/platform/backup/replaced-data'
import type { Restore } from '@/features/platform/backup/restore-hold'
import { KEY_PURPOSE } from '@/features/platform/users/check-code'
import { replaceAllAccounts } from '@/features/platform/users/store'
import { unseal } from '@/lib/base/seal'
import { withAnd } from '@/lib/base/words'
import { hasRole } from '@/lib/cms/access'
import { modelOf, type Stored } from '@/lib/db/model'
import { inSession } from '@/lib/db/transaction'

type Account = Stored<'users'>

const factorOf = (account: Account) => account.secondFactor?.key

/** The archive cannot know which of its sessions and password links have ended. */
const signedOut = (account: Account) => ({ ...account, sessions: [], resetPasswordToken: null })

type Known = { req: PayloadRequest; restore: Restore; deeds: NotedDeed[] }

/** That the replaced data has no factor proves nothing: it may be older, or have lost its secret. */
function laterFactor(archived: Account, noted: Account, { req, restore, deeds }: Known) {
  if (restore.withoutSecret) return undefined
  if (unseal(req.payload, KEY_PURPOSE, factorOf(noted))) return noted.secondFactor
  const wasCleared = deeds.some(
    ({ code, record, createdAt }) =>
      code === 'second-factor-cleared' &&
      record === String(noted._id) &&
      createdAt >= restore.since,
  )
  return wasCleared ? undefined : archived.secondFactor
}

/** The account with its later way of signing in, and the lower of its two roles. */
function merged(archived: Account, noted: Account | undefined, known: Known): Account {
  if (!noted) return signedOut(archived)
  const isLater = noted.updatedAt >= archived.updatedAt
  // `npm run reset-password` may have touched the restored account before this runs.
  const isLowered =
    (isLater || noted.updatedAt >= known.restore.since) && !hasRole(noted, archived.role)
  const role = isLowered ? noted.role : archived.role
  if (!isLater) return { ...signedOut(archived), role }
  return { ...noted, role, secondFactor: laterFactor(archived, noted, known) }
}

function changesTo(archived: Account, account: Account) {
  const changes = [
    account.role !== archived.role && `the role ${account.role}`,
    account.email !== archived.email && `the address ${account.email}`,
    account.hash !== archived.hash && 'the later password',
    factorOf(account) !== factorOf(archived) &&
      (factorOf(account) ? 'the later second factor' : 'no second factor'),
  ].filter((change) => change !== false)
  return changes.length ? [`${archived.email} has ${withAnd(changes)}.`] : []
}

/** Gives a sentence for each account that differs from the archive's. Call it in a transaction. */
export async function carryAccounts(req: PayloadRequest, replaced: Replaced, restore: Restore) {
  const known = { req, restore, deeds: await replaced<NotedDeed>('audit-logs') }
  const deleted = known.deeds
    .filter(({ code }) => code === 'users-deleted')
    .map(({ record }) => record)
  const stays = ({ _id }: Account) => !deleted.includes(String(_id))
  const noted = (await replaced<Account>('users')).filter(stays)

  const archive = await modelOf(req.payload, 'users')
    .collection.find({}, await inSession(req))
    .toArray()
  const staying = archive.filter(stays)
  const said = archive
    .filter((account) => !stays(account))
    .map(({ email }) => `The account of ${email} stays deleted.`)
  let accounts: Account[] = []
  for (const archived of staying) {
    const account = merged(
      archived,
      noted.find(({ _id }) => _id.equals(archived._id)),
      known,
    )
    const isTaken = staying.some((other) => other !== archived && other.email === account.email)
    if (isTaken) account.email = archived.email
    accounts.push(account)
    said.push(...changesTo(archived, account))
  }

  // The site has changed hands since the backup, and must not be left without an owner.
  if (!accounts.some(({ role }) => role === 'owner'))
    for (const owner of noted.filter(({ role }) => role === 'owner')) {
      accounts = accounts.filter(
        ({ _id, email }) => !_id.equals(owner._id) && email !== owner.email,
      )
      accounts.push(merged(owner, owner, known))
      said.push(`${owner.email} stays an owner, since none of the archive’s is left.`)
    }

  await replaceAllAccounts(req, accounts)
  return said
}
