'use client'
import { Button, Link } from '@payloadcms/ui'
import { useRef, useState, type SubmitEvent } from 'react'
import type { Found } from '@/features/office/people/search'
import { api } from '@/lib/base/api-client'
import { count } from '@/lib/base/words'
import { useInputs } from '../panels/use-inputs'
import './people.css'

function summaryOf({ people, hasMore }: Found) {
  if (hasMore) return `These are the first ${people.length}. Type more to narrow them down.`
  return people.length
    ? `${count(people.length, 'person', 'people')} found.`
    : 'Nobody has this name, address or number. Try a part of it.'
}

export function Search() {
  const [found, setFound] = useState<Found>()
  const latest = useRef(0)
  const { fields, values, isReady, onFailure } = useInputs(
    [{ name: 'query', label: 'Name, email address or phone number', type: 'text' }],
    true,
  )

  function search(event: SubmitEvent) {
    event.preventDefault()
    const turn = ++latest.current
    api<Found>('/api/people/search', values).then(
      (answer) => turn === latest.current && setFound(answer),
      onFailure,
    )
  }

  return (
    <div className="ct-stack ct-narrow">
      <form className="ct-inline" role="search" onSubmit={search}>
        {fields}
        <Button type="submit" margin={false} disabled={!isReady || !values.query}>
          Find
        </Button>
      </form>
      <p className="ct-muted" role="status">
        {found && summaryOf(found)}
      </p>
      <ul className="ct-records">
        {found?.people.map(({ id, name, email, phone, roles }) => (
          <li key={id}>
            <Link href={`/admin/people/${id}`} prefetch={false}>
              {name || email}
            </Link>
            <span className="ct-muted">
              {[name && (email || 'No address'), phone, roles.join(', ')]
                .filter(Boolean)
                .join(' · ')}
            </span>
          </li>
        ))}
      </ul>
    </div>
  )
}
