'use client'

import { useListQuery } from '@payloadcms/ui'
import type { Where } from 'payload'
import { transformWhereQuery } from 'payload/shared'
import { useState } from 'react'
import { clockTimeIn, instantAt, zoneName } from '@/lib/base/time-zone'
import { useTimeZone } from './zone'

const indexOf = (item?: Element | null) =>
  item?.parentElement ? [...item.parentElement.children].indexOf(item) : -1

/**
 * Payload passes no props to a custom filter, so its condition is found from its position in the
 * DOM.
 */
function conditionAt(input: Element | null, where: Where) {
  const item = input?.closest('li')
  const group = where.or?.[indexOf(item?.parentElement?.closest('li'))]
  const [condition = {}] = Object.values(group?.and?.[indexOf(item)] ?? {})
  return condition as Record<string, unknown>
}

/**
 * The input for a list filter on a date field. Payload's own picker would use the browser's zone.
 */
export function MomentFilter() {
  const { query, handleWhereChange } = useListQuery()
  const timeZone = useTimeZone()
  const [element, setElement] = useState<Element | null>(null)
  const [typed, setTyped] = useState<string>()
  const where = () => structuredClone(transformWhereQuery(query.where ?? {}))
  const [operator, value] = Object.entries(conditionAt(element, where()))[0] ?? []

  function change(to: string | undefined) {
    const changed = where()
    if (operator) conditionAt(element, changed)[operator] = to
    void handleWhereChange?.(changed)
  }

  const instant = new Date(String(value))
  return (
    <label ref={setElement} className="ct-field ct-moment-filter">
      {operator === 'exists' ? (
        <select
          aria-label="Exists"
          value={String(value ?? '')}
          onChange={({ target }) => change(target.value || undefined)}
        >
          <option value="" />
          <option value="true">True</option>
          <option value="false">False</option>
        </select>
      ) : (
        <>
          <input
            type="datetime-local"
            max="9999-12-31T23:59"
            disabled={!operator}
            value={typed ?? (instant.toJSON() ? clockTimeIn(timeZone, instant) : '')}
            onBlur={() => setTyped(undefined)}
            onChange={({ target }) => {
              setTyped(target.value)
              // Ignore a date while its year is half typed.
              if (target.value.startsWith('0')) return
              change(target.value ? instantAt(timeZone, target.value).toISOString() : undefined)
            }}
          />
          {zoneName(timeZone)}
        </>
      )}
    </label>
  )
}
