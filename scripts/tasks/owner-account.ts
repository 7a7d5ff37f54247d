import { randomBytes } from 'node:crypto'
import { createLocalReq, type Payload } from 'payload'
import { ownerAccounts } from '@/lib/access'
import { env } from '@/lib/env'
import { inTransaction } from '@/lib/transaction'

const choosePassword = () => env().OWNER_PASSWORD ?? randomBytes(10).toString('hex')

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
    throw new Error(`There is no owner, and ${email} has a lesser role. Set another OWNER_EMAIL.`)
  }
  const password = choosePassword()
  const req = await createLocalReq({}, payload)
  await inTransaction(req, async () => {
    await payload.create({ collection: 'users', data: { email, password, role: 'owner' }, req })
    // Before the commit, so that no crash can leave an account whose password was never shown.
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

export async function resetOwnerPassword(payload: Payload, address: string | undefined) {
  const { id, email } = await chooseOwner(payload, address)
  const password = choosePassword()
  await payload.update({
    collection: 'users',
    id,
    data: { password, loginAttempts: 0, lockUntil: null, sessions: [] },
  })
  console.log('The account is unlocked, and signed out everywhere.')
  announce('Reset the password of the owner', email, password)
}
