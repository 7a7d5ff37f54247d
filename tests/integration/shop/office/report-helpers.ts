import { parse } from 'csv-parse/sync'
import { answer, shop } from '../../../support/shop'
import { stored } from '../../../support/visits'

// In Rome, the last day has 23 hours.
export const MARCH = { dateFrom: '2021-03-01', dateTo: '2021-03-28' }

export const addInquiries = (inquiries: Record<string, unknown>[]) =>
  stored('inquiries').insertMany(
    inquiries.map(({ at, ...fields }) => ({ createdAt: new Date(String(at)), ...fields })),
  )

export async function exported(query): Promise<string[][]> {
  const path = `/api/inquiries/export?${new URLSearchParams(query)}`
  const response = await answer('GET', path, null, { Authorization: `JWT ${shop.ownerToken}` })
  return parse(await response.text())
}
