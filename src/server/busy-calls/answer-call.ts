import type { IncomingMessage, ServerResponse } from 'node:http'
import type { Payload } from 'payload'
import { describeFailure } from '@/lib/cms/endpoint'
import { outage } from '@/lib/runtime/outage-state.mjs'
import { isForSeatsInMemory, sendAvailability } from './availability'
import { sendJson } from './json-answer'
import { isVisitorsReport, takeReport } from './report'

/**
 * Answers the two calls that every page makes, and says whether it has. The way through Next and
 * Payload costs many times their own work. Each is also an ordinary endpoint, which runs the same
 * use case for any unusual request, and gives the 503 in an outage.
 */
export async function answerBusyCall(
  payload: Payload,
  request: IncomingMessage,
  response: ServerResponse,
) {
  if (outage.isDown) return false
  try {
    if (isForSeatsInMemory(request)) await sendAvailability(payload, request, response)
    else if (isVisitorsReport(payload, request)) await takeReport(payload, request, response)
    else return false
  } catch (error) {
    const { status, headers, answer } = describeFailure(payload, request.url?.split('?')[0], error)
    sendJson(response, status, answer, headers)
  }
  return true
}
