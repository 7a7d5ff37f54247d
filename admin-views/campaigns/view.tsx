import { audiencesByCountry, toursWithSeats } from '@/features/marketing/campaigns/checks'
import { suggestions } from '@/features/marketing/campaigns/suggestions'
import { env } from '@/lib/env'
import { countryNames } from '@/providers/geo/countries'
import { staffView } from '../panels/staff-view'
import { Campaigns } from './campaigns'

export const CampaignsView = staffView({
  title: 'Campaigns',
  intro: 'What each ad cost at Google or Meta, and what it earned according to your ledger.',
  allow: 'owner',
  render: async ({ payload }) => {
    const [{ general, tours }, site, audiences, withSeats] = await Promise.all([
      suggestions(payload),
      payload.findGlobal({ slug: 'site', depth: 0 }),
      audiencesByCountry(payload),
      toursWithSeats(payload),
    ])
    const { SITE_URL, TIME_ZONE } = env()
    return (
      <Campaigns
        timeZone={TIME_ZONE}
        formOptions={{
          general,
          tours,
          audiences,
          withSeats: [...withSeats],
          countries: countryNames(),
          operator: site.name,
          host: new URL(SITE_URL).host,
        }}
      />
    )
  },
})
