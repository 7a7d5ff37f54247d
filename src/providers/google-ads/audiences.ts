import { z } from 'zod'
import { batchesOf, keyedName, sha256 } from '../ads/conventions'
import type { AdNetwork, HashedPerson } from '../ads/types'
import type { GoogleApi } from './api'
import { requestState } from './request-state'

export const CONSENT = { adUserData: 'CONSENT_GRANTED', adPersonalization: 'CONSENT_GRANTED' }

export const receipt = z.object({ requestId: z.string() })

export function hashEmail(email: string) {
  const address = email.replace(/\s/g, '').toLowerCase()
  const [, user, domain] = /^(.*)(@(?:gmail|googlemail)\.com)$/.exec(address) ?? []
  return sha256(user ? user.replace(/\+.*|\./g, '') + domain : address)
}

const userList = z.object({ id: z.string(), integrationCode: z.string().optional() })
const page = z.object({
  userLists: z.array(userList).default([]),
  nextPageToken: z.string().optional(),
})

export function googleAudiences(api: GoogleApi) {
  const lists = `accountTypes/GOOGLE_ADS/accounts/${api.customerId}/userLists`

  async function find(key: string) {
    let pageToken = ''
    do {
      const query = pageToken && `?${new URLSearchParams({ pageToken })}`
      const answer = await api.lists(lists + query, page)
      const found = answer.userLists.find(({ integrationCode }) => integrationCode === key)
      if (found) return found.id
      pageToken = answer.nextPageToken ?? ''
    } while (pageToken)
    return undefined
  }

  async function upload(verb: string, listId: string, members: HashedPerson[], terms = {}) {
    const receipts: string[] = []
    for (const batch of batchesOf(10_000, members)) {
      const { requestId } = await api.uploads(`audienceMembers:${verb}`, receipt, {
        destinations: [api.destination(listId)],
        audienceMembers: batch.map(([emailAddress]) => ({
          userData: { userIdentifiers: [{ emailAddress }] },
        })),
        encoding: 'HEX',
        ...terms,
      })
      receipts.push(requestId)
    }
    return receipts
  }

  return {
    // Only the email is sent. Google matches a name only together with a postcode, which the site
    // does not collect.
    hash: ({ email }) => [hashEmail(email)],

    async ensureAudience({ key, name, description }) {
      const known = await find(key)
      if (known) return known
      const made = await api.lists(lists, userList, {
        displayName: keyedName(name, key),
        description,
        integrationCode: key,
        membershipDuration: `${540 * 86_400}s`,
        ingestedUserListInfo: {
          uploadKeyTypes: ['CONTACT_ID'],
          contactIdInfo: { dataSourceType: 'DATA_SOURCE_TYPE_FIRST_PARTY' },
        },
      })
      return made.id
    },

    addMembers: (listId, members) =>
      upload('ingest', listId, members, {
        consent: CONSENT,
        termsOfService: { customerMatchTermsOfServiceStatus: 'ACCEPTED' },
      }),

    removeMembers: (listId, members) => upload('remove', listId, members),

    uploadState: (_, receipts) => requestState(api, receipts),
  } satisfies Partial<AdNetwork>
}
