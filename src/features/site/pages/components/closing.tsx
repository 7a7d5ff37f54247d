import styled from 'styled-components'
import { Buttons } from '@/features/site/blocks/buttons'
import type { MenuLink } from '@/features/site/menu/links'

const Band = styled.section`
  display: grid;
  gap: 24px var(--gap);
  margin-top: var(--section);
  padding: var(--section) var(--margin);
  background: var(--concrete-100);

  @media (min-width: 900px) {
    grid-template-columns: repeat(3, minmax(0, 1fr));

    h2 {
      grid-row: span 2;
    }

    > :not(h2) {
      grid-column: 2 / span 2;
    }
  }
`

type Props = {
  section?: { isHidden?: boolean | null; heading?: string | null; text?: string | null }
  links: MenuLink[]
}

/** The call to action at the end of a page. */
export function Closing({ section: { isHidden, heading, text } = {}, links }: Props) {
  if (isHidden || !(heading || text || links.length)) return null
  return (
    <Band>
      {heading && <h2>{heading}</h2>}
      {text && <p className="lead">{text}</p>}
      <Buttons links={links} isFirstPrimary />
    </Band>
  )
}
