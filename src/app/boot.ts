import { analyticsJobs } from '@/features/analytics/jobs'
import { watchContent } from '@/features/catalog/content/watch-content'
import { catalogJobs } from '@/features/catalog/jobs'
import { marketingJobs } from '@/features/marketing/jobs'
import { officeJobs } from '@/features/office/jobs'
import { platformJobs } from '@/features/platform/jobs'
import { salesJobs } from '@/features/sales/jobs'
import { tripsJobs } from '@/features/trips/jobs'
import { repeat } from '@/lib/runtime/jobs'
import { watchDatabase } from '@/lib/runtime/outage'
import { gate } from '@/lib/runtime/request-gate.mjs'
import { answerBusyCall } from '@/server/busy-calls/answer-call'
import { redirectOldAddress } from '@/server/old-addresses'
import { admitRequest } from '@/server/request-limits/admit-request'
import { cms } from './cms'

const jobs = [
  ...platformJobs,
  ...analyticsJobs,
  ...catalogJobs,
  ...salesJobs,
  ...tripsJobs,
  ...marketingJobs,
  ...officeJobs,
]

/** Next would only log the error, and leave a server that never answers and is never restarted. */
function giveUp(error: unknown): never {
  console.error('The site could not start', error)
  process.exit(1)
}

export async function boot() {
  const payload = await cms().catch(giveUp)
  gate.admit = (request, response) => admitRequest(payload, request, response)
  gate.answer = (request, response) => answerBusyCall(payload, request, response)
  gate.redirect = (request, response) => redirectOldAddress(payload, request, response)
  void watchDatabase(payload)
  void watchContent(payload)
  // An upgrade's check reads data that may still be thrown away, and nothing may act on that.
  if (process.env.WITHOUT_JOBS) return
  for (const job of jobs) void repeat(payload, job)
}
