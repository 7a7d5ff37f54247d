import { Link } from '@payloadcms/ui'
import type { Booking } from '@/payload-types'

export const bookingLink = ({ id, reference }: Booking) => (
  <Link href={`/admin/collections/bookings/${id}`} prefetch={false}>
    {reference}
  </Link>
)
