import type { ComponentProps } from 'react'

export { Link } from './router-link'

/** A link to another site, which opens in a new tab. */
export const OutsideLink = ({ children, ...props }: ComponentProps<'a'>) => (
  <a target="_blank" rel="noopener noreferrer" {...props}>
    {children}
    <span className="visually-hidden"> (opens in a new tab)</span>
  </a>
)
