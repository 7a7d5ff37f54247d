'use client'
import { RenderFields, useDocumentInfo, useFormSubmitted } from '@payloadcms/ui'
import type { RowFieldClientProps } from 'payload'
import { useState } from 'react'
import { NameControls } from '../fields/name-controls'
import './record.css'

/** The inputs for facts that the page shows as text. They unfold for a new record, or a refused save. */
export function Corrections(props: RowFieldClientProps) {
  const {
    field,
    indexPath = '',
    parentPath = '',
    parentSchemaPath = '',
    permissions = true,
  } = props
  const { id } = useDocumentInfo()
  const wasRefused = useFormSubmitted()
  const [isOpen, setIsOpen] = useState(false)
  if (wasRefused && !isOpen) setIsOpen(true)
  const inputs = (
    <>
      <NameControls />
      <RenderFields
        {...{ parentPath, parentSchemaPath, permissions }}
        fields={field.fields}
        parentIndexPath={indexPath}
        forceRender
      />
    </>
  )
  if (!id) return inputs
  return (
    <details
      className="ct-earlier ct-corrections"
      open={isOpen}
      onToggle={({ currentTarget }) => setIsOpen(currentTarget.open)}
    >
      <summary>Correct the details</summary>
      {inputs}
    </details>
  )
}
