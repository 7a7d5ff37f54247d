// The layouts that blocks share. `flow.ts` has their styles.
import type { ReactNode } from 'react'
import { Fitted } from '@/ui/fitted'

type Props = { heading?: string | null; note?: string | null; children: ReactNode }

/** A heading in the first third of the page, and the content in the other two. */
export const Columns = ({ heading, note, aside, children }: Props & { aside?: ReactNode }) => (
  <div className={heading || note ? 'columns ruled' : 'columns'}>
    <div>
      {heading && (
        <h2>
          <Fitted>{heading}</Fitted>
        </h2>
      )}
      {note && <p className="note">{note}</p>}
      {aside}
    </div>
    <div>{children}</div>
  </div>
)

/** A heading above content that spans the page. */
export const Wide = ({ heading, note, children }: Props) => (
  <div className={heading ? 'stacked ruled' : 'stacked'}>
    {(heading || note) && (
      <div>
        {heading && <h2>{heading}</h2>}
        {note && <p className="note">{note}</p>}
      </div>
    )}
    {children}
  </div>
)
