import type { MenuEntry } from './queries'

/** Of the menu's links, the one to the current page, or else to the nearest section above it. */
export const litPath = (entries: MenuEntry[], current: string) =>
  entries
    .flatMap((entry) => ('links' in entry ? entry.links : [entry]))
    .map(({ path }) => path)
    .filter((path) => `${current}/`.startsWith(`${path}/`))
    .sort()
    .pop()
