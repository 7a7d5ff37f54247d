import { filledRows } from '@/features/platform/papers/paper'
import type { Tour } from '@/payload-types'

/** What a traveller must know before booking a package: each field's label and its help text. */
export const PRACTICAL_FACTS = {
  lodging: ['Lodging', 'Where travellers sleep, and its category.'],
  meals: ['Meals', 'Which meals the price covers.'],
  transport: ['Transport', 'How the group travels, and where and when the tour starts and ends.'],
  language: ['Language', 'The language of the guiding.'],
  mobility: ['Reduced mobility', 'Whether the tour suits people with reduced mobility.'],
  formalities: ['Passports, visas and health', 'What is needed to enter each country.'],
} as const

type Name = keyof typeof PRACTICAL_FACTS

export const FACT_NAMES = Object.keys(PRACTICAL_FACTS) as Name[]

const allRows = ({ practical }: Pick<Tour, 'practical'>) =>
  FACT_NAMES.map((name): [string, string] => [
    PRACTICAL_FACTS[name][0],
    practical?.[name]?.trim() ?? '',
  ])

export const practicalFacts = (tour: Pick<Tour, 'practical'>) => filledRows(allRows(tour))

export const missingFacts = (tour: Pick<Tour, 'practical'>) =>
  allRows(tour).flatMap(([label, value]) => (value ? [] : label))
