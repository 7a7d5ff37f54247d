'use client'
import { useDebounce } from '@payloadcms/ui'
import { useId, useRef, type KeyboardEvent, type PointerEvent } from 'react'
import useSWR from 'swr'
import type { PickerGround } from '@/features/catalog/maps/endpoints'
import { overlaps, UNITS, type Box, type Point } from '@/features/catalog/maps/outlines'
import type { View } from '@/features/catalog/maps/picker-view'
import type { Position } from '@/features/catalog/maps/position'
import { api } from '@/lib/base/api-client'
import { pixelOf, positionAt, useMapView } from './use-map-view'

export type NamedPosition = Position & { name?: string }

type Props = { chosen?: Position; others: NamedPosition[]; onChoose: (position: Position) => void }

// prettier-ignore
const ARROWS: Record<string, Point> = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] }
const ZOOM_KEYS: Record<string, number> = { '+': 1, '=': 1, '-': -1 }

/** The last ground that arrived, moved and scaled to the present view. */
function Ground({ ground, view }: { ground: PickerGround; view: View }) {
  const [left, top] = pixelOf(view, ground.view)
  const scale = 2 ** (view.zoom - ground.view.zoom)
  return (
    <>
      <g transform={`translate(${left} ${top}) scale(${scale / UNITS})`}>
        <path className="ct-map-land" d={ground.paths.land} />
        <path d={ground.paths.borders} />
      </g>
      {ground.names.map(({ name, at: [x, y] }) => (
        <text key={name} className="ct-map-country" x={left + x * scale} y={top + y * scale + 4}>
          {name}
        </text>
      ))}
    </>
  )
}

/** A name that would cover an earlier one is left out, until the view is closer. */
function withRoomForNames(places: NamedPosition[], view: View) {
  const taken: Box[] = []
  return places.map((place) => {
    const [x, y] = pixelOf(view, place)
    const box = { x, y, width: 8 + (place.name?.length ?? 0) * 7, height: 13 }
    if (taken.some((other) => overlaps(box, other))) return { ...place, name: undefined }
    taken.push(box)
    return place
  })
}

export function PickerMap({ chosen, others, onChoose }: Props) {
  const helpId = useId()
  const { view, pan, zoomBy, centreOn } = useMapView(chosen, others)
  const { latitude, longitude, zoom } = useDebounce(view, 200)
  const { data: ground, error } = useSWR(
    `/api/map-ground?latitude=${latitude}&longitude=${longitude}&zoom=${zoom}`,
    (path) => api<PickerGround>(path),
    { keepPreviousData: true, revalidateOnFocus: false, revalidateIfStale: false },
  )
  const drag = useRef<{ x: number; y: number; from: View; hasMoved?: boolean }>(undefined)

  function press(event: PointerEvent) {
    if (event.button || !event.isPrimary) return
    event.currentTarget.setPointerCapture(event.pointerId)
    drag.current = { x: event.clientX, y: event.clientY, from: view }
  }

  function move({ clientX, clientY, isPrimary }: PointerEvent) {
    if (!drag.current || !isPrimary) return
    const by: Point = [drag.current.x - clientX, drag.current.y - clientY]
    drag.current.hasMoved ||= Math.hypot(...by) > 4
    if (drag.current.hasMoved) pan(by, drag.current.from)
  }

  function release({ clientX, clientY, currentTarget }: PointerEvent) {
    const { x, y, width, height } = currentTarget.getBoundingClientRect()
    if (drag.current && !drag.current.hasMoved)
      onChoose(positionAt(view, [clientX - x - width / 2, clientY - y - height / 2]))
    drag.current = undefined
  }

  function type(event: KeyboardEvent) {
    if (event.ctrlKey || event.metaKey || event.altKey) return
    const [arrow, steps] = [ARROWS[event.key], ZOOM_KEYS[event.key]]
    if (arrow) pan(arrow.map((way) => way * (event.shiftKey ? 4 : 40)) as Point)
    else if (steps) zoomBy(steps)
    else if (event.key === 'Enter' || event.key === ' ') onChoose(positionAt(view, [0, 0]))
    else return
    event.preventDefault()
  }

  const at = (position: Position) => `translate(${pixelOf(view, position).join(' ')})`
  return (
    <div className="ct-map">
      <div
        role="application"
        aria-label="Map"
        aria-describedby={helpId}
        tabIndex={0}
        onPointerDown={press}
        onPointerMove={move}
        onPointerUp={release}
        onPointerCancel={() => (drag.current = undefined)}
        onKeyDown={type}
      >
        <svg aria-hidden>
          {ground && <Ground ground={ground} view={view} />}
          {withRoomForNames(others, view).map((other, index) => (
            <g key={index} transform={at(other)}>
              <circle r={3.5} />
              <text x={8} y={4}>
                {other.name}
              </text>
            </g>
          ))}
          {chosen && <circle className="ct-map-chosen" r={7} transform={at(chosen)} />}
          <path className="ct-map-cross" d="M-16 0h11m10 0h11M0-16v11m0 10v11" />
        </svg>
      </div>
      <div className="ct-map-buttons">
        <button type="button" aria-label="Zoom in" onClick={() => zoomBy(1)}>
          +
        </button>
        <button type="button" aria-label="Zoom out" onClick={() => zoomBy(-1)}>
          −
        </button>
        {chosen && (
          <button type="button" aria-label="Centre on the place" onClick={() => centreOn(chosen)}>
            ◎
          </button>
        )}
      </div>
      {error && (
        <p className="ct-warning" role="alert">
          The map could not be loaded. You can still paste a link or coordinates.
        </p>
      )}
      <p id={helpId} className="ct-muted">
        Click to set the place, and drag to move the map. Or move with the arrow keys (finely with
        Shift), zoom with + and −, and press Enter. Made with Natural Earth, which has no streets:
        for an exact spot, paste a link.
      </p>
    </div>
  )
}
