import { convert } from 'html-to-text'
import type { Brand } from '@/features/platform/brand/brand'
import { pairings } from '@/features/platform/brand/pairings'
import { smallPrint } from '@/features/platform/company/company'
import { markup, type Html } from '@/lib/base/html'
import { linkedParts, paragraphsOf } from '@/lib/base/linked-text'
import { env } from '@/lib/env'
import type { Site } from '@/payload-types'
import { headRule, logoIn, webFonts, withBrand } from './branding'

// Mail readers drop stylesheets and know no variables. So each element carries its own style, and
// `renderLetter` writes the brand's values in place of the variables.
const DISPLAY = 'font-family:var(--font-display)'
const MUTED = `${DISPLAY};font-size:13px;line-height:1.5;color:var(--muted)`
const RULE = '1px solid var(--hairline)'

export const siteLink = (path: string) => env().SITE_URL + path

const lines = (text: string) =>
  text.split('\n').map((line, index) => markup`${index > 0 && markup`<br>`}${line}`)

export const paragraph = (text: string) => markup`<p style="margin:0 0 16px">${lines(text)}</p>`

export const note = (text: string | Html) => markup`<p style="margin:0 0 12px;${MUTED}">${text}</p>`

export const plainLink = (words: string | Html, url: string) =>
  markup`<a href="${url}" style="color:inherit">${words}</a>`

/** Plain text that staff wrote, with its web and email addresses as links. */
export const linkedParagraphs = (written: string) =>
  paragraphsOf(written).map(
    (each) =>
      markup`<p style="margin:0 0 16px">${linkedParts(each).map(({ text, href }) => (href ? plainLink(text, href) : lines(text)))}</p>`,
  )

export const quote = (text: string) =>
  markup`<div style="margin:0 0 20px;padding:16px 20px;background:var(--concrete-100)">${lines(text)}</div>`

export const button = (label: string, url: string) =>
  markup`<p style="margin:24px 0"><a href="${url}" style="display:inline-block;padding:13px 21px;border:1px solid var(--accent-edge);background:var(--accent);color:var(--on-accent);${DISPLAY};font-size:15px;font-weight:bold;text-decoration:none">${label}</a></p>`

const LONG_LABEL = 20

const nowrapIf = (isWhole: boolean) => (isWhole ? 'white-space:nowrap;' : '')

/** Labelled values. A row without a value is left out. A long label wraps, so that amounts stay on a phone's screen. */
export const facts = (rows: [label: string, value: string | null | undefined | false][]) =>
  markup`<table class="facts" style="width:100%;margin:0 0 20px;border-collapse:collapse">${rows.map(
    ([label, value]) =>
      value &&
      markup`<tr><td style="padding:8px 16px 8px 0;border-top:${RULE};vertical-align:baseline;${nowrapIf(label.length <= LONG_LABEL)}${MUTED}">${label}</td><td style="padding:8px 0;border-top:${RULE};vertical-align:baseline;${nowrapIf(label.length > LONG_LABEL && value.length <= LONG_LABEL)}${DISPLAY};font-size:15px;text-align:right">${lines(value)}</td></tr>`,
  )}</table>`

export type Letter = {
  subject: string
  heading?: string
  body: (Html | false | undefined)[]
  footer?: Html
}

/** Renders a letter in the operator's mail layout, as HTML and as plain text. */
export function renderLetter(site: Site, brand: Brand, letter: Letter) {
  const { subject, heading = subject, body, footer } = letter
  const tracking = (px: number) => `${(px * pairings[brand.pairing].tight).toFixed(1)}px`
  const company = smallPrint(site)
  const page = markup`<!doctype html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width"><title>${subject}</title>${webFonts(brand)}</head>
<body style="margin:0;background:var(--ground);color:var(--text)">
<div style="max-width:560px;margin:0 auto;padding:32px 20px;font-family:var(--font-text);font-size:17px;line-height:1.55;overflow-wrap:anywhere">
<p style="margin:0 0 32px;padding-bottom:16px;border-bottom:${headRule(brand)};${DISPLAY};font-size:19px;font-weight:bold;letter-spacing:${tracking(-0.4)}">${logoIn(brand)}${brand.showsName && site.name}</p>
<h1 style="margin:0 0 20px;${DISPLAY};font-size:30px;font-weight:var(--heading-weight);line-height:1.1;letter-spacing:${tracking(-0.8)}">${heading}</h1>
${body}
<div style="margin-top:36px;padding-top:16px;border-top:${RULE}">${footer}${note(markup`${site.name} · ${plainLink(siteLink(''), siteLink(''))}`)}${company && note(company)}</div>
</div></body></html>`
  const html = withBrand(page, brand)
  const text = convert(html, {
    wordwrap: false,
    selectors: [
      { selector: '.mark', format: 'skip' },
      { selector: 'img', format: 'skip' },
      { selector: 'a', options: { hideLinkHrefIfSameAsText: true, linkBrackets: ['<', '>'] } },
      { selector: 'table.facts', format: 'dataTable', options: { maxColumnWidth: 200 } },
      ...['h1', 'h2', 'h3'].map((selector) => ({ selector, options: { uppercase: false } })),
    ],
  })
  return { subject: subject.replace(/\s+/g, ' '), html, text }
}
