'use client'

import { Button } from '@payloadcms/ui'

/** `download` is for a file, which the router must leave to the browser. */
export const LinkButton = ({
  href,
  label,
  download,
}: {
  href: string
  label: string
  download?: boolean
}) => (
  <Button
    el={download ? 'anchor' : 'link'}
    url={href}
    to={href}
    buttonStyle="secondary"
    margin={false}
  >
    {label}
  </Button>
)
