import type { ReactNode } from 'react'

type Props = { heading?: string | null; children: ReactNode }

/** A heading in the first third of the page, and the content in the other two. */
export const Columns = ({ heading, aside, children }: Props & { aside?: ReactNode }) => (
  <div className="columns">
    <div>
      {heading && <h2>{heading}</h2>}
      {aside}
    </div>
    <div>{children}</div>
  </div>
)
