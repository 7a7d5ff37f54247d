'use client'
import { useEffect, useState, type ReactNode } from 'react'

// Only where scroll anchoring holds the page still while a part above takes its real height.
const skipping = (parts: string) =>
  `@supports (overflow-anchor:auto){@media screen and (scripting:enabled){:is(${parts}):not([data-laid-out]){content-visibility:auto;contain-intrinsic-size:auto 600px;overflow-clip-margin:8px}}}`

// A reload or Back returns to a distance from the top, which needs every real height.
const ONLY_ON_ARRIVAL = `if(performance.getEntriesByType('navigation')[0]?.type!=='navigate')document.getElementById('in-steps').media='not all'`

/** False on a page that the router draws, whose fonts are there already. */
const isInServerHtml = () =>
  typeof document === 'undefined' || Boolean(document.getElementById('in-steps'))

/**
 * A long page that is laid out whole, and again as each font arrives, blocks a phone each time. So
 * while it loads, the browser skips those of its `parts` (a selector) that are far from the screen.
 * They can still be found, linked to and focused. Afterwards they are laid out, one a frame.
 */
export function LayOutInSteps({ parts, children }: { parts: string; children: ReactNode }) {
  const [isLoading, setIsLoading] = useState(isInServerHtml)

  useEffect(() => {
    if (!isLoading) return
    let isShown = true
    void document.fonts.ready.then(async () => {
      for (const part of document.querySelectorAll(parts)) {
        await new Promise(requestAnimationFrame)
        if (!isShown) return
        part.toggleAttribute('data-laid-out', true)
      }
      setIsLoading(false)
    })
    return () => void (isShown = false)
  }, [isLoading, parts])

  return (
    <>
      {isLoading && (
        <style id="in-steps" suppressHydrationWarning>
          {skipping(parts)}
        </style>
      )}
      {children}
      {isLoading && <script dangerouslySetInnerHTML={{ __html: ONLY_ON_ARRIVAL }} />}
    </>
  )
}
