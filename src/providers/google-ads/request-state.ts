import { z } from 'zod'
import type { UploadState } from '../ads/types'
import type { GoogleApi } from './api'

const errorCount = z.object({ recordCount: z.coerce.number().default(0), reason: z.string() })
const progress = z.object({
  requestStatusPerDestination: z
    .array(
      z.object({
        requestStatus: z.string().default('PROCESSING'),
        errorInfo: z.object({ errorCounts: z.array(errorCount).default([]) }).optional(),
      }),
    )
    .default([{ requestStatus: 'PROCESSING' }]),
})

const inWords = ({ recordCount, reason }: z.output<typeof errorCount>) =>
  `${recordCount} refused: ${reason.replace('PROCESSING_ERROR_REASON_', '').replaceAll('_', ' ').toLowerCase()}`

/**
 * Google already has this record, from an earlier attempt whose response was lost or that partly
 * failed.
 */
const isRepeat = ({ reason }: z.output<typeof errorCount>) => reason.includes('_DUPLICATE_')

/** Returns the processing state of uploads that Google has accepted. */
export async function requestState(api: GoogleApi, receipts: string[]): Promise<UploadState> {
  const results = []
  for (const requestId of receipts) {
    const path = `requestStatus:retrieve?${new URLSearchParams({ requestId })}`
    results.push(...(await api.uploads(path, progress)).requestStatusPerDestination)
  }
  const statuses = results.map(({ requestStatus }) => requestStatus)
  if (statuses.some((status) => !['SUCCESS', 'PARTIAL_SUCCESS', 'FAILED'].includes(status))) {
    return { status: 'processing' }
  }
  if (statuses.every((status) => status === 'SUCCESS')) return { status: 'done' }
  const errors = results.flatMap(({ errorInfo }) => errorInfo?.errorCounts ?? [])
  if (errors.length && errors.every(isRepeat)) return { status: 'done' }
  const reasons = errors.filter((error) => !isRepeat(error)).map(inWords)
  return {
    status: statuses.every((status) => status === 'FAILED') ? 'failed' : 'partly-failed',
    detail: `Google: ${reasons.join('; ') || 'no reason given'}.`,
  }
}
