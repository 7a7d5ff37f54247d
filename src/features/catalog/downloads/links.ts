import type { Payload } from 'payload'
import { siteLink } from '@/features/platform/mail/letter'
import { seal, unseal } from '@/lib/base/seal'

/** It names no person and never expires, so one link serves every reader of an announcement. */
export const downloadToken = (payload: Payload, id: string) => seal(payload, 'download', id)

export const downloadOfToken = (payload: Payload, token: unknown) =>
  unseal<string>(payload, 'download', token)

const withToken = (token?: string) => (token ? `token=${encodeURIComponent(token)}` : '')

/** Without a token, it serves a free download only. */
export const filePath = (id: string, token?: string) =>
  `/api/downloads/${id}/file${token ? `?${withToken(token)}` : ''}`

/** Without a token, the page of a download that is not free asks for a signup. */
export const downloadPagePath = (id: string, token?: string) =>
  `/newsletter/download?${withToken(token) || `id=${encodeURIComponent(id)}`}`

/** For mail to confirmed subscribers. */
export const subscribersLink = (payload: Payload, id: string) =>
  siteLink(downloadPagePath(id, downloadToken(payload, id)))
