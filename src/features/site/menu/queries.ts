import type { Payload } from 'payload'
import { requiredLegalPages } from '@/features/catalog/content/legal-pages'
import { findDownload, toDownloadOffer } from '@/features/catalog/downloads/queries'
import { listTourLinks } from '@/features/catalog/tours/queries'
import type { Signup } from '@/features/contacts/subscribers/components/signup-button'
import { listOwnLegalLinks } from '@/features/platform/page-registry/legal-paths'
import { idOf } from '@/lib/cms/relation'
import { perContentVersion } from '@/lib/runtime/per-content-version'
import type { Header } from '@/payload-types'
import { fixedDestinations, TOURS_LABEL } from './destinations'
import { linkResolver, type MenuLink, type StoredLink } from './links'

export type LinkGroup = { title: string; links: MenuLink[] }
export type MenuEntry = MenuLink | LinkGroup

export type HeaderButton = MenuLink | Signup

export type Menu = { entries: MenuEntry[]; button?: HeaderButton }

const flatMapAll = async <Row, T>(
  rows: Row[] | null | undefined,
  map: (row: Row) => Promise<T[]>,
) => (await Promise.all((rows ?? []).map(map))).flat()

const groupOf = (title: string, links: MenuLink[]) => (links.length ? [{ title, links }] : [])

async function signupOrDownload(payload: Payload, button: Header['button']) {
  const words = (standard: string) => {
    const title = button.label?.trim() || standard
    return { title, heading: button.heading?.trim() || title, text: button.text }
  }
  if (button.to === 'signup')
    return { ...words('Subscribe'), source: button.source?.trim() || 'Header' }
  const found = await findDownload(payload, idOf(button.download))
  if (!found) return undefined
  const { id, title, description, href } = toDownloadOffer(found)
  if (href) return { title: words(title).title, path: href }
  const text = button.text || description
  return { ...words(title), text, source: 'Download', download: { id, title } }
}

/** No setting removes the legal pages, or the way to a booking. */
async function legalColumn(payload: Payload, chosen: MenuLink[]): Promise<MenuLink[]> {
  const required = Object.entries(requiredLegalPages).map(([path, title]) => ({ title, path }))
  const legal = [...required, ...(await listOwnLegalLinks(payload))]
  const booking = { title: fixedDestinations['/booking'], path: '/booking' }
  const isFixed = ({ path }: MenuLink) => [...legal, booking].some((each) => each.path === path)
  return [...legal, ...chosen.filter((link) => !isFixed(link)), booking]
}

/** The header and the footer as visitors see them now, without the links that lead nowhere. */
export const loadMenus = perContentVersion(async (payload: Payload) => {
  const [header, footer, tourLinks, resolve] = await Promise.all([
    payload.findGlobal({ slug: 'header', depth: 0 }),
    payload.findGlobal({ slug: 'footer', depth: 0 }),
    listTourLinks(payload),
    linkResolver(payload),
  ])
  const tours = tourLinks.map(({ title, path }) => ({ title, path }))
  const linksOf = (rows: StoredLink[] | null | undefined) =>
    flatMapAll(rows, async (row) =>
      row.to === 'tours' ? tours : [(await resolve(row)) ?? []].flat(),
    )

  const entries = await flatMapAll(header.entries, async (entry): Promise<MenuEntry[]> => {
    const title = entry.label?.trim() || TOURS_LABEL
    if (entry.to === 'group') return groupOf(title, await linksOf(entry.links))
    if (entry.to !== 'tours') return linksOf([entry])
    const all = { title: fixedDestinations['/tours'], path: '/tours' }
    return tours.length ? groupOf(title, [all, ...tours]) : [{ ...all, title }]
  })
  const button: HeaderButton | undefined = ['signup', 'download'].includes(header.button.to)
    ? await signupOrDownload(payload, header.button)
    : await resolve(header.button)

  return {
    menu: { entries, button } satisfies Menu,
    footer: {
      text: footer.text,
      social: (footer.social ?? []).map(({ label, url }) => ({ title: label, path: url })),
      columns: await flatMapAll(footer.columns, async ({ heading, links }) =>
        groupOf(heading, await linksOf(links)),
      ),
      legal: {
        title: footer.legal.heading,
        links: await legalColumn(payload, await linksOf(footer.legal.links)),
      },
      signup: footer.signup.isShown ? footer.signup : undefined,
    },
  }
})

export type FooterContent = Awaited<ReturnType<typeof loadMenus>>['footer']
