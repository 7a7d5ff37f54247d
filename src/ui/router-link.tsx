'use client'
import { useRouter } from 'next/navigation'
import type { ComponentProps, MouseEvent } from 'react'

const isPlainClick = (event: MouseEvent<HTMLAnchorElement>) =>
  !(event.metaKey || event.ctrlKey || event.shiftKey || event.altKey || event.currentTarget.target)

/**
 * A link that the router follows. Next's own is 2 kB more, all of it for prefetching, which would
 * download most of the site on a visitor's first page.
 */
export function Link({ onClick, ...props }: ComponentProps<'a'> & { href: string }) {
  const router = useRouter()
  function follow(event: MouseEvent<HTMLAnchorElement>) {
    onClick?.(event)
    const isOurs = event.currentTarget.origin === location.origin
    if (event.defaultPrevented || !isOurs || !isPlainClick(event)) return
    event.preventDefault()
    router.push(props.href)
  }
  return <a {...props} onClick={follow} />
}
