import { useRef, type MouseEvent, type PointerEvent } from 'react'

const THRESHOLD_PX = 50

/** Props that report a sideways swipe: 1 towards the left, -1 towards the right. Needs `touch-action: pan-y`. */
export function useSwipe(onSwipe: (direction: 1 | -1) => void) {
  const start = useRef<{ x: number; y: number }>(undefined)
  const swiped = useRef(false)
  return {
    onPointerDown: (event: PointerEvent) => {
      start.current = { x: event.clientX, y: event.clientY }
      swiped.current = false
    },
    onPointerUp: (event: PointerEvent) => {
      if (!start.current) return
      const x = event.clientX - start.current.x
      const y = event.clientY - start.current.y
      start.current = undefined
      swiped.current = Math.abs(x) >= THRESHOLD_PX && Math.abs(x) > Math.abs(y)
      if (swiped.current) onSwipe(x < 0 ? 1 : -1)
    },
    // A mouse drag ends with a click, which is suppressed here. A click from the keyboard has no
    // `detail`, and is let through.
    onClickCapture: (event: MouseEvent) => {
      if (swiped.current && event.detail) event.stopPropagation()
    },
  }
}
