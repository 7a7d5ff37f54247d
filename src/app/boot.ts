import { checkStoredAddresses } from '@/features/address-check/stored-status'
import { queueAnnouncements } from '@/features/announcements/send-announcement'
import { watchContent } from '@/features/content/watch-content'
import { deliverMail } from '@/features/mail/deliver-mail'
import { noLongerSubscribed } from '@/features/subscribers/still-subscribed'
import { repeat, type Job } from '@/lib/jobs'
import { cms } from './cms'

const mailLane = (name: string, bulk: boolean): Job => ({
  name,
  everySeconds: 1,
  run: (payload) => deliverMail(payload, { bulk, objection: noLongerSubscribed }),
})

const jobs: Job[] = [
  mailLane('mail', false),
  mailLane('announcement mail', true),
  { name: 'announcements', everySeconds: 1, run: queueAnnouncements },
  { name: 'address checks', everySeconds: 2, run: checkStoredAddresses },
]

export async function boot() {
  const payload = await cms()
  void watchContent(payload)
  for (const job of jobs) void repeat(payload, job)
}
