import NextLink from 'next/link'
import type { ComponentProps } from 'react'

/** A link without prefetching, which would download most of the site on a visitor's first page. */
export const Link = (props: ComponentProps<typeof NextLink>) => (
  <NextLink prefetch={false} {...props} />
)

/** A link to another site, which opens in a new tab. */
export const OutsideLink = ({ children, ...props }: ComponentProps<'a'>) => (
  <a target="_blank" rel="noopener noreferrer" {...props}>
    {children}
    <span className="visually-hidden"> (opens in a new tab)</span>
  </a>
)
