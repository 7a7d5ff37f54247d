/**
 * A button for pages that are opened from a link in a mail. Mail scanners open links too, so the
 * link itself changes nothing and only this button does.
 */
export const PostButton = ({
  action,
  label,
  primary,
}: {
  action: string
  label: string
  primary?: boolean
}) => (
  <form method="post" action={action}>
    <button className={primary ? 'button primary' : 'button'}>{label}</button>
  </form>
)
