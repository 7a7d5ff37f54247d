import { Types } from 'mongoose'
import { ADVERTISING_WORDING } from '@/features/platform/consent/wording'
import { weighted, type Random } from '../../random'
import { questions, type Person } from './people'
import { someOrigin, someTour, type DemoTour } from './visits'

const stamped = (at: Date) => ({ isDemo: true, createdAt: at, updatedAt: at })

const checked = (random: Random, at: Date) => ({
  verificationStatus: weighted(random, [
    [88, 'valid'],
    [8, 'invalid'],
    [4, 'disposable'],
  ]),
  checkedAt: at,
})

export function someInquiry(
  random: Random,
  tours: DemoTour[],
  person: Person,
  at: Date,
  isFresh: boolean,
) {
  const tour = random.chance(0.78) ? someTour(random, tours) : undefined
  return {
    ...person,
    ...stamped(at),
    ...checked(random, at),
    message: random.pick(questions),
    tour: tour && new Types.ObjectId(tour.id),
    source: tour?.source ?? random.pick(['Contact Page', 'Contact Page', 'FAQ Page']),
    status: isFresh
      ? 'new'
      : weighted(random, [
          [55, 'replied'],
          [15, 'won'],
          [30, 'lost'],
        ]),
    origin: someOrigin(random, at),
  }
}

export const someSubscriber = (random: Random, person: Person, at: Date) => ({
  ...person,
  ...stamped(at),
  ...checked(random, at),
  source: 'Demo',
  status: 'confirmed',
  confirmedAt: at,
  confirmedBy: 'link',
})

export const someConsent = ({ email }: Person, at: Date) => ({
  ...stamped(at),
  email,
  status: 'confirmed',
  source: 'Demo',
  wording: ADVERTISING_WORDING,
  givenAt: at,
  confirmedAt: at,
})
