import { batchesOf, daysSince } from '../ads/conventions'
import type { GoogleSettings } from '../ads/settings'
import type { AdNetwork, Conversion } from '../ads/types'
import type { GoogleApi } from './api'
import { CONSENT, hashEmail, receipt } from './audiences'
import { requestState } from './request-state'

function clickOf({ clickIds: { gclid, gbraid, wbraid } }: Conversion) {
  if (gclid) return { gclid }
  if (gbraid) return { gbraid }
  return wbraid ? { wbraid } : undefined
}

/** Google matches a conversion by click id for 90 days, and by email address alone for 63 days. */
const isRecent = (conversion: Conversion) =>
  clickOf(conversion)
    ? daysSince(conversion.clickedAt ?? conversion.at) < 90
    : daysSince(conversion.at) < 63

const eventOf = (conversion: Conversion) => ({
  transactionId: conversion.id,
  eventTimestamp: conversion.at.toISOString(),
  eventSource: 'WEB',
  adIdentifiers: clickOf(conversion),
  userData: { userIdentifiers: [{ emailAddress: hashEmail(conversion.email) }] },
  ...(conversion.valueCents !== undefined && {
    conversionValue: conversion.valueCents / 100,
    currency: 'EUR',
  }),
})

export const googleConversions = (api: GoogleApi, { actionIds }: GoogleSettings) =>
  ({
    takesConversions: (kind) => Boolean(actionIds[kind]),

    async reportConversions(conversions) {
      const receipts = []
      for (const [kind, actionId] of Object.entries(actionIds)) {
        if (!actionId) continue
        const due = conversions.filter((conversion) => conversion.kind === kind).filter(isRecent)
        for (const batch of batchesOf(2000, due)) {
          const { requestId } = await api.uploads('events:ingest', receipt, {
            destinations: [api.destination(actionId)],
            events: batch.map(eventOf),
            consent: CONSENT,
            encoding: 'HEX',
          })
          receipts.push(requestId)
        }
      }
      return receipts
    },

    conversionState: (receipts) => requestState(api, receipts),
  }) satisfies Partial<AdNetwork>
