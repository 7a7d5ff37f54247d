import { Button } from '@payloadcms/ui'

type Props = { label: string; name?: string; disabled?: boolean; onClick: () => void }

/** `name` tells a screen reader which row it acts on. */
export const RowButton = ({ label, name, ...button }: Props) => (
  <Button
    buttonStyle="pill"
    size="small"
    margin={false}
    aria-label={name && `${label}: ${name}`}
    {...button}
  >
    {label}
  </Button>
)
