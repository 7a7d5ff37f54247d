import { Link } from '@payloadcms/ui'
import type { UIFieldServerProps } from 'payload'
import './people.css'

/** `id` is that of any record which names the person. */
export const PersonLink = ({ id }: { id: string | number }) => (
  <Link href={`/admin/people/${id}`} prefetch={false}>
    All about this person
  </Link>
)

export const PersonField = ({ id }: UIFieldServerProps) =>
  id ? (
    <p className="ct-person-link">
      <PersonLink id={id} />
    </p>
  ) : null
