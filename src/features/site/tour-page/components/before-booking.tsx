import { formatDates, tooFewNote, type Offer } from '@/features/catalog/departures/offer'
import { practicalFacts } from '@/features/catalog/tours/practical-facts'
import { Blocks } from '@/features/platform/papers/components/blocks'
import { factsBlock } from '@/features/platform/papers/paper'
import type { Tour } from '@/payload-types'

function minimumGroups(offers: Offer[]) {
  const notes = offers.flatMap((offer) => {
    const { minimumGroup, decideBy, toGuarantee, today } = offer
    if (!minimumGroup || !decideBy || !toGuarantee || decideBy < today) return []
    return `${formatDates(offer)}: ${tooFewNote(minimumGroup, decideBy)}`
  })
  return notes.join('\n')
}

export function BeforeBooking({
  tour,
  offers,
}: {
  tour: Pick<Tour, 'practical'>
  offers: Offer[]
}) {
  const blocks = factsBlock([...practicalFacts(tour), ['Minimum group', minimumGroups(offers)]])
  return (
    blocks.length > 0 && (
      <section>
        <h2>Before You Book</h2>
        <Blocks blocks={blocks} />
      </section>
    )
  )
}
