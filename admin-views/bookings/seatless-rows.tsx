'use client'
import { Banner, Button, useDocumentInfo, useWatchForm } from '@payloadcms/ui'
import { standingOfKind } from '@/features/sales/statement/lines'

/** Version 0.1.0 could store more travellers than seats. These rows are the only ones to remove here. */
export function SeatlessRows() {
  const { data } = useDocumentInfo()
  const { fields, removeFieldRow } = useWatchForm()
  const seats = standingOfKind({ lines: data?.lines as [] }, 'seat')
  return fields.travellers?.rows?.map(({ id }, rowIndex) => {
    if (seats.some(({ traveller }) => traveller === id)) return null
    const name = fields[`travellers.${rowIndex}.name`]?.value as string | undefined
    const who = `Traveller ${rowIndex + 1}${name ? ` (${name})` : ''}`
    return (
      <div key={id} className="ct-stack">
        <Banner type="error">
          {who} has no seat, and is not on the manifest. If they are coming, use “Add a traveller”.
        </Banner>
        <div className="ct-row">
          <Button
            buttonStyle="secondary"
            margin={false}
            onClick={() => removeFieldRow({ path: 'travellers', rowIndex })}
          >
            Remove row {rowIndex + 1}
          </Button>
        </div>
      </div>
    )
  })
}
