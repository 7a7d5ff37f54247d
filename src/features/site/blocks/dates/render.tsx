import styled from 'styled-components'
import { listOffers } from '@/features/catalog/departures/queries'
import { paymentMethods } from '@/features/sales/payments/methods'
import { datesTableStyles } from '@/features/site/tour-page/components/dates-table-styles'
import { idOf } from '@/lib/cms/relation'
import type { DatesBlock } from '@/payload-types'
import { Columns } from '../layout'
import { LiveDates } from '../lazy'
import type { BlockRenderer } from '../renderer'

const Table = styled.div`
  ${datesTableStyles}

  .dates-table .free {
    color: var(--success);
    font-weight: 600;
  }

  .dates-table tbody :is(th, td) {
    vertical-align: middle;
  }

  .dates-table th > a {
    display: block;
    width: fit-content;
    margin-bottom: 4px;
    padding-block: 2px;
  }
`

export const renderDates: BlockRenderer<DatesBlock> = async (block, { payload, source }) => {
  const tour = idOf(block.tour)
  const [all, methods] = await Promise.all([listOffers(payload), paymentMethods(payload)])
  const offers = all.filter(
    ({ tourId, status }) => (!tour || tourId === tour) && status !== 'closed',
  )
  return (
    offers.length > 0 && (
      <Columns heading={block.heading} note={block.note}>
        <Table>
          <LiveDates offers={offers} source={source} canPayOnline={Boolean(methods)} />
        </Table>
      </Columns>
    )
  )
}
