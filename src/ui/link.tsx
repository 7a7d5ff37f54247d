import NextLink from 'next/link'
import type { ComponentProps } from 'react'

/** Without prefetching, which would download most of the site with every first page. */
export const Link = (props: ComponentProps<typeof NextLink>) => (
  <NextLink prefetch={false} {...props} />
)

/** Leaves the site in a new tab. */
export const OutsideLink = ({ children, ...props }: ComponentProps<'a'>) => (
  <a target="_blank" rel="noopener noreferrer" {...props}>
    {children}
    <span className="visually-hidden"> (opens in a new tab)</span>
  </a>
)
