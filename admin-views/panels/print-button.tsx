'use client'
import { Button } from '@payloadcms/ui'

/** Prints the part of the view that is marked `ct-printed`. */
export const PrintButton = ({ label }: { label: string }) => (
  <Button buttonStyle="secondary" margin={false} onClick={() => print()}>
    {label}
  </Button>
)
