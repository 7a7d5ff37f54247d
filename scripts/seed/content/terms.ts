import type { PolicyBlock } from '@/payload-types'
import { policyPart } from './rich-text'
import { section } from './rows'
import type { SampleIds, SampleLegalPage } from './types'

const bothPolicies = (ids: SampleIds, shows: PolicyBlock['shows']) => [
  policyPart(ids.policy('group'), shows),
  policyPart(ids.policy('private'), shows),
]

export const terms = (ids: SampleIds): SampleLegalPage => ({
  path: '/terms',
  title: 'Terms of Service',
  intro: 'The terms on which we sell and run our tours. Read them before you book.',
  sections: [
    section(
      'Your booking',
      `Your contract with us begins when we receive your first payment and confirm the booking by
      email. An inquiry or a place on a waiting list is not a booking. Your booking keeps the price
      and the policy under which it was made.`,
      `Whoever books must be 18 or over, and accepts these terms for everyone in the party.
      Travellers must be at least 12, and those under 18 must come with an adult.`,
    ),
    section(
      'Prices',
      `Prices are in euros, for one person. Each tour’s page lists what is included. Flights,
      insurance, visas, gratuities and personal expenses never are. A private tour is priced in a
      written offer.`,
      policyPart(ids.policy('group'), 'prices'),
    ),
    section(
      'Payment',
      'The booking fee is a deposit, and counts towards the price.',
      ...bothPolicies(ids, 'payment'),
      `We remind you when the balance is due. If it remains unpaid after our reminders, we may treat
      the booking as cancelled by you.`,
    ),
    section(
      'If you cancel',
      `Cancel in writing, by email or from your booking’s private page. Notice is counted from the
      day we receive your request to the first day of the tour.`,
      ...bothPolicies(ids, 'cancellation'),
      `Refunds go back the way you paid wherever that is possible. We do not refund parts of a tour
      that you choose to miss.`,
    ),
    section(
      'If we change or cancel',
      `Weather, roads and the owners of buildings can all alter a day’s plan. We may change the order
      of visits or replace one with another of similar interest, and cannot promise entry to any
      particular interior.`,
      `If we cancel a departure, because it has not reached its minimum group or cannot be run
      safely, you may move to another or have a full refund. Ask us whether a departure is
      guaranteed before you buy flights.`,
    ),
    section('Passports, visas and insurance', 'Each traveller is responsible for having:', [
      'A passport valid for at least 6 months after the tour ends',
      'Any visa needed for the countries on the route',
      'Travel insurance that covers medical care, repatriation, cancellation and equipment',
    ]),
    section(
      'Health, safety and conduct',
      `Our tours include disused buildings with uneven floors, unguarded edges and no lighting. Tell
      us before booking about any condition that may affect you there. Follow the guide’s
      instructions; you may always choose to wait outside.`,
      `Take nothing from a site, and ask before photographing people or their homes. We may remove
      from the tour, without a refund, anyone who endangers or harasses others.`,
    ),
    section(
      'Photographs',
      `Your pictures are yours. We publish them, or pictures in which you can be recognised, only
      with your permission. The words and images on this site may not be reused without ours.`,
    ),
    section(
      'Our responsibility',
      `We are responsible for providing the tour as described, with reasonable care and skill. We are
      not liable for loss caused by your own actions or by unavoidable and extraordinary events.
      Nothing here limits your rights under consumer or package-travel law.`,
    ),
    section(
      'Complaints and governing law',
      `If something is wrong, tell your guide at once so that we can put it right, and write to us
      through the contact page if we do not. These terms are governed by the law of Italy.`,
    ),
  ],
})

export const shortTerms = (ids: SampleIds): SampleLegalPage => ({
  path: '/legal/terms',
  title: 'Terms of Service in Brief',
  intro: 'The main points of our terms. The full Terms of Service apply to every booking.',
  sections: [
    section(
      'Booking and payment',
      'A booking is made when we have received your first payment and confirmed it by email.',
      ...bothPolicies(ids, 'payment'),
    ),
    section(
      'Cancellation',
      'Cancel in writing. If we cancel, you may move to another departure or have a full refund.',
      ...bothPolicies(ids, 'cancellation'),
    ),
    section(
      'Travellers',
      `Travellers must be at least 12, and whoever books must be an adult. You need travel insurance,
      any visas, and a passport valid for 6 months after the tour. Follow the guide’s instructions
      on site.`,
    ),
    section(
      'Changes and governing law',
      `We may alter a day’s route for weather, access or safety. The law of Italy governs these
      terms, and your rights as a consumer are unaffected.`,
    ),
  ],
})
