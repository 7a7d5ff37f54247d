import { Link } from '@payloadcms/ui'
import type { Group } from '@/features/office/search/results'

export const optionId = (listId: string, index: number) => `${listId}-${index}`

type Props = { id: string; groups: Group[]; active: number; onPoint: (index: number) => void }

/** The options are links, so that they open in a new tab, and a form can warn of unsaved edits. */
export function ResultList({ id, groups, active, onPoint }: Props) {
  const all = groups.flatMap(({ results }) => results)
  return (
    <div className="ct-search-results" id={id} role="listbox" aria-label="Results" tabIndex={-1}>
      {groups.map(({ heading, results }) => (
        <div key={heading} role="group" aria-label={heading}>
          <div className="ct-search-heading" aria-hidden>
            {heading}
          </div>
          {results.map((result) => {
            const index = all.indexOf(result)
            return (
              <Link
                key={result.href}
                id={optionId(id, index)}
                href={result.href}
                prefetch={false}
                role="option"
                aria-selected={index === active}
                tabIndex={-1}
                onMouseMove={() => onPoint(index)}
              >
                <b translate="no">{result.title}</b>
                {result.detail && <span>{result.detail}</span>}
              </Link>
            )
          })}
        </div>
      ))}
    </div>
  )
}
