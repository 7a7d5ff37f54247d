import { deliverMail } from '@/features/platform/mail/deliver-mail'
import { modelOf } from '@/lib/db/model'
import { uniqueAddress, uniqueEmail } from './api'
import { call, mailsOf, records, runJobs, shop, tokenIn } from './shop'

type Sender = { email?: string; address?: string }

/** Submits the waiting list form, without confirming the address. */
export const askToWait = (
  departureId: string,
  groupSize: number,
  { email = uniqueEmail(), address = uniqueAddress() }: Sender = {},
) =>
  call(
    'POST',
    '/waiting-list',
    { departureId, name: 'Ion Rusu', email, groupSize },
    { 'X-Forwarded-For': address },
  )

/** Follows the link in the newest mail that asked this address to confirm. */
export async function confirmPlace(to: string) {
  const mails = await records('messages', { to, kind: 'waiting-list-acknowledgement' })
  const token = mails.length > 0 && tokenIn(mails.at(-1))
  return token && call('POST', `/waiting-list/confirm?token=${token}`)
}

export async function join(
  departureId: string,
  groupSize: number,
  email = uniqueEmail(),
  address?: string,
) {
  const reply = await askToWait(departureId, groupSize, { email, address })
  await confirmPlace(email)
  return reply
}

export const offerTokenOf = async ({ id }) => tokenIn((await mailsOf(id, 'waiting-list-offer'))[0])

/** Makes the offers that are due and sends their mail. Other queued mail is postponed. */
export async function mailOffers() {
  await runJobs()
  await modelOf(shop.payload, 'messages').updateMany(
    { status: 'queued', kind: { $ne: 'waiting-list-offer' } },
    { nextAttemptAt: new Date('2999-01-01') },
  )
  await deliverMail(shop.payload, { bulk: false })
  await runJobs()
}
