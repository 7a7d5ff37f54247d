'use client'
import dynamic from 'next/dynamic'

// All public pages share one bundle, which the filter stays out of this way.
export const LazyTourFilter = dynamic(() =>
  import('./tour-filter').then(({ TourFilter }) => TourFilter),
)
