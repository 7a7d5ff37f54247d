import styled from 'styled-components'
import { Link } from '@/ui/link'

const Row = styled.nav`
  ul {
    display: flex;
    flex-wrap: wrap;
    gap: 0 28px;
    font: 500 0.9688rem / 1.25 var(--font-display);
  }

  a {
    display: flex;
    align-items: center;
    min-height: 44px;
    text-decoration-color: var(--hairline);
    text-underline-offset: 7px;
  }

  a:is(:hover, [aria-current]) {
    text-decoration: underline 2px;
  }
`

type Props = { tags: { name: string; path: string }[]; current?: string }

export const TagLinks = ({ tags, current }: Props) =>
  tags.length > 0 && (
    <Row aria-label="Topics">
      <ul>
        {tags.map(({ name, path }) => (
          <li key={path}>
            <Link href={path} aria-current={path === current || undefined}>
              {name}
            </Link>
          </li>
        ))}
      </ul>
    </Row>
  )
