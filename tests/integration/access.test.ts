import pendingConfig from '@payload-config'
import { describe, expect, onTestFinished, test } from 'vitest'
import { sections } from '../../admin-views/nav/sections'
import { owner, signIn, signInAs, visitor } from '../support/api'
import { site } from '../support/site'
import * as table from './access-table'

const config = await pendingConfig
const CALLERS = ['anyone', 'editor', 'staff', 'owner']
const NO_SUCH_ID = 'a'.repeat(24)

/** Payload's routes for a collection or a global, by the operation that guards each. */
const operations = {
  collection: {
    'GET /': 'read',
    'GET /count': 'read',
    'GET /:id': 'read',
    'POST /': 'create',
    'POST /:id/duplicate': 'create',
    'PATCH /': 'update',
    'PATCH /:id': 'update',
    'DELETE /': 'delete',
    'DELETE /:id': 'delete',
    'GET /versions': 'versions',
    'GET /versions/:id': 'versions',
    'POST /versions/:id': 'restore',
    'POST /access/:id?': 'permissions',
  },
  global: {
    'GET /': 'read',
    'POST /': 'update',
    'GET /versions': 'versions',
    'GET /versions/:id': 'versions',
    'POST /versions/:id': 'restore',
    'POST /access': 'permissions',
  },
}

const nameOf = ({ method, path }, prefix = '') => `${method.toUpperCase()} ${prefix}${path}`

const entities = [
  ...config.collections.map((entity) => ({
    entity,
    kind: 'collection',
    prefix: `/${entity.slug}`,
    rules: table.collections[entity.slug],
  })),
  ...config.globals.map((entity) => ({
    entity,
    kind: 'global',
    prefix: `/globals/${entity.slug}`,
    rules: table.globals[entity.slug],
  })),
]

const otherEndpoints = [
  ...new Set([
    ...config.endpoints.map((endpoint) => nameOf(endpoint)),
    ...entities.flatMap(({ entity, kind, prefix }) =>
      (entity.endpoints || [])
        .filter((endpoint) => !operations[kind][nameOf(endpoint)])
        .map((endpoint) => nameOf(endpoint, prefix)),
    ),
  ]),
]

const views = [
  '/',
  '/account',
  ...Object.values(config.admin.components?.views ?? {}).flatMap(({ path }) => path ?? []),
]

/** Who gets an answer for which `isLetIn` holds, when each in turn makes the request. */
async function letIn(request, isLetIn) {
  const admitted = []
  for (const caller of CALLERS) {
    const answer = await request(caller === 'anyone' ? visitor() : await signIn(caller))
    expect(answer.status, `${caller}: ${answer.text.slice(0, 200)}`).not.toBe(500)
    if (isLetIn(answer)) admitted.push(caller)
  }
  return admitted
}

const from = (least) => (least === 'nobody' ? [] : CALLERS.slice(CALLERS.indexOf(least)))

/** These routes look at their input before they look at the caller. */
function bodyFor(path: string, { email = site.owner.email }) {
  if (path.startsWith('/plugin-seo')) return { collectionSlug: 'tours', doc: {} }
  return path === '/users/unlock' ? { email } : {}
}

// A request for nothing, or with nothing in it, gets past the guard and no further.
const call = (name: string) => async (client) => {
  const [method, path] = name
    .replace(/:\w+\??/g, NO_SUCH_ID)
    .replace(/\/$/, '')
    .split(' ')
  const session =
    path.endsWith('/logout') && client.email
      ? await signInAs({ email: client.email, password: client.password })
      : client
  return session.send(method, `/api${path}`, method === 'GET' ? undefined : bodyFor(path, client))
}

const passesGuard = ({ status, json }) =>
  ![401, 403, 501].includes(status) || /token/i.test(json?.message)
const opens = ({ status, text }) =>
  status === 200 && !/NEXT_REDIRECT|NEXT_HTTP_ERROR_FALLBACK/.test(text)

test('the table names exactly what is registered', () => {
  const sorted = (names) => [...names].sort()
  expect(sorted(Object.keys(table.collections))).toEqual(
    sorted(config.collections.map(({ slug }) => slug)),
  )
  expect(sorted(Object.keys(table.globals))).toEqual(sorted(config.globals.map(({ slug }) => slug)))
  expect(sorted(Object.keys(table.endpoints))).toEqual(sorted(otherEndpoints))
  expect(sorted(Object.keys(table.views))).toEqual(sorted(views))
})

describe.each(entities)('$prefix', ({ entity, kind, prefix, rules }) => {
  const noRecord = `where[id][equals]=${NO_SUCH_ID}`
  const probes = {
    read: `GET ${prefix}`,
    ...(kind === 'global'
      ? { update: `POST ${prefix}` }
      : {
          create: `POST ${prefix}`,
          update: `PATCH ${prefix}?${noRecord}`,
          delete: `DELETE ${prefix}?${noRecord}`,
        }),
    ...(entity.versions && { versions: `GET ${prefix}/versions` }),
  }

  test.each(Object.entries(probes))('%s', async (operation, request) => {
    expect(rules[operation]).toBeDefined()
    expect(await letIn(call(request), passesGuard)).toEqual(from(rules[operation]))
  })

  test('admin screen', async () => {
    const path = kind === 'global' ? `/admin${prefix}` : `/admin/collections${prefix}`
    expect(await letIn((client) => client.get(path), opens)).toEqual(from(rules.screen))
  })
})

test.each(otherEndpoints)('%s', async (name) => {
  expect(await letIn(call(name), passesGuard)).toEqual(from(table.endpoints[name]))
})

/** A view of a record opens only for one that exists. */
async function recordFor(path: string) {
  if (!path.startsWith('/people/'))
    return (await visitor().get('/api/availability')).json.departures[0]
  const api = await owner()
  const inquiry = await api.create('inquiries', { name: 'Nino', phone: '555 0100' })
  onTestFinished(async () => void (await api.delete(`/api/inquiries/${inquiry.id}`)))
  return inquiry
}

test.each(views)('admin view %s', async (path) => {
  const address = `/admin${path.replace(':id', (await recordFor(path)).id)}`.replace(/\/$/, '')
  expect(await letIn((client) => client.get(address), opens)).toEqual(from(table.views[path]))
})

test('the navigation offers each screen to exactly those who may open it', () => {
  const differing = sections
    .flatMap(({ screens }) => screens)
    .filter(({ path, role }) => {
      const [, kind, slug] = path.split('/')
      return role !== (slug ? table[kind][slug].screen : table.views[path || '/'])
    })
  // An editor may read a policy, to choose it for a block, but has nothing to do there.
  expect(differing.map(({ label }) => label)).toEqual(['Policies'])
})

test('GraphQL is off', async () => {
  expect((await visitor().post('/api/graphql', { query: '{ __typename }' })).status).toBe(404)
})
