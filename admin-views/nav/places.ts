import { hasRole } from '@/lib/cms/access'
import { sections, type Screen, type Section, type SectionLabel } from './sections'

export const hrefOf = ({ path }: Pick<Screen, 'path'>) => `/admin${path}`

/** The navigation with only the screens that this user is offered. */
export const sectionsFor = (user: unknown): Section[] =>
  sections
    .map(({ label, screens }) => ({
      label,
      screens: screens.filter(({ role }) => hasRole(user, role)),
    }))
    .filter(({ screens }) => screens.length)

export const screensIn = (label: SectionLabel, among = sections) =>
  among.find((section) => section.label === label)?.screens ?? []

/** The entry and the screen that an address belongs to. Of several, the one with the longest path. */
export function placeOf(pathname: string, among = sections) {
  const below = pathname.replace(/^\/admin|\/$/g, '')
  return among
    .flatMap((section) =>
      section.screens.flatMap((screen) =>
        [screen.path, ...(screen.leadsTo ?? [])].map((path) => ({ section, screen, path })),
      ),
    )
    .filter(({ path }) => below === path || (path && below.startsWith(`${path}/`)))
    .sort((a, b) => b.path.length - a.path.length)[0]
}
