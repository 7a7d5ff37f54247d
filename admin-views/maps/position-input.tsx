'use client'
import dynamic from 'next/dynamic'
import { useId, useState } from 'react'
import {
  formatPosition,
  readPosition,
  whyNoPosition,
  type Position,
} from '@/features/catalog/maps/position'
import type { NamedPosition } from './picker-map'
import './maps.css'

const PickerMap = dynamic(() => import('./picker-map').then(({ PickerMap }) => PickerMap))

type Props = {
  position: Position | undefined
  /** Shown on the map, to find one's way by. */
  others: NamedPosition[]
  error?: string
  disabled?: boolean
  onChange: (position: Position | undefined) => void
}

/** Takes a position as coordinates, as a map's link, or by a click on our own map. */
export function PositionInput({ position, others, error, disabled, onChange }: Props) {
  const id = useId()
  const [isMapOpen, setMapOpen] = useState(false)
  // Text that cannot be read stays in the box, and the position stays what it was before.
  const [typing, setTyping] = useState<{ text: string; before?: Position; isDone?: boolean }>()
  const isUnreadable = Boolean(typing?.text.trim() && !readPosition(typing.text))
  const kept = position ? ` The position is still ${formatPosition(position)}.` : ''
  const problem = typing?.isDone && isUnreadable ? whyNoPosition(typing.text) + kept : error

  function type(text: string, isPasted: boolean) {
    const before = typing ? typing.before : position
    const read = readPosition(text)
    setTyping(isPasted && read ? undefined : { text, before, isDone: isPasted })
    onChange(text.trim() ? (read ?? before) : undefined)
  }

  return (
    <div className="ct-field ct-position">
      <label htmlFor={id}>Position</label>
      <div className="ct-position-row">
        <input
          id={id}
          type="text"
          autoComplete="off"
          placeholder="A map link, or 42.27, 42.70"
          disabled={disabled}
          value={typing?.text ?? formatPosition(position ?? {})}
          aria-invalid={Boolean(problem)}
          aria-describedby={problem && `${id}-problem`}
          onChange={({ target, nativeEvent }) =>
            type(target.value, (nativeEvent as InputEvent).inputType === 'insertFromPaste')
          }
          onBlur={() => setTyping(typing && isUnreadable ? { ...typing, isDone: true } : undefined)}
        />
        <button
          type="button"
          disabled={disabled}
          aria-expanded={isMapOpen}
          onClick={() => setMapOpen(!isMapOpen)}
        >
          {isMapOpen ? 'Close the map' : 'Choose on a map'}
        </button>
      </div>
      {problem && (
        <span id={`${id}-problem`} className="ct-warning" role="alert">
          {problem}
        </span>
      )}
      <span className="ct-map-status" role="status">
        {isMapOpen && position && `Set to ${formatPosition(position)}`}
      </span>
      {isMapOpen && (
        <PickerMap
          chosen={position}
          others={others}
          onChoose={(chosen) => {
            setTyping(undefined)
            onChange(chosen)
          }}
        />
      )}
    </div>
  )
}
