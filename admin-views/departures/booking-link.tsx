import { Link } from '@payloadcms/ui'
import type { Booking } from '@/payload-types'

export const bookingLink = ({ id, reference }: Pick<Booking, 'id' | 'reference'>) => (
  <Link href={`/admin/collections/bookings/${id}`} prefetch={false}>
    {reference}
  </Link>
)
