/** For a page reached from a mail. Opening the link changes nothing, because scanners open links too; pressing this does. */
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
