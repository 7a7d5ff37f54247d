import { setTimeout as sleep } from 'node:timers/promises'
import { simpleParser, type ParsedMail } from 'mailparser'
import type { Refusal, Treatment } from '../../scripts/simulators/mail-server'
import { site } from './site'

const TIMEOUT_MS = 45_000

async function command(name: string, ...args: unknown[]) {
  const response = await fetch(`${site.inboxUrl}/${name}`, {
    method: 'POST',
    body: JSON.stringify(args),
  })
  if (!response.ok) throw new Error(`The inbox refused ${name}: ${await response.text()}`)
  return response.json()
}

/** The test site's SMTP server. A test that stops or slows it must undo that afterwards. */
export const smtp = {
  stop: () => command('stop'),
  start: () => command('start'),
  /** Delays the server's reply to each mail. Pass 0 to end the delay. */
  slowDown: (ms: number) => command('slowDown', ms),
  treat: (address: string, treatment: Treatment) => command('treat', address, treatment),
  refuse: (...refusals: Refusal[]) => command('refuse', ...refusals),
}

/** What this address has received so far, oldest first. */
export async function mailTo(address: string): Promise<ParsedMail[]> {
  const sources: string[] = await command('sourcesTo', address)
  return Promise.all(sources.map((source) => simpleParser(source)))
}

/** Waits until the address has `count` mails with a matching subject, and returns the newest. */
export async function waitForMail(address: string, subject = /./, count = 1) {
  const deadline = Date.now() + TIMEOUT_MS
  for (;;) {
    const all = await mailTo(address)
    const matching = all.filter((mail) => subject.test(mail.subject ?? ''))
    if (matching.length >= count) return matching.at(-1) as ParsedMail
    if (Date.now() > deadline) {
      const subjects = JSON.stringify(all.map((mail) => mail.subject))
      throw new Error(`${address} did not get ${count} of ${subject}. It has ${subjects}.`)
    }
    await sleep(100)
  }
}

/**
 * Returns the path and query of the mail's first link to the site whose path begins with `start`.
 */
export function linkIn(mail: ParsedMail, start: string) {
  const links = [...String(mail.html).matchAll(/href="([^"]+)"/g)].map(([, href = '']) => href)
  const link = links.find((href) => href.startsWith(site.url + start))
  if (!link) throw new Error(`"${mail.subject}" has no link to ${start}, only ${links.join(' ')}`)
  return link.slice(site.url.length)
}

/** A header's value as it was sent, unfolded. */
export const headerOf = (mail: ParsedMail, name: string) =>
  mail.headerLines
    .find(({ key }) => key === name.toLowerCase())
    ?.line.slice(name.length + 1)
    .replace(/\s+/g, ' ')
    .trim()
