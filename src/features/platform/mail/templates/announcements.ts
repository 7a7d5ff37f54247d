import { markup, type Html } from '@/lib/base/html'
import { button, facts, note, paragraph, plainLink, siteLink, type Letter } from '../letter'
import { fixedMail } from '../template'
import { SAMPLE_LINK } from './parts'

export type Card = {
  title: string
  paragraphs: (string | null | undefined)[]
  button: [label: string, url: string]
  picture?: { url: string; alt?: string | null } | null
  rows?: Parameters<typeof facts>[0]
}

export const card = ({ title, paragraphs, picture, rows, button: [label, url] }: Card) =>
  markup`<div style="margin:28px 0">
${picture && markup`<img src="${siteLink(picture.url)}" alt="${picture.alt}" width="560" style="display:block;width:100%;height:auto;margin-bottom:16px">`}
${title && markup`<h2 style="margin:16px 0 8px;font-family:var(--font-display);font-size:22px;line-height:1.2">${title}</h2>`}
${paragraphs.map((text) => text && paragraph(text))}
${rows && facts(rows)}
${button(label, url)}</div>`

type Values = {
  subject: string
  content: Html
  unsubscribePage: string
  postalAddress?: string | null
}

const sample: Values = {
  subject: 'New dates for spring',
  content: paragraph('(The announcement’s text and cards.)'),
  unsubscribePage: SAMPLE_LINK,
  postalAddress: '(Your postal address, from the mail settings.)',
}

const write = ({ subject, content, unsubscribePage, postalAddress }: Values): Letter => ({
  subject,
  body: [content],
  footer: markup`${note(markup`You get this because you subscribed to our newsletter. ${plainLink('Unsubscribe', unsubscribePage)}`)}${postalAddress && note(postalAddress)}`,
})

export const announcement = fixedMail({
  kind: 'announcement',
  label: 'Announcement',
  when: 'When you send one to subscribers. You write each one under Marketing → Announcements.',
  sample,
  write,
})

export const announcementTest = fixedMail({
  kind: 'announcement-test',
  label: 'Test of an announcement',
  when: 'When you press Send me a test on an announcement.',
  sample,
  write: (values) => ({
    ...write(values),
    subject: `[Test] ${values.subject}`,
    heading: values.subject,
  }),
})
