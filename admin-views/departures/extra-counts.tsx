import type { PayloadRequest } from 'payload'
import { extraCounts } from '@/features/sales/bookings/extra-counts'
import type { Departure } from '@/payload-types'
import { Table, text } from '../panels/table'

export async function ExtraCounts({
  req,
  departure,
}: {
  req: PayloadRequest
  departure: Departure
}) {
  const rows = await extraCounts(req, departure)
  if (!rows.length) return null
  return (
    <>
      <h2>Rooms and extras</h2>
      <Table
        label="Rooms and extras"
        rows={rows}
        empty=""
        columns={{
          'Room or extra': ({ name }) => text(name),
          Sold: ({ sold }) => sold,
          Held: ({ held }) => held,
          Stock: ({ stock }) => stock ?? <span className="ct-muted">No limit</span>,
        }}
      />
    </>
  )
}
