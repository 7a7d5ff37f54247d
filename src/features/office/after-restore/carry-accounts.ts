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

/** Clears sessions and password links, because they may have been revoked since the backup. */
const signedOut = (account: Account) => ({ ...account, sessions: [], resetPasswordToken: null })

/** Either side may be the one in which the address was revoked, so both must have it. */
const calendarKeyOf = (archived: Account, latest?: Account) =>
  archived.calendarKey === latest?.calendarKey ? archived.calendarKey : undefined

type MergeContext = { req: PayloadRequest; restore: Restore; deeds: NotedDeed[] }

/**
 * Chooses which second factor to keep. The replaced data may lack a usable one only because it is
 * older or its secret was lost, so that alone does not remove the archive's.
 */
function laterFactor(archived: Account, latest: Account, { req, restore, deeds }: MergeContext) {
  if (restore.withoutSecret) return undefined
  if (unseal(req.payload, KEY_PURPOSE, factorOf(latest))) return latest.secondFactor
  const wasCleared = deeds.some(
    ({ code, record, createdAt }) =>
      code === 'second-factor-cleared' &&
      record === String(latest._id) &&
      createdAt >= restore.since,
  )
  return wasCleared ? undefined : archived.secondFactor
}

/** The account with the newer of its two sets of credentials, and the lower of its two roles. */
function mergeAccount(
  archived: Account,
  latest: Account | undefined,
  context: MergeContext,
): Account {
  if (!latest) return signedOut(archived)
  const isLater = latest.updatedAt >= archived.updatedAt
  // `npm run reset-password` may have touched the restored account before this runs.
  const isLowered =
    (isLater || latest.updatedAt >= context.restore.since) && !hasRole(latest, archived.role)
  const role = isLowered ? latest.role : archived.role
  if (!isLater) return { ...signedOut(archived), role }
  return { ...latest, role, secondFactor: laterFactor(archived, latest, context) }
}

function describeChanges(archived: Account, account: Account) {
  const changes = [
    account.role !== archived.role && `the role ${account.role}`,
    account.email !== archived.email && `the address ${account.email}`,
    account.hash !== archived.hash && 'the later password',
    factorOf(account) !== factorOf(archived) &&
      (factorOf(account) ? 'the later second factor' : 'no second factor'),
  ].filter((change) => change !== false)
  return changes.length ? [`${archived.email} has ${withAnd(changes)}.`] : []
}

/**
 * Returns a sentence for each account that differs from the archive's. Call it in a transaction.
 */
export async function carryAccounts(req: PayloadRequest, replaced: Replaced, restore: Restore) {
  const context = { req, restore, deeds: await replaced<NotedDeed>('audit-logs') }
  const deleted = context.deeds
    .filter(({ code }) => code === 'users-deleted')
    .map(({ record }) => record)
  const stays = ({ _id }: Account) => !deleted.includes(String(_id))
  const latest = (await replaced<Account>('users')).filter(stays)

  const archive = await modelOf(req.payload, 'users')
    .collection.find({}, await inSession(req))
    .toArray()
  const staying = archive.filter(stays)
  const report = archive
    .filter((account) => !stays(account))
    .map(({ email }) => `The account of ${email} stays deleted.`)
  let accounts: Account[] = []
  for (const archived of staying) {
    const later = latest.find(({ _id }) => _id.equals(archived._id))
    const account = mergeAccount(archived, later, context)
    account.calendarKey = calendarKeyOf(archived, later)
    if (!account.calendarKey && (later ?? archived).calendarKey)
      report.push(`The calendar address of ${account.email} has ended. They can make a new one.`)
    const isTaken = staying.some((other) => other !== archived && other.email === account.email)
    if (isTaken) account.email = archived.email
    accounts.push(account)
    report.push(...describeChanges(archived, account))
  }

  // If ownership has changed since the backup, the site must not be left without an owner.
  if (!accounts.some(({ role }) => role === 'owner'))
    for (const owner of latest.filter(({ role }) => role === 'owner')) {
      accounts = accounts.filter(
        ({ _id, email }) => !_id.equals(owner._id) && email !== owner.email,
      )
      accounts.push(mergeAccount(owner, owner, context))
      report.push(`${owner.email} stays an owner, since none of the archive’s is left.`)
    }

  await replaceAllAccounts(req, accounts)
  return report
}
