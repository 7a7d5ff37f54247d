import type { ReactNode } from 'react'
import styled from 'styled-components'
import type { TourCard } from '@/features/catalog/tours/queries'
import { filterChoices, MAX_UNFILTERED } from '../choices'
import { LazyTourFilter } from './lazy-tour-filter'

const Frame = styled.div`
  .filters {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 280px));
    gap: 12px;
    align-items: end;
    margin-bottom: clamp(28px, 4vw, 56px);
    padding-top: 20px;
    border-top: 1px solid var(--text);
  }

  .none {
    display: grid;
    gap: 20px;
    justify-items: start;
  }

  /* If the script never arrives, all tours appear after all. */
  .waiting > :last-child {
    animation: fade-in 0s 3s backwards;
  }

  @media (min-width: 760px) {
    .filters {
      grid-template-columns: repeat(2, minmax(0, 280px)) 1fr;
    }

    .filters p {
      text-align: right;
    }
  }
`

/** Puts a filter above the cards of these tours, if there are enough of them to need one. */
export const FilteredTours = ({ tours, children }: { tours: TourCard[]; children: ReactNode }) =>
  tours.length > MAX_UNFILTERED ? (
    <Frame>
      <LazyTourFilter {...filterChoices(tours)}>{children}</LazyTourFilter>
    </Frame>
  ) : (
    children
  )
