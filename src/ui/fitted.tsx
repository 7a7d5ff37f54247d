import type { CSSProperties } from 'react'
import styled from 'styled-components'

const LONG_WORD = 11

// 0.6em is the average width of a letter in the widest display face.
const Fit = styled.span`
  display: block;
  container-type: inline-size;

  span {
    display: block;
    font-size: clamp(0.55em, 100cqi / var(--letters) / 0.6, 1em);
  }
`

/** A heading's words, set smaller where its longest would otherwise be broken. */
export function Fitted({ children }: { children?: string | null }) {
  const letters = Math.max(...(children ?? '').split(/[\s-]/).map(({ length }) => length))
  if (letters < LONG_WORD) return children
  return (
    <Fit style={{ '--letters': letters } as CSSProperties}>
      <span>{children}</span>
    </Fit>
  )
}
