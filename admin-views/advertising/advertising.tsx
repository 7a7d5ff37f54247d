'use client'

import { toast } from '@payloadcms/ui'
import { useEffect, useRef, type ReactNode } from 'react'
import type { AudienceList, AudienceRow } from '@/features/marketing/audiences/queries'
import type { CampaignList } from '@/features/marketing/campaigns/queries'
import { withCommas } from '@/lib/base/words'
import type { NetworkName } from '@/providers/ads/types'
import { Figures } from '../panels/figures'
import { LinkButton } from '../panels/link-button'
import { Loaded, useApiData } from '../panels/loaded'
import { Panel, Panels } from '../panels/panel'
import { Tabs } from '../panels/tabs'
import { Audiences } from './audiences'
import { GoogleCard } from './google-card'
import { MetaCard } from './meta-card'
import { SimulationNotice } from './network-note'

const FAILED = 'Failed to load advertising data'

const guides: Record<NetworkName, Record<string, string[]>> = {
  google: {
    'Next steps': [
      'Connect your Google Ads account.',
      'If an audience has 50 people with consent, upload it under Audiences. A campaign does not need one.',
      'Create a campaign for a tour. It starts paused, so nothing is spent until you start it.',
    ],
    Benefits: [
      'Your ad shows to people who are searching for such a tour.',
      'An uploaded audience shows you how your own contacts respond. It does not restrict the ad to them, which Google allows only large advertisers.',
      'Inquiries and bookings of people who consented go back to Google, which learns from them.',
    ],
  },
  facebook: {
    'Next steps': [
      'Accept the Custom Audience terms in your Meta ad account.',
      'Upload an audience under Audiences, or export it and upload the file in Ads Manager.',
      'Create a campaign with one of a tour’s pictures. It starts paused.',
    ],
    Benefits: [
      'Your pictures show on Facebook and Instagram.',
      'With an audience, the ad shows to those people alone.',
      'In Ads Manager, an audience can be used to find similar people (a lookalike audience).',
    ],
  },
}

const Guide = ({ network, children }: { network: NetworkName; children: ReactNode }) => (
  <Panels>
    {children}
    {Object.entries(guides[network]).map(([title, lines]) => (
      <Panel key={title} title={title}>
        <ul className="ct-list">
          {lines.map((line) => (
            <li key={line}>{line}</li>
          ))}
        </ul>
      </Panel>
    ))}
  </Panels>
)

function Cards({ contacts, campaigns }: { contacts: AudienceList; campaigns: CampaignList }) {
  const card = (label: string, { count, withConsent }: AudienceList['all'], segment: string) => ({
    label,
    value: count,
    note: `${withCommas(withConsent)} with advertising consent`,
    href: `/admin/advertising?tab=audiences&segment=${segment}`,
  })
  const { returnOnSpend, spentCents } = campaigns
  return (
    <Figures
      figures={[
        card('Total Contacts', contacts.all, 'all-contacts'),
        card('Verified Emails', contacts.verified, 'verified-emails'),
        ...contacts.audiences
          .filter(({ onOverview }) => onOverview)
          .map((audience) => card(audience.name, audience, audience.segmentId)),
        {
          label: 'Ad Spend ROI',
          value: returnOnSpend === null ? '–' : `${returnOnSpend.toFixed(1)}×`,
          note:
            returnOnSpend !== null
              ? 'Revenue for each euro spent'
              : Object.keys(spentCents).length
                ? 'The spend is not in euros'
                : 'Nothing spent yet',
          href: '/admin/campaigns',
        },
      ]}
    />
  )
}

const isProcessing = ({ uploads }: AudienceRow) =>
  uploads.some(({ status }) => status === 'processing')

export function Advertising() {
  const contactsQuery = useApiData<AudienceList>('/api/advertising/audiences', (list) =>
    list?.audiences.some(isProcessing) ? 4000 : 0,
  )
  const campaignsQuery = useApiData<CampaignList>('/api/advertising/campaigns', (list) =>
    list?.networks.google.status === 'awaiting_code' ? 2000 : 0,
  )
  const contacts = contactsQuery.data
  const campaigns = campaignsQuery.data
  const status = campaigns?.networks.google.status
  const before = useRef(status)

  useEffect(() => {
    if (status === 'connected' && before.current && before.current !== status)
      toast.success('Google Ads connected successfully')
    before.current = status
  }, [status])

  const google = campaigns && <GoogleCard connection={campaigns.networks.google} />
  const meta = campaigns && <MetaCard connection={campaigns.networks.facebook} />
  return (
    <>
      <div className="ct-row">
        <LinkButton label="Campaigns" href="/admin/campaigns" />
        <LinkButton label="Analytics" href="/admin/analytics" />
        <LinkButton label="Simple Dashboard" href="/admin/leads" />
      </div>
      <Loaded
        heading="Error"
        sources={[
          [FAILED, contactsQuery],
          [FAILED, campaignsQuery],
        ]}
      >
        {contacts && campaigns && (
          <>
            <SimulationNotice networks={campaigns.networks} />
            <Tabs
              label="Advertising"
              tabs={[
                {
                  key: 'overview',
                  label: 'Overview',
                  content: (
                    <>
                      <Cards {...{ contacts, campaigns }} />
                      <Panels>
                        {google}
                        {meta}
                      </Panels>
                    </>
                  ),
                },
                {
                  key: 'audiences',
                  label: 'Audiences',
                  content: (
                    <Audiences audiences={contacts.audiences} networks={campaigns.networks} />
                  ),
                },
                {
                  key: 'google',
                  label: 'Google Ads',
                  content: <Guide network="google">{google}</Guide>,
                },
                {
                  key: 'facebook',
                  label: 'Facebook Ads',
                  content: <Guide network="facebook">{meta}</Guide>,
                },
              ]}
            />
          </>
        )}
      </Loaded>
    </>
  )
}
