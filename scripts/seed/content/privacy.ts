import { DEFAULT_MONTHS as kept } from '@/features/office/retention/rules'
import { section } from './rows'
import type { SampleLegalPage } from './types'

export const privacy: SampleLegalPage = {
  path: '/privacy',
  title: 'Privacy Policy',
  intro: 'What we know about you, why, for how long, and how to have it removed.',
  sections: [
    section(
      'Who is responsible',
      `We, who run this site, decide how the personal data described here is used. For any question
      or request about it, write to us through the contact page.`,
    ),
    section('What you give us', 'We ask for what each task needs:', [
      `Inquiries and waiting lists: your name, email address, message and any phone number, so that
      we can answer you or offer you a seat. We check that the address’s domain can receive mail.`,
      `Bookings: contact details, special requests and a record of payments, so that we can fulfil
      our contract and keep our accounts. We never see your card number.`,
      `Travellers: name, birth date, nationality, passport expiry, diet, insurance, room sharing, an
      emergency contact and what else the tour asks, such as flights, medical notes or a signed
      waiver, so that we can run the tour safely.`,
      `Newsletter: your email address and, if you wish, your first name. We send it only after you
      confirm, and every issue has a link to unsubscribe.`,
      `With an inquiry, a booking or a signup we note the country and city that it came from, to
      learn where our travellers live.`,
    ]),
    section(
      'Visits and cookies',
      `Unless you consent, we store no identifier on your device and tie no visit to you. We count
      only the pages seen, time spent, scroll depth, referring source, country and class of device.
      We treat a Global Privacy Control signal as a refusal.`,
      `If you consent, we also record your browser, screen size, language, city and any advertisement
      that brought you here, may link the visit to an email address that you give us, and may use
      Google Analytics. You can change your choice in the footer. Visit records never hold your IP
      address.`,
      `Your browser keeps your choice, a booking in progress, and copies of the pages you have read so
      that they open offline. When you open a confirmed booking, it also keeps your itinerary and
      documents until three days after the tour.`,
    ),
    section(
      'Advertising',
      `Only if you tick the separate advertising box, and confirm your address, do we share your
      contact details with Google or Meta, to show our tours to you and to people with similar
      interests and to learn which advertisements lead to bookings. You can withdraw on the
      unsubscribe page, and we then remove you from those lists.`,
    ),
    section(
      'Who else receives data',
      'We do not sell personal data. We pass on only what is needed to:',
      [
        'Stripe or PayPal, when you pay through them',
        'The hotels, guides and drivers of your tour, including those outside the European Union',
        'The companies that host this site and deliver our email',
        'Public authorities, where the law requires it',
      ],
    ),
    section('How long we keep it', [
      'Passport, diet and emergency details: until 30 days after the tour',
      'Bookings and payments: about 7 years, as accounting records',
      'Copies of the mail that we send: 2 years',
      'Our own notes about you: 2 years after we wrote them, or after your last tour',
      'Records of single visits: 14 months, after which only daily totals remain',
      `Inquiries: ${kept.inquiries} months after we last dealt with them, or as long as a booking that followed`,
      `Waiting-list entries: ${kept.waitingList} months after your offer closed or the tour ended`,
      `Bookings that were begun and never paid: ${kept.checkouts} months`,
      `Newsletter signups that were never confirmed: ${kept.subscribers} months`,
      `Your subscription: until you leave, after which we keep a scrambled form of the address so
      that it is not added again by mistake`,
    ]),
    section(
      'Your rights',
      `You may ask for a copy of your data, have it corrected or erased, restrict or object to its
      use, and withdraw any consent. We answer within 30 days. After an erasure we keep only the
      accounting record that the law requires. You may also complain to your data protection
      authority; in Italy, that is the Garante per la protezione dei dati personali.`,
    ),
    section(
      'Children',
      `This site and its forms are not for people under 18. Travellers from the age of 12 are welcome
      on our tours, and their details are given to us by the adult who books.`,
    ),
  ],
}

export const shortPrivacy: SampleLegalPage = {
  path: '/legal/privacy',
  title: 'Privacy Policy in Brief',
  intro: 'The main points of how we treat your data. The full Privacy Policy has the detail.',
  sections: [
    section(
      'What we collect',
      `What you type into our forms, what a booking needs, and a count of visits. A visit is tied to
      you only if you consent. Our forms are not for people under 18.`,
    ),
    section(
      'How we use it',
      `To answer you, run your tour and keep our accounts. The newsletter and advertising each need
      your separate consent, which you can withdraw at any time.`,
    ),
    section(
      'Who sees it, and for how long',
      `Our staff, and the payment, hosting and travel companies that need it. We do not sell it.
      Passport, diet and emergency details are erased 30 days after the tour; bookings are kept for
      about 7 years, and inquiries for ${kept.inquiries} months.`,
    ),
    section(
      'Your rights',
      `Write to us through the contact page to see, correct or erase your data. We answer within 30
      days.`,
    ),
  ],
}
