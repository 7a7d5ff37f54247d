import { CalendarDays } from 'lucide-react'
import type { Payload } from 'payload'
import type { Page, View } from '@/features/catalog/content/page'
import { TourCards } from '@/features/site/tour-page/components/tour-cards'
import { listTourCards } from '@/features/catalog/tours/queries'
import { FilteredTours } from '@/features/site/tour-list/components/filtered-tours'
import { resolveButtons } from '@/features/site/blocks/buttons'
import type { Site } from '@/payload-types'
import { Link } from '@/ui/link'
import { PageHead, Section } from '@/ui/section'
import { Closing } from './components/closing'

export async function toursPage(payload: Payload, _site: Site, { draft }: View): Promise<Page> {
  const [{ heading, intro, tailored }, tours] = await Promise.all([
    payload.findGlobal({ slug: 'tours-page', draft }),
    listTourCards(payload),
  ])
  return {
    title: heading,
    description: intro,
    body: (
      <>
        <PageHead title={heading} intro={intro}>
          {tours.some(({ offers }) => offers.length) && (
            <Link href="/tours/calendar" className="text-button">
              <CalendarDays size={18} />
              Departure Calendar
            </Link>
          )}
        </PageHead>
        <Section>
          <FilteredTours tours={tours}>
            <TourCards tours={tours} source="Tours Page" wide />
          </FilteredTours>
        </Section>
        <Closing section={tailored} links={await resolveButtons(payload, tailored?.buttons)} />
      </>
    ),
  }
}
