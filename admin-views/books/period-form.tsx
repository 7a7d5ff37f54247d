'use client'
import { Button } from '@payloadcms/ui'
import { DayRange, type Days } from './day-range'

export const PeriodForm = (days: Days) => (
  <form className="ct-row ct-period" action="/admin/finance" aria-label="Period">
    <DayRange {...days} />
    <Button type="submit" buttonStyle="secondary" size="large" margin={false}>
      Show
    </Button>
  </form>
)
