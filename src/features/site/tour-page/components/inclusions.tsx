import { Check, Minus } from 'lucide-react'
import styled from 'styled-components'
import type { Tour } from '@/payload-types'

const List = styled.ul`
  columns: 300px 2;
  column-gap: var(--gap);

  li {
    display: flex;
    gap: 14px;
    padding: 10px 0;
    border-top: 1px solid var(--hairline);
    font-size: 1.0625rem;
    line-height: 1.4;
    break-inside: avoid;
  }

  svg {
    margin-top: 3px;
  }
`

const lists = {
  included: { heading: "What's Included", Icon: Check },
  excluded: { heading: "What's Excluded", Icon: Minus },
}

type Props = { tour: Pick<Tour, keyof typeof lists>; list: keyof typeof lists }

export function Inclusions({ tour, list }: Props) {
  const { heading, Icon } = lists[list]
  const items = tour[list]
  if (!items?.length) return null
  return (
    <section id={list}>
      <h2>{heading}</h2>
      <List>
        {items.map(({ item }, index) => (
          <li key={index}>
            <Icon size={18} />
            {item}
          </li>
        ))}
      </List>
    </section>
  )
}
