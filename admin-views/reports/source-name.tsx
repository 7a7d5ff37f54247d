import { FieldLabel } from '@payloadcms/ui'
import type { DefaultServerCellComponentProps, TextFieldServerProps } from 'payload'
import { sourceName } from '@/lib/base/traffic/sources'

const nameOf = (stored: unknown) => (stored ? sourceName(String(stored)) : '–')

export const SourceCell = ({ cellData }: DefaultServerCellComponentProps) => (
  <span>{nameOf(cellData)}</span>
)

export const SourceField = ({ clientField, value }: TextFieldServerProps) => (
  <div className="field-type ct-fact">
    <FieldLabel as="span" label={clientField.label} />
    <div>{nameOf(value)}</div>
  </div>
)
