import { ArrowRight } from 'lucide-react'
import type { Payload } from 'payload'
import { linkResolver, type MenuLink, type StoredLink } from '@/features/site/menu/links'
import { Link, OutsideLink } from '@/ui/link'

/** The buttons that lead somewhere now. */
export async function resolveButtons(payload: Payload, stored: StoredLink[] | null | undefined) {
  if (!stored?.length) return []
  const links = await Promise.all(stored.map(await linkResolver(payload)))
  return links.filter((link) => link !== undefined)
}

type Props = { links: MenuLink[]; isFirstPrimary?: boolean; hasArrow?: boolean }

export const Buttons = ({ links, isFirstPrimary, hasArrow }: Props) =>
  links.length > 0 && (
    <div className="actions">
      {links.map(({ title, path }, index) => {
        const Anchor = path.startsWith('/') ? Link : path.startsWith('http') ? OutsideLink : 'a'
        const isPrimary = isFirstPrimary && index === 0
        return (
          <Anchor key={index} href={path} className={isPrimary ? 'button primary' : 'button'}>
            {title}
            {isPrimary && hasArrow && <ArrowRight size={18} />}
          </Anchor>
        )
      })}
    </div>
  )
