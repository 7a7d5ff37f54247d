import type { CollectionSlug, GlobalSlug } from 'payload'
import type { Role } from '@/lib/cms/access'

export type Screen = {
  label: string
  /** Below /admin. The paths below it belong to the screen too. */
  path: string
  /** The least role that is offered it. The screen itself checks who may open it. */
  role: Role
  /** Other screens that are reached from this one, and light its entry. */
  leadsTo?: string[]
  /** On an overview page: the heading that it stands under, and a line on it. */
  topic?: string
  about?: string
  /** Left to the overview page or the tabs, unless it is open. */
  isTuckedAway?: boolean
}

/** An entry of the navigation. It opens the first of its screens that the user is offered. */
export type Section = { label: SectionLabel; screens: Screen[] }

export type SectionLabel = keyof typeof screensOf

export const listOf = (slug: CollectionSlug) => `/collections/${slug}`
const formOf = (slug: GlobalSlug) => `/globals/${slug}`

const screen = (label: string, path: string, role: Role, more?: Partial<Screen>): Screen => ({
  label,
  path,
  role,
  ...more,
})

type Row = [label: string, path: string, role: Role, about: string, more?: Partial<Screen>]

const topic = (topic: string, rows: Row[]) =>
  rows.map(([label, path, role, about, more]) =>
    screen(label, path, role, { topic, about, isTuckedAway: true, ...more }),
  )

const often = { isTuckedAway: false }
const tab = { isTuckedAway: true }

// prettier-ignore
const website = [
  screen('Overview', '/website', 'editor'),
  ...topic('Tours and pictures', [
    ['Tours', listOf('tours'), 'editor', 'Each tour’s page: its story, days and gallery.', often],
    ['Photos', listOf('gallery-images'), 'editor', 'Every picture, with its caption.', often],
    ['Reviews', listOf('reviews'), 'staff', 'What travellers wrote after their trip.', often],
    ['Downloads', listOf('downloads'), 'editor', 'PDFs for visitors, such as a brochure.'],
  ]),
  ...topic('Main pages', [
    ['Home page', formOf('home'), 'editor', 'What a visitor sees first.'],
    ['Tours page', formOf('tours-page'), 'editor', 'The words above the list of tours.'],
    ['About page', formOf('about'), 'editor', 'Who you are.'],
    ['Contact page', formOf('contact-page'), 'editor', 'The words around the inquiry form.'],
  ]),
  ...topic('More pages', [
    ['Pages', listOf('pages'), 'editor', 'Pages of your own, built from blocks.', often],
    ['FAQ', listOf('faqs'), 'editor', 'The questions that visitors often ask.'],
    ['Legal pages', listOf('legal-pages'), 'editor', 'Terms, privacy policy and imprint.'],
  ]),
  ...topic('Journal', [
    ['Articles', listOf('articles'), 'editor', 'The stories in your journal.', often],
    ['Authors', listOf('authors'), 'editor', 'Who writes them.'],
    ['Tags', listOf('tags'), 'editor', 'The subjects that readers can browse by.'],
  ]),
  ...topic('Finding the way', [
    ['Menu', formOf('header'), 'editor', 'The links and the button at the top of every page.'],
    ['Footer', formOf('footer'), 'editor', 'The links and the text at the foot of every page.'],
    ['Redirects', listOf('redirects'), 'editor', 'Send an old address on to a new one.', { leadsTo: ['/import-redirects'] }],
  ]),
]

