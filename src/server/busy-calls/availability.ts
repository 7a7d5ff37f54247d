import type { IncomingMessage, ServerResponse } from 'node:http'
import type { Payload } from 'payload'
import {
  availabilityInMemory,
  currentAvailability,
} from '@/features/catalog/departures/availability'
import { seatChanges } from '@/features/catalog/seats/seat-changes'
import { unlessOutage } from '@/lib/runtime/outage'
import { finishAnswer, sendAnswer, type Finished } from '../finished-answer.mjs'
import { JSON_HEADERS } from './json-answer'

const ADDRESS = /^\/api\/availability(\?|$)/

/** Whether the request costs no read of the database, and so needs no rate limit. */
export const isForSeatsInMemory = ({ method, url = '' }: IncomingMessage) =>
  method === 'GET' && seatChanges.isWatched && ADDRESS.test(url)

/** As in Payload's parser, a repeated parameter is a list, and names no tour. */
function tourIn({ url = '' }: IncomingMessage) {
  if (!url.includes('?')) return undefined
  const tours = new URLSearchParams(url.slice(url.indexOf('?'))).getAll('tour')
  return tours.length === 1 ? tours[0] : undefined
}

const answers = new WeakMap<Buffer, Promise<Finished>>()

export async function sendAvailability(
  payload: Payload,
  request: IncomingMessage,
  response: ServerResponse,
) {
  const tour = tourIn(request)
  const body =
    availabilityInMemory(tour) ?? (await unlessOutage(currentAvailability(payload, tour)))
  const answer = answers.get(body) ?? finishAnswer({ status: 200, headers: JSON_HEADERS, body })
  answers.set(body, answer)
  sendAnswer(request, response, await answer)
}
