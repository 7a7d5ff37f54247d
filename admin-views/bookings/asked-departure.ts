import type { PayloadRequest } from 'payload'
import { comingDepartures } from '@/features/catalog/departures/queries'
import { idOf } from '@/lib/cms/relation'
import type { Departure, Inquiry } from '@/payload-types'

type Asked = { departure?: unknown; inquiry?: Inquiry | null }

/** The departure that a link to "Enter a booking" asks for, or the reason why none is chosen. */
export async function askedDeparture(
  req: PayloadRequest,
  withRoom: Departure[],
  { departure, inquiry }: Asked,
): Promise<{ id?: string; problem?: string }> {
  const tour = inquiry?.tour && idOf(inquiry.tour)
  if (!departure && !tour) return {}
  const asked = (await comingDepartures(req)).filter((each) =>
    departure ? each.id === departure : each.tour === tour,
  )
  const [open] = asked.filter(({ id }) => withRoom.some((each) => each.id === id))
  // An inquiry does not say which of a tour's dates it is about.
  if (open) return asked.length === 1 ? { id: open.id } : {}
  if (!departure) return { problem: 'The inquiry’s tour has no coming departure with a free seat.' }
  return {
    problem: asked[0]
      ? `${asked[0].name} has no free seat.`
      : 'The departure in this link is over, cancelled or unknown.',
  }
}
