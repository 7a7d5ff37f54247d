import { LinkButton } from '../panels/link-button'

export const StatementLink = () => (
  <LinkButton label="Upload a bank statement" href="/admin/bank-statement" />
)

export const StatementShortcut = () => (
  <div className="ct-stack">
    <div className="ct-row">
      <StatementLink />
    </div>
  </div>
)
