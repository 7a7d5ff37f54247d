import { randomBytes } from 'node:crypto'
import { createLocalReq, type Payload } from 'payload'
import { passwordProblem } from '@/features/platform/users/password-rules'
import { clearSecondFactor } from '@/features/platform/users/second-factor'
import { plainEmail } from '@/lib/base/email-address'
import { isPublicSite } from '@/lib/base/origins'
import { ownerAccounts } from '@/lib/cms/access'
import { inTransaction } from '@/lib/db/transaction'
import { env } from '@/lib/env'

/**
 * Returns the password to set. Also returns a request whose context says whether the password will
 * be printed.
 */
async function choosePassword(payload: Payload, email: string) {
  const given = env().OWNER_PASSWORD
  const problem = given && (await passwordProblem(given, email))
  if (problem) throw new Error(`OWNER_PASSWORD cannot be used. ${problem}`)
  const req = await createLocalReq({ context: { passwordIsPrinted: !given } }, payload)
  return { req, password: given ?? randomBytes(10).toString('hex') }
}

function announce(headline: string, email: string, password: string) {
  if (env().OWNER_PASSWORD) return console.log(`${headline}: ${email}, with OWNER_PASSWORD.`)
  const rule = '='.repeat(64)
  const lines = [
    `${headline}.`,
    '',
    `  Email:     ${email}`,
    `  Password:  ${password}`,
    '',
    'Note the password now: it is not shown again.',
    ...(isPublicSite(env().SITE_URL) ? ['You will replace it when you sign in.'] : []),
    'If you lose it, run "npm run reset-password".',
  ]
  console.log(['', rule, ...lines, rule, ''].join('\n'))
}

async function findOwners(payload: Payload) {
  return (
    await payload.find({
      collection: 'users',
      where: ownerAccounts,
      sort: 'email',
      pagination: false,
    })
  ).docs
}

export async function ensureOwner(payload: Payload) {
  if ((await findOwners(payload)).length) return
  const email = env().OWNER_EMAIL
  const taken = await payload.count({ collection: 'users', where: { email: { equals: email } } })
  if (taken.totalDocs) {
    throw new Error(
      `There is no owner, and ${email} already has an account with another role. Set another OWNER_EMAIL.`,
    )
  }
  const { req, password } = await choosePassword(payload, email)
  await inTransaction(req, async () => {
    await payload.create({ collection: 'users', data: { email, password, role: 'owner' }, req })
    // The password is printed before the commit, so that a crash cannot leave an account whose
    // password was never shown.
    announce('Created the owner', email, password)
  })
}

async function chooseOwner(payload: Payload, address: string | undefined) {
  const owners = await findOwners(payload)
  if (!owners.length) throw new Error('There is no owner yet. "npm start" creates one.')
  const wanted = address?.trim().toLowerCase() ?? env().OWNER_EMAIL
  const onlyOwner = !address && owners.length === 1 ? owners[0] : undefined
  const owner = owners.find(({ email }) => email === wanted) ?? onlyOwner
  if (owner) return owner
  const problem = address ? `No owner has the address ${wanted}.` : 'There are several owners.'
  const choices = owners.map(({ email }) => email).join(', ')
  throw new Error(`${problem} Give --email with one of: ${choices}`)
}

export async function resetOwnerPassword(
  payload: Payload,
  options: { email?: string; clearSecondFactor: boolean },
) {
  const owner = await chooseOwner(payload, plainEmail(options.email ?? '') ?? options.email)
  const { req, password } = await choosePassword(payload, owner.email)
  await inTransaction(req, async () => {
    await payload.update({ collection: 'users', id: owner.id, data: { password }, req })
    if (options.clearSecondFactor) await clearSecondFactor(req, owner)
  })
  console.log('The account is signed out everywhere.')
  if (owner.hasSecondFactor) {
    console.log(
      options.clearSecondFactor
        ? 'Its second factor is cleared.'
        : 'Its second factor stays. To clear it, run "npm run reset-password -- --clear-second-factor".',
    )
  }
  announce('Reset the password of the owner', owner.email, password)
}
