import { ArrowLeft, ArrowRight } from 'lucide-react'
import styled from 'styled-components'
import type { IndexPage } from '@/features/platform/page-registry/indexes'
import { Link } from '@/ui/link'

const Bar = styled.nav`
  display: grid;
  grid-template-columns: 1fr auto 1fr;
  gap: 16px;
  align-items: center;
  margin-top: clamp(44px, 5.5vw, 80px);
  padding-top: 12px;
  border-top: 1px solid var(--text);

  p {
    grid-area: 1 / 2;
  }

  [rel='next'] {
    grid-area: 1 / 3;
    justify-self: end;
  }

  [rel='prev'] {
    justify-self: start;
  }
`

export function Paging({ paths, number }: Pick<IndexPage, 'paths' | 'number'>) {
  if (paths.length < 2) return null
  const newer = paths[number - 2]
  const older = paths[number]
  return (
    <Bar aria-label="Pages of the journal">
      {newer && (
        <Link href={newer} rel="prev" className="text-button">
          <ArrowLeft size={18} />
          Newer<span className="visually-hidden"> articles</span>
        </Link>
      )}
      <p className="label">
        Page {number} of {paths.length}
      </p>
      {older && (
        <Link href={older} rel="next" className="text-button">
          Older<span className="visually-hidden"> articles</span>
          <ArrowRight size={18} />
        </Link>
      )}
    </Bar>
  )
}
