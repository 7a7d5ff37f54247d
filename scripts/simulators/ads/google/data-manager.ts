import { z } from 'zod'
import { ok, type Request, type Routes } from '../../http'
import { addConversion, type List, newId } from '../state'
import { changeMembers, checked, hash, pageOf, refusedOf, type World } from '../world'
import { ACTION_IDS, assertOwnAccount, CUSTOMER_ID, googleError, invalid } from './account'
import { dataManagerSchema } from './schemas'

const LISTS = '/v1/accountTypes/GOOGLE_ADS/accounts/{id}/userLists'

const newList = z.object({
  displayName: z.string().min(1),
  integrationCode: z.string().optional(),
  membershipDuration: z
    .string()
    .refine(
      (value) => parseInt(value) % 86_400 === 0 && parseInt(value) <= 540 * 86_400,
      'must be whole days, 540 at most',
    )
    .optional(),
  ingestedUserListInfo: z.object({ uploadKeyTypes: z.tuple([z.literal('CONTACT_ID')]) }),
})

const granted = z.literal('CONSENT_GRANTED')
const consent = z.object({ adUserData: granted, adPersonalization: granted })
const userData = z.object({
  userIdentifiers: z
    .array(z.object({ emailAddress: hash }))
    .min(1)
    .max(10),
})

const upload = z.object({
  destinations: z.tuple([
    z.object({
      operatingAccount: z.object({ accountType: z.literal('GOOGLE_ADS'), accountId: z.string() }),
      productDestinationId: z.string(),
    }),
  ]),
  encoding: z.literal('HEX'),
})

const removal = upload.extend({
  audienceMembers: z.array(z.object({ userData })).min(1).max(10_000),
})

const ingestion = removal.extend({
  consent,
  termsOfService: z.object({ customerMatchTermsOfServiceStatus: z.literal('ACCEPTED') }),
})

const event = z
  .looseObject({
    transactionId: z.string().min(1),
    eventTimestamp: z.iso.datetime({ offset: true }),
    eventSource: z.string(),
    userData: userData.optional(),
  })
  .refine((fields) => fields.userData ?? fields.adIdentifiers, 'needs a click id or user data')
  .refine(
    (fields) => 'conversionValue' in fields === 'currency' in fields,
    'needs value and currency together',
  )

const events = upload.extend({ consent, events: z.array(event).min(1).max(2000) })

const listObject = ({ id, name, code }: List) => ({
  name: `accountTypes/GOOGLE_ADS/accounts/${CUSTOMER_ID}/userLists/${id}`,
  id,
  displayName: name,
  integrationCode: code,
})

function destinationOf({ destinations: [destination] }: z.output<typeof upload>) {
  assertOwnAccount(destination.operatingAccount.accountId)
  return destination.productDestinationId
}

export function dataManagerRoutes(world: World): Routes {
  const { state } = world
  const schema = dataManagerSchema()
  const read = <T>(request: Request, type: string, shape: z.ZodType<T>) =>
    checked(shape, schema.body(request, type), invalid)

  function receipt(sent: number, refused: number) {
    const requestId = `request-${newId(state)}`
    state.uploads[requestId] = { sent, refused }
    return ok({ requestId })
  }

  function change(body: z.output<typeof removal>, kind: 'add' | 'remove') {
    const listId = destinationOf(body)
    const list = state.lists.find(({ id }) => id === listId)
    if (!list) throw invalid(`The user list ${listId} was not found.`)
    const rows = body.audienceMembers.map((member) =>
      member.userData.userIdentifiers.map(({ emailAddress }) => emailAddress),
    )
    return receipt(rows.length, changeMembers(world, list, rows, kind))
  }

  return {
    [`GET ${LISTS}`]({ url }, account) {
      assertOwnAccount(account)
      const { rows, next } = pageOf(world, state.lists, url.searchParams.get('pageToken'), 50)
      return ok(rows.length > 0 ? { userLists: rows.map(listObject), nextPageToken: next } : {})
    },

    [`POST ${LISTS}`](request, account) {
      assertOwnAccount(account)
      const { displayName: name, integrationCode: code } = read(request, 'UserList', newList)
      if (state.lists.some((list) => list.name === name))
        throw invalid('The name is already used by another user list.')
      const list = { id: newId(state), name, code, members: {} }
      state.lists.push(list)
      return ok(listObject(list))
    },

    'POST /v1/audienceMembers:ingest': (request) =>
      change(read(request, 'IngestAudienceMembersRequest', ingestion), 'add'),

    'POST /v1/audienceMembers:remove': (request) =>
      change(read(request, 'RemoveAudienceMembersRequest', removal), 'remove'),

    'POST /v1/events:ingest'(request) {
      const body = read(request, 'IngestEventsRequest', events)
      const destination = destinationOf(body)
      if (!Object.values(ACTION_IDS).includes(destination)) {
        throw invalid(`The conversion action ${destination} was not found.`)
      }
      const refused = refusedOf(world, body.events)
      for (const fields of body.events.slice(refused))
        addConversion(state, { id: fields.transactionId, destination, fields })
      return receipt(body.events.length, refused)
    },

    'GET /v1/requestStatus:retrieve'({ url }) {
      const requestId = url.searchParams.get('requestId') ?? ''
      const found = Object.hasOwn(state.uploads, requestId) && state.uploads[requestId]
      if (!found) throw googleError(404, 'NOT_FOUND', 'The request was not found.')
      const answer = (status: object) => ok({ requestStatusPerDestination: [status] })
      if (world.behaviour.uploads === 'hold') return answer({ requestStatus: 'PROCESSING' })
      if (found.refused === 0) return answer({ requestStatus: 'SUCCESS' })
      const reason = 'PROCESSING_ERROR_REASON_INTERNAL_ERROR'
      return answer({
        requestStatus: found.refused < found.sent ? 'PARTIAL_SUCCESS' : 'FAILED',
        errorInfo: { errorCounts: [{ recordCount: String(found.refused), reason }] },
      })
    },
  }
}
