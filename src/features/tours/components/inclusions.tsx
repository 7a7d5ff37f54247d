import { Check, Minus } from 'lucide-react'
import styled from 'styled-components'
import type { Tour } from '@/payload-types'

const Lists = styled.div`
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(300px, 100%), 1fr));
  gap: 40px var(--gap);

  h2 {
    padding: 16px 0 20px;
    border-top: 1px solid var(--text);
    font-size: 1.75rem;
  }

  li {
    display: flex;
    gap: 14px;
    padding: 10px 0;
    border-top: 1px solid var(--hairline);
    font-size: 1.0625rem;
    line-height: 1.4;
  }

  svg {
    margin-top: 3px;
  }
`

export function Inclusions({ tour }: { tour: Pick<Tour, 'included' | 'excluded'> }) {
  const lists = [
    { heading: "What's Included", items: tour.included, Icon: Check },
    { heading: "What's Excluded", items: tour.excluded, Icon: Minus },
  ].filter(({ items }) => items?.length)
  if (!lists.length) return null
  return (
    <Lists>
      {lists.map(({ heading, items, Icon }) => (
        <section key={heading}>
          <h2>{heading}</h2>
          <ul>
            {items?.map(({ item }, index) => (
              <li key={index}>
                <Icon size={18} />
                {item}
              </li>
            ))}
          </ul>
        </section>
      ))}
    </Lists>
  )
}
