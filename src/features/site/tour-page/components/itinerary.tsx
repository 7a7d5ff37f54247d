import { Fragment } from 'react'
import { RichText } from '@/features/catalog/content/components/rich-text'
import type { Tour } from '@/payload-types'
import { Accordion } from '@/ui/accordion'
import { itineraryParts } from '../facts'

const span = (first = 0, last = 0) => (first === last ? `day ${first}` : `days ${first}–${last}`)

export function Itinerary({ days }: { days: Tour['itinerary'] }) {
  if (!days?.length) return null
  return (
    <section>
      <h2>Itinerary</h2>
      {itineraryParts(days).map((part, index) => (
        <Fragment key={index}>
          {part.name && (
            <h3>
              {part.name}, {span(part.days[0]?.number, part.days.at(-1)?.number)}
            </h3>
          )}
          <Accordion
            items={part.days.map(({ number, title, description }) => ({
              label: `Day ${number}`,
              title,
              body: <RichText text={description} />,
            }))}
          />
        </Fragment>
      ))}
    </section>
  )
}