// prettier-ignore
const settings = [
  screen('Overview', '/settings', 'editor'),
  ...topic('Before you open', [
    ['Launch checklist', '/launch-checklist', 'owner', 'What is left to do before you sell.', often],
    ['Set-up guide', '/set-up', 'owner', 'Six steps that make the sample site yours.'],
    ['Samples', '/samples', 'owner', 'Remove the sample tours, pictures and texts.'],
    ['System test', '/system-test', 'owner', 'Check that mail, payments and ads work.'],
  ]),
  ...topic('Your business', [
    ['Business details', formOf('site'), 'owner', 'Your name, your company and how to reach you.', often],
    ['Brand', formOf('brand'), 'owner', 'Logo, colour and type.'],
    ['Payment methods', formOf('payment-settings'), 'owner', 'Cards, PayPal and your bank details.'],
    ['Invoicing', formOf('invoice-settings'), 'owner', 'Tax, and when invoices are issued.'],
  ]),
  ...topic('Mail', [
    ['Mail wording', formOf('booking-mail'), 'staff', 'What each automatic mail says.', often],
    ['Mail settings', formOf('mail-settings'), 'owner', 'Who is told of inquiries, and asking for reviews.'],
  ]),
  ...topic('Accounts', [
    ['Users', listOf('users'), 'owner', 'Who can sign in, and in which role.', often],
    ['Sign-in', formOf('sign-in-settings'), 'owner', 'Require a second factor of everyone.'],
    ['My account', '/account', 'editor', 'Your address and password, and light or dark.'],
    ['Second factor', '/second-factor', 'editor', 'A code from your phone when you sign in.'],
  ]),
  ...topic('Privacy and records', [
    ['Data retention', '/retention', 'owner', 'How long inquiries and other leads are kept.'],
    ['Visit counting', formOf('analytics-settings'), 'owner', 'Whether visits count before consent.'],
    ['Audit log', listOf('audit-log'), 'owner', 'Who did what in the admin, and when.'],
  ]),
]

const screensOf = {
  Today: [screen('Today', '', 'editor', { leadsTo: ['/after-restore'] })],
  Inquiries: [
    screen('All inquiries', listOf('inquiries'), 'staff'),
    screen('Quotes', listOf('quotes'), 'staff', { leadsTo: ['/quote'] }),
    screen('Saved answers', listOf('saved-answers'), 'staff'),
  ],
  Bookings: [
    screen('All bookings', listOf('bookings'), 'staff', {
      leadsTo: ['/enter-booking', '/import-bookings'],
    }),
    screen('Waiting list', listOf('waiting-list'), 'staff'),
    screen('Extras', listOf('extras'), 'staff'),
    screen('Policies', listOf('policies'), 'staff'),
  ],
  Departures: [
    screen('All departures', listOf('departures'), 'staff', { leadsTo: ['/departures'] }),
    screen('Season calendar', '/season', 'staff', { leadsTo: ['/copy-dates'] }),
    screen('Calendar feed', '/calendar', 'staff'),
  ],
  People: [
    screen('Find a person', '/people', 'staff'),
    screen('Outgoing mail', listOf('messages'), 'staff'),
    screen('Personal data', '/personal-data', 'owner'),
  ],
  Website: website,
  Marketing: [
    screen('Subscribers', listOf('subscribers'), 'staff', { leadsTo: ['/import-subscribers'] }),
    screen('Announcements', listOf('announcements'), 'staff'),
    screen('Discount codes', listOf('discount-codes'), 'staff'),
    screen('Advertising', '/advertising', 'owner', { leadsTo: [listOf('audiences')] }),
    screen('Campaigns', '/campaigns', 'owner'),
    screen('Advertising consents', listOf('consents'), 'staff'),
  ],
  Reports: [
    screen('Live', '/live', 'staff', { ...tab, leadsTo: [listOf('sessions')] }),
    screen('Summary', '/summary', 'staff', tab),
    screen('Leads', '/leads', 'staff', tab),
    screen('Analytics', '/analytics', 'staff', tab),
  ],
  Finance: [
    screen('Overview', '/finance', 'owner'),
    screen('Payments', listOf('payments'), 'staff', { leadsTo: [listOf('payment-attempts')] }),
    screen('Refunds', listOf('refunds'), 'staff'),
    screen('Invoices', listOf('invoices'), 'staff'),
    screen('Costs', listOf('costs'), 'owner'),
    screen('Bank statement', '/bank-statement', 'staff'),
  ],
  Settings: settings,
}

/** Where every screen of the admin lies. `places.test.ts` fails for one that is missing. */
export const sections: Section[] = Object.entries(screensOf).map(([label, screens]) => ({
  label: label as SectionLabel,
  screens,
}))
