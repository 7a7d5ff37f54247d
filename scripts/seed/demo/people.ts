import { DEMO_DOMAIN } from '@/features/platform/trade-mode/demo-address'
import { slugify } from '@/lib/base/slug'
import { weighted, type Random } from '../../random'

const places = [
  [24, ['United Kingdom', 'London']],
  [6, ['United Kingdom', 'Glasgow']],
  [17, ['Germany', 'Berlin']],
  [14, ['United States', 'New York']],
  [9, ['Italy', 'Milan']],
  [7, ['Netherlands', 'Rotterdam']],
  [6, ['France', 'Paris']],
  [4, ['Canada', 'Montreal']],
  [3, ['Poland', 'Warsaw']],
  [3, ['Switzerland', 'Basel']],
  [2, ['Australia', 'Melbourne']],
  [2, ['Japan', 'Tokyo']],
  [1, ['Finland', 'Helsinki']],
] as const

export function somePlace(random: Random) {
  const [country, city] = weighted<readonly [string, string]>(random, places)
  return { country, city }
}

const names =
  'Ada Bruno Carla Daan Elif Felix Greta Hugo Inès Jonas Kaori Luca Maren Niall Olga Piotr Rosa Søren Tess Zoë'.split(
    ' ',
  )

/** Makes up a person. The surname "Demo" shows that they are not real. */
export function somePerson(random: Random, number: number) {
  const first = random.pick(names)
  return {
    name: `${first} Demo`,
    email: `${slugify(first)}.${number}@${DEMO_DOMAIN}`,
    ...somePlace(random),
  }
}

export type Person = ReturnType<typeof somePerson>

export const questions = [
  'Is there time to set up a tripod at each stop, or do you keep moving?',
  'We are two architects and would like a twin room. Are there still seats?',
  'How much walking is there on a usual day?',
  'Can we get inside the buildings, or is it mostly façades?',
  'I shoot on film. Is there a lab on the way, and are drones allowed?',
  'Could I arrive a day late and join you on the second morning?',
  'Do you run this tour in spring as well?',
  'My partner does not take photographs. Would the trip still suit them?',
]
