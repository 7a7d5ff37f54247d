import type { Payload } from 'payload'
import type { Trip } from '@/features/catalog/departures/queries'
import { loadBrand } from '@/features/platform/brand/queries'
import { now } from '@/lib/base/clock'
import { Html, markup } from '@/lib/base/html'
import { formatInstant } from '@/lib/base/time-zone'
import { endOfUse, lastDayOfUse } from './last-day'
import { brandLine, fontPaths, stylesOf } from './look'
import { savingNotes } from './saving'
import { SCRIPT } from './script'

// A sheet is one HTML page that needs no bundle and no API, so that a stored copy is always whole.

/** `short` is its name in the bar of links, which has room for five. */
export type Section = { id: string; title: string; short?: string | false; body: Html }

export type Sheet = { label: string; trip: Trip; today?: Html; sections: (Section | false)[] }

const page = (title: string, head: Html, body: Html) =>
  markup`<!doctype html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1"><meta name="format-detection" content="telephone=no">${head}
<title>${title}</title></head><body>${body}</body></html>`.markup

function bodyOf({ label, trip, today, sections }: Sheet, logo: Html, status?: Html) {
  const shown = sections.filter((section) => section !== false)
  const jumps = shown.flatMap(({ id, title, short = title }) =>
    short ? markup`<a href="#${id}">${short}</a>` : [],
  )
  return markup`<header>${logo}<p class="label">${label}</p><h1>${trip.title}</h1><p class="lead">${trip.dates}</p>
<p class="small"><span id="made">As of ${formatInstant(now(), trip.timeZone)}.</span> ${status}</p></header>
${jumps.length > 1 && markup`<nav aria-label="On this page">${jumps}</nav>`}
<main>${today}${shown.map(({ id, title, body }) => markup`<section id="${id}"><h2>${title}</h2>${body}</section>`)}</main>`
}

/** For a download, which is opened far from the site. */
export async function sheetFile(payload: Payload, sheet: Sheet) {
  const brand = await loadBrand(payload)
  const body = bodyOf({ ...sheet, today: undefined }, await brandLine(payload, brand))
  return page(sheet.trip.title, stylesOf(brand, 'file'), body)
}

const respond = (html: string, status: number) =>
  new Response(html, {
    status,
    headers: { 'Content-Type': 'text/html; charset=utf-8', 'Cache-Control': 'no-store' },
  })

type Copy = {
  /** Links with the same id share one copy on a device. */
  id: string
  /** The addresses, below /offline/, of the files to store with it. */
  files?: string[]
}

/** A sheet that `public/sw.js` stores, by what its `offline-copy` tag says. */
export async function sheetResponse(payload: Payload, sheet: Sheet, { id, files = [] }: Copy) {
  const brand = await loadBrand(payload)
  const { label, trip } = sheet
  const about = {
    id,
    title: `${label}: ${trip.title}, ${trip.dates}`,
    madeAt: now(),
    until: endOfUse(trip),
    timeZone: trip.timeZone,
    files: [...fontPaths(brand), ...files],
  }
  const head = markup`<meta name="offline-copy" content="${encodeURIComponent(JSON.stringify(about)).replaceAll("'", '%27')}">${stylesOf(brand, 'site')}`
  const notes = Object.entries(savingNotes(lastDayOfUse(trip)))
  const status = markup`<span id="saved" role="status"${notes.map(([state, note]) => markup` data-${state}="${note}"`)}></span>`
  const body = markup`${bodyOf(sheet, await brandLine(payload, brand), status)}<script type="module">${new Html(SCRIPT)}</script>`
  return respond(page(`${label} · ${trip.title}`, head, body), 200)
}

/** The service worker removes its copy on this status alone, which no proxy sends by mistake. */
export async function goneResponse(payload: Payload, advice: string) {
  const head = stylesOf(await loadBrand(payload), 'site')
  const title = 'This link no longer works'
  return respond(page(title, head, markup`<main><h1>${title}</h1><p>${advice}</p></main>`), 410)
}
