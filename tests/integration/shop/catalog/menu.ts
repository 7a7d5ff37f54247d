import { beforeEach, expect, test } from 'vitest'
import { loadMenus } from '@/features/site/menu/queries'
import { unique } from '../../../support/api'
import { asOwner, call, shop } from '../../../support/shop'
import { undoWritesAfterTest } from '../../../support/undo-writes'

const saveHeader = (data: object) => asOwner('POST', '/globals/header', data)
const entries = async () => (await loadMenus(shop.payload)).menu.entries

export function menu() {
  beforeEach(undoWritesAfterTest)

  test('an entry follows its record, and is gone while visitors must not find that', async () => {
    const [first, second] = [unique('walk'), unique('walk')]
    const tour = { title: 'Tatras', slug: first, _status: 'published' }
    const { id } = (await asOwner('POST', '/tours', tour)).json.doc
    const change = (data: object, query = '') => asOwner('PATCH', `/tours/${id}${query}`, data)
    const link = { to: 'record', record: { relationTo: 'tours', value: id } }
    await saveHeader({ entries: [{ to: 'group', label: 'Walks', links: [link] }], button: link })
    const walks = (title: string, slug: string) => [
      { title: 'Walks', links: [{ title, path: `/${slug}` }] },
    ]

    await change({ title: 'High Tatras', slug: second }, '?draft=true')
    expect(await entries()).toEqual(walks('Tatras', first))
    await change({ _status: 'published' })
    expect(await entries()).toEqual(walks('High Tatras', second))
    for (const hidden of [{ unlisted: true }, { unlisted: false, _status: 'draft' }]) {
      await change(hidden)
      expect((await loadMenus(shop.payload)).menu).toEqual({ entries: [], button: undefined })
    }
    expect((await call('GET', '/globals/header')).status).toBe(403)

    await change({ _status: 'published' })
    expect((await asOwner('DELETE', `/tours/${id}`)).status).toBe(200)
    expect(await entries()).toEqual([])
    expect((await saveHeader({ button: { to: 'none' } })).status).toBe(200)
  })

  test.each([
    [{ to: 'address', label: 'Shop', address: 'javascript:alert(1)' }, 'address'],
    [{ to: 'address', address: 'www.example.org' }, 'label'],
    [{ to: '/about', label: 'x'.repeat(61) }, 'label'],
    [{ to: 'record' }, 'record'],
    [{ to: 'group' }, 'label'],
  ])('%j is refused beside its field', async (entry, field) => {
    const { status, json } = await saveHeader({ entries: [entry] })
    expect([status, json.errors[0].data.errors]).toMatchObject([
      400,
      [{ path: `entries.0.${field}` }],
    ])
  })

  test('the first save of the footer’s form changes and removes its default rows', async () => {
    await shop.payload.db.globals.deleteOne({ globalType: 'footer' })
    const opened = (await asOwner('GET', '/globals/footer?depth=0')).json
    const { status } = await asOwner('POST', '/globals/footer', {
      ...opened,
      columns: [{ ...opened.columns[0], heading: 'Walks' }],
      legal: { ...opened.legal, links: [] },
      _base: JSON.stringify(opened),
    })
    expect(status).toBe(200)
    const { columns, legal } = (await loadMenus(shop.payload)).footer
    expect(columns.map(({ title }) => title)).toEqual(['Walks'])
    expect(legal.links.map(({ path }) => path)).toEqual(['/privacy', '/terms', '/booking'])
  })

  test('an emptied footer keeps the legal pages and the way to a booking', async () => {
    const links = [{ to: 'address', label: 'Shop', address: 'www.example.org' }, { to: '/booking' }]
    await asOwner('POST', '/globals/footer', {
      columns: [],
      legal: { links },
      signup: { isShown: false },
    })
    const { columns, legal, signup } = (await loadMenus(shop.payload)).footer
    expect([columns, signup]).toEqual([[], undefined])
    expect(legal.links.map(({ path }) => path)).toEqual([
      '/privacy',
      '/terms',
      'https://www.example.org',
      '/booking',
    ])
  })
}
