import { logoBox, logoPath, type Brand } from '@/features/platform/brand/brand'
import { facesOf, pairings } from '@/features/platform/brand/pairings'
import { printPalette } from '@/features/platform/brand/palette'
import type { Tokens } from '@/features/platform/brand/styles'
import { fontFace, FONTS, mailFontStack } from '@/features/platform/brand/web-fonts'
import { Html, markup } from '@/lib/base/html'
import { env } from '@/lib/env'

export function logoIn({ logo, name, showsName }: Brand) {
  if (logo === 'none') return false
  if (logo === 'sample')
    return markup`<span class="mark" style="color:var(--accent)">&#9679; </span>`
  const { width, height } = logoBox(logo.light, 28)
  // With a ground of its own, it stays visible where a reader's dark mode repaints the page.
  return markup`<img src="${env().SITE_URL + logoPath(logo, 'light')}" alt="${!showsName && name}" width="${width}" height="${height}" style="margin-right:12px;border:0;background-image:linear-gradient(var(--ground),var(--ground));vertical-align:middle">`
}

/** The sample's mark carries the accent. Under any other, the rule does. */
export const headRule = ({ logo }: Brand) =>
  logo === 'sample' ? '1px solid var(--text)' : '2px solid var(--accent-line)'

/** Hidden from Outlook on Windows, which answers a web font with Times instead of the fallback. */
export function webFonts({ pairing }: Brand) {
  const rules = facesOf(pairing).map((face) => fontFace(face, env().SITE_URL + FONTS))
  return markup`<!--[if !mso]><!--><style>${new Html(rules.join(''))}</style><!--<![endif]-->`
}

/** Fills in the variables of style attributes. What people typed has no bare quotes, so it is never one. */
export function withBrand(page: Html, { accent, pairing }: Brand) {
  const { display, text, headingWeight } = pairings[pairing]
  const tokens: Tokens = {
    ...printPalette(accent),
    'font-display': mailFontStack(display),
    'font-text': mailFontStack(text),
    'heading-weight': headingWeight,
  }
  return page.markup.replace(/ style="[^"]*"/g, (style) =>
    style.replace(/var\(--([\w-]+)\)/g, (_, name: string) => String(tokens[name])),
  )
}
