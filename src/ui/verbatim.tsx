import type { ReactNode } from 'react'

/** A name, an address or a code, which a browser that translates the page must leave as it is. */
export const Verbatim = ({ children }: { children: ReactNode }) => (
  <span translate="no">{children}</span>
)
