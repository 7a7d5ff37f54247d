import type { Config } from '@/payload-types'
import { owner, unique } from '../../support/api'
import { createTour } from '../../support/records'

type Docs = Config['collections']
type Slug = keyof Docs

/** Sets a test's scene as the owner, sees what was stored, and clears up afterwards. */
export async function openRecords() {
  const api = await owner()
  const leftovers: string[] = []

  const removeLater = (slug: Slug, field: string, value: string) =>
    leftovers.push(`/api/${slug}?depth=0&where[${field}][equals]=${encodeURIComponent(value)}`)

  async function create<S extends Slug>(slug: S, data: object): Promise<Docs[S]> {
    const doc = await api.create(slug, data)
    removeLater(slug, 'id', doc.id)
    return doc
  }

  const find = <S extends Slug>(slug: S, field: string, value: string): Promise<Docs[S][]> =>
    api.find(slug, { [field]: value })

  return {
    create,
    find,
    update: api.update,
    removeLater,

    async tour(slug: string) {
      const [tour] = await find('tours', 'slug', slug)
      if (!tour) throw new Error(`There is no tour at /${slug}`)
      return tour
    },

    async publishTour(fields = {}): Promise<Docs['tours']> {
      const tour = await createTour(fields)
      removeLater('tours', 'id', tour.id)
      return tour
    },

    async account(role: Docs['users']['role']) {
      const account = { email: `${unique(role)}@example.com`, password: unique('password') }
      await create('users', { ...account, role })
      return account
    },

    /** Newest first, because a record in use cannot be deleted. */
    async removeAll() {
      for (const path of leftovers.reverse()) {
        // A page that is still open in the admin has a lock on its record.
        const { status, text } = await api.delete(`${path}&overrideLock=true`)
        if (status !== 200) throw new Error(`DELETE ${path} gave ${status}: ${text}`)
      }
    },
  }
}

export type Records = Awaited<ReturnType<typeof openRecords>>
