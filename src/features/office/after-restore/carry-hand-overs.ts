import type { PayloadRequest } from 'payload'
import { changeHolder } from '@/features/sales/amendments/hand-over'
import { eraseFormerHolder } from '@/features/sales/bookings/erase-booking'
import { withBooking } from '@/features/sales/bookings/save-booking'
import { formerHoldersOf } from '@/features/sales/ledger/payers'
import { ERASED } from '@/lib/cms/erase'
import type { Booking } from '@/payload-types'

type Latest = Pick<Booking, 'name' | 'email' | 'phone' | 'formerHolders'>

/**
 * Repeats the hand-overs since the backup, and the erasures of earlier holders. Otherwise the new
 * holder's link would open the old holder's passport details.
 */
export async function carryHandOvers(req: PayloadRequest, id: string, latest: Latest) {
  const formers = formerHoldersOf(latest)
  if (!formers.length) return
  await withBooking(req, id, async (archived) => {
    let booking = archived
    for (const [index, former] of formers.entries()) {
      if (index < formerHoldersOf(archived).length) continue
      const { name, email, phone } = formers[index + 1] ?? latest
      booking = (await changeHolder(req, booking, { name, email, phone }, former)).amended
    }
    for (const former of formerHoldersOf(booking))
      if (formers.some((each) => each.id === former.id && each.name === ERASED))
        await eraseFormerHolder(req, id, former)
  })
}
