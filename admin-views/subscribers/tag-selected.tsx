'use client'
import { useListQuery, useSelection } from '@payloadcms/ui'
import { useRouter } from 'next/navigation'
import { useId, useState } from 'react'
import { MAX_TAG_LENGTH } from '@/features/contacts/subscribers/tags'
import { count } from '@/lib/base/words'
import { ActionButton, reportFailure } from '../panels/action-button'

/** Shows only while rows are selected. */
export function TagSelected({ tags }: { tags: string[] }) {
  const { count: total, selectAll, selectedIDs } = useSelection()
  const { query } = useListQuery()
  const [tag, setTag] = useState('')
  const router = useRouter()
  const id = useId()
  if (!total) return null

  const chosen =
    selectAll === 'allAvailable'
      ? { where: query.where ?? {}, search: query.search }
      : { where: { id: { in: selectedIDs } } }
  const button = (label: string, remove: boolean) => (
    <ActionButton
      label={label}
      path="/api/subscribers/tag"
      body={{ ...chosen, total, tag, remove }}
      disabled={!tag.trim()}
      onFailure={(error) => {
        reportFailure(error)
        router.refresh()
      }}
    />
  )
  return (
    <div className="ct-selection ct-box">
      <div className="ct-field">
        <label htmlFor={id}>Tag for {count(total, 'selected subscriber')}</label>
        <input
          id={id}
          list={`${id}-tags`}
          value={tag}
          maxLength={MAX_TAG_LENGTH}
          autoComplete="off"
          onChange={({ target }) => setTag(target.value)}
        />
        <datalist id={`${id}-tags`}>
          {tags.map((each) => (
            <option key={each} value={each} />
          ))}
        </datalist>
      </div>
      {button('Add tag', false)}
      {tags.length > 0 && button('Remove tag', true)}
    </div>
  )
}
