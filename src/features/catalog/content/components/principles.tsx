import styled from 'styled-components'
import type { About } from '@/payload-types'

const List = styled.ol`
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(max(280px, 40%), 100%), 1fr));
  gap: 36px var(--gap);

  li {
    display: grid;
    gap: 10px;
    align-content: start;
  }

  p {
    font-size: 1.0625rem;
  }
`

export const Principles = ({ principles }: Pick<About['approach'], 'principles'>) => (
  <List>
    {principles?.map(({ title, text }, index) => (
      <li key={index}>
        <h3>{title}</h3>
        <p>{text}</p>
      </li>
    ))}
  </List>
)
