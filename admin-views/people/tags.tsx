'use client'
import { Button } from '@payloadcms/ui'
import { X } from 'lucide-react'
import { useRouter } from 'next/navigation'
import type { SubmitEvent } from 'react'
import { api } from '@/lib/base/api-client'
import { useInputs } from '../panels/use-inputs'

/** Each change is of one tag, so a colleague's change of another is kept. */
export function Tags({ subscriberId, tags }: { subscriberId: string; tags: string[] }) {
  const { fields, values, onFailure, reset } = useInputs([
    { name: 'tag', label: 'New tag', type: 'text' },
  ])
  const router = useRouter()
  const where = { id: { equals: subscriberId } }

  const change = (tagging: object, onDone?: () => void) =>
    api('/api/subscribers/tag', { ...tagging, where, total: 1 }).then(() => {
      onDone?.()
      router.refresh()
    }, onFailure)

  function add(event: SubmitEvent) {
    event.preventDefault()
    void change(values, reset)
  }

  return (
    <>
      {tags.length > 0 && (
        <ul className="ct-tags" aria-label="Tags">
          {tags.map((tag) => (
            <li key={tag}>
              {tag}
              <button
                type="button"
                aria-label={`Remove the tag ${tag}`}
                onClick={() => void change({ tag, remove: true })}
              >
                <X size={14} />
              </button>
            </li>
          ))}
        </ul>
      )}
      <form className="ct-inline" onSubmit={add}>
        {fields}
        <Button type="submit" buttonStyle="secondary" margin={false} disabled={!values.tag}>
          Add
        </Button>
      </form>
    </>
  )
}
