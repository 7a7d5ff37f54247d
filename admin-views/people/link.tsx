import { Link } from '@payloadcms/ui'

/** `id` is that of any record which names the person. */
export const PersonLink = ({ id }: { id: string | number }) => (
  <Link href={`/admin/people/${id}`} prefetch={false}>
    All about this person
  </Link>
)
