import type { ComponentProps } from 'react'
import type { MenuLink } from '@/features/site/menu/links'
import { Link, OutsideLink } from '@/ui/link'

export function MenuAnchor({ title, path, ...props }: MenuLink & Omit<ComponentProps<'a'>, 'ref'>) {
  // The router would fetch a file twice.
  const Anchor = path.startsWith('http') ? OutsideLink : path.startsWith('/api/') ? 'a' : Link
  return (
    <Anchor {...props} href={path}>
      {title}
    </Anchor>
  )
}
