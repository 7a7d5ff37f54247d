import type { IncomingMessage, ServerResponse } from 'node:http'
import type { Payload } from 'payload'
import { recordVisit } from '@/features/analytics/record-visit'
import { reportSchema } from '@/features/analytics/schema'
import { parseInput } from '@/lib/cms/endpoint'
import { parseJson } from '@/lib/cms/request-body'
import { unlessOutage } from '@/lib/runtime/outage'
import { hasCredentials, headersOf, isRead } from '../request-limits/caller'
import { sendJson } from './json-answer'

/** A report as the tracker sends it. Payload looks up who is signed in, and reads a posted form. */
export const isVisitorsReport = (payload: Payload, request: IncomingMessage) =>
  request.method === 'POST' &&
  request.url === '/api/analytics/track' &&
  !isRead(request) &&
  !hasCredentials(payload, request) &&
  !request.headers.accept?.includes('text/html')

/** The size has been checked. Undefined if the visitor has gone before sending it all. */
const textOf = (request: IncomingMessage) =>
  new Promise<string | undefined>((resolve) => {
    const chunks: Buffer[] = []
    request
      .on('data', (chunk: Buffer) => chunks.push(chunk))
      .on('end', () => resolve(Buffer.concat(chunks).toString()))
      .on('close', () => resolve(undefined))
  })

export async function takeReport(
  payload: Payload,
  request: IncomingMessage,
  response: ServerResponse,
) {
  const text = await textOf(request)
  if (text === undefined) return
  const report = parseInput(reportSchema, parseJson(text))
  await unlessOutage(recordVisit({ payload, headers: headersOf(request), user: null }, report))
  sendJson(response, 200, { success: true })
}
