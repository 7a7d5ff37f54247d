import { randomInt } from 'node:crypto'
import { z } from 'zod'
import { batchesOf, keyedName, sha256 } from '../ads/conventions'
import type { MetaSettings } from '../ads/settings'
import type { AdNetwork, HashedPerson } from '../ads/types'
import { made, type MetaApi, unlessMissing } from './api'

const SCHEMA = ['EMAIL', 'FN', 'LN', 'CT', 'COUNTRY']

export const hashEmail = (email: string) => sha256(email.trim().toLowerCase())

/**
 * Hashes the letters of a text, in any script. A missing value is sent blank, not as the hash of
 * ''.
 */
function hashLetters(text = '') {
  const letters = text
    .normalize()
    .toLowerCase()
    .replace(/[^\p{L}\p{M}]/gu, '')
  return letters && sha256(letters)
}

const received = z.object({ num_invalid_entries: z.coerce.number().default(0) })

const progress = z.object({
  operation_status: z.object({ code: z.number(), description: z.string().optional() }),
})

const UPDATING = [300, 414, 441]
const BLOCKED = [415, 470, 471, 500]

/**
 * Meta's error codes for a list that would become too small, and for one that it has locked against
 * all changes.
 */
const LOCKED = ['200/1870047', '100/1713230']

export function metaAudiences(api: MetaApi, { account }: MetaSettings) {
  /** Meta's response counts the refused rows, so that count is stored in the receipt. */
  async function upload(verb: 'post' | 'delete', audienceId: string, members: HashedPerson[]) {
    const batches = batchesOf(10_000, members)
    const session_id = randomInt(1, 2 ** 47)
    let invalid = 0
    for (const [index, data] of batches.entries()) {
      const answer = await api[verb](`${audienceId}/users`, received, {
        payload: { schema: SCHEMA, data },
        session: {
          session_id,
          batch_seq: index + 1,
          last_batch_flag: index === batches.length - 1,
          estimated_num_total: members.length,
        },
      })
      // Meta's count is a running total for the session.
      invalid = Math.max(invalid, answer.num_invalid_entries)
    }
    return batches.length > 0 ? [`${session_id}:${invalid}:${members.length}`] : []
  }

  async function isListed(audienceId: string) {
    const lists = await api.list(`${account}/customaudiences`, made, { fields: 'id' })
    return lists.some(({ id }) => id === audienceId)
  }

  return {
    hash({ email, name = '', city, countryCode }) {
      const [first, ...others] = name.trim().split(/\s+/)
      return [hashEmail(email), ...[first, others.join(''), city, countryCode].map(hashLetters)]
    },

    async ensureAudience({ key, name, description }, knownId) {
      // The known id is tried first, because the key is in the list's name, which the owner may
      // have changed at Meta.
      if (knownId && (await isListed(knownId))) return knownId
      const [known] = await api.keyed(`${account}/customaudiences`, key)
      if (known) return known
      const { id } = await api.post(`${account}/customaudiences`, made, {
        name: keyedName(name, key),
        description,
        subtype: 'CUSTOM',
        customer_file_source: 'USER_PROVIDED_ONLY',
      })
      return id
    },

    addMembers: (audienceId, members) => upload('post', audienceId, members),
    removeMembers: (audienceId, members) => upload('delete', audienceId, members),

    async explainRefusal(audienceId, { code = '' }) {
      if (LOCKED.includes(code)) return 'locked'
      if (code !== '100/33') return undefined
      // Meta gives the same error for a list that we no longer have permission to see.
      return (await isListed(audienceId)) ? undefined : 'gone'
    },

    async deleteAudience(audienceId) {
      await api.delete(audienceId, z.object({ success: z.literal(true) })).catch(unlessMissing)
    },

    async uploadState(audienceId, receipts) {
      const answer = await api.get(audienceId, progress, 'operation_status')
      const { code, description = 'No reason given.' } = answer.operation_status
      const detail = `Meta: ${description}`
      if (BLOCKED.includes(code)) return { status: 'failed', detail }
      const total = (column: number) =>
        receipts.reduce((sum, receipt) => sum + Number(receipt.split(':')[column]), 0)
      const invalid = total(1)
      const sent = total(2)
      if (invalid > 0) {
        const status = invalid < sent ? 'partly-failed' : 'failed'
        return { status, detail: `Meta: ${invalid} refused as invalid.` }
      }
      if (UPDATING.includes(code)) return { status: 'processing' }
      return code === 200 ? { status: 'done' } : { status: 'done', detail }
    },
  } satisfies Partial<AdNetwork>
}
