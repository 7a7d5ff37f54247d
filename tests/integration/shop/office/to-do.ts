import { expect, test } from 'vitest'
import { contentTasks } from '@/features/office/today/content-tasks'
import { unique } from '../../../support/api'
import { booked, goTo } from '../../../support/journey'
import { newInquiry, ok } from '../../../support/quotes'
import { asOwner, asStaff, newRequest } from '../../../support/shop'
import { newTour, saveDraft } from '../../../support/shop-content'

/** The ids behind a count, read through the filter that comes with it. */
async function waitingIn(slug: string) {
  const { json } = await asStaff('GET', '/to-do')
  const queue = json.waiting.find(({ collection }) => collection === slug)
  if (!queue) return []
  const filter = queue.anyOf.flatMap((all, or) =>
    all.map(
      ([field, operator, value], and) =>
        `where[or][${or}][and][${and}][${field}][${operator}]=${value}`,
    ),
  )
  const { docs } = (await asStaff('GET', `/${slug}?depth=0&limit=0&${filter.join('&')}`)).json
  expect(docs).toHaveLength(queue.count)
  return docs.map(({ id }) => id)
}

async function editorsLists(href: string) {
  const req = Object.assign(await newRequest(), {
    user: { id: 'a'.repeat(24), collection: 'users', role: 'editor' },
  })
  return (await contentTasks(req))
    .filter(({ tasks }) => tasks.some((task) => task.href.endsWith(href)))
    .map(({ heading }) => heading)
}

export function toDo() {
  test('an inquiry is counted until it is answered', async () => {
    const { id } = await newInquiry()
    expect(await waitingIn('inquiries')).toContain(id)
    await ok(asStaff('PATCH', `/inquiries/${id}`, { status: 'replied' }))
    expect(await waitingIn('inquiries')).not.toContain(id)
  })

  test('a booking is counted once its balance is overdue', async () => {
    goTo(200)
    const { id } = await booked()
    expect(await waitingIn('bookings')).not.toContain(id)
    goTo(30)
    expect(await waitingIn('bookings')).toContain(id)
  })

  test('an editor’s Today has the edits that are not published', async () => {
    const tour = await newTour()
    expect(await editorsLists(tour)).toEqual(['Published last'])
    await saveDraft(tour, { title: unique('Renamed') })
    expect(await editorsLists(tour)).toEqual(['Edits that are not published'])

    expect(await editorsLists('/globals/about')).toEqual([])
    await ok(asOwner('POST', '/globals/about?draft=true', { _status: 'draft' }))
    expect(await editorsLists('/globals/about')).toEqual(['Edits that are not published'])
  })
}
