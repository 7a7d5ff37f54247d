import { DefaultEditView, Gutter } from '@payloadcms/ui'
import type { DocumentViewServerProps } from 'payload'
import { FollowSaves } from '../bookings/follow-saves'
import { NameControls } from '../fields/name-controls'
import { clientProps } from './client-props'
import { DepartureHead } from './head'
import { OutsideDrawer } from './outside-drawer'
import { departurePage } from './page-data'

/** Payload's form, as one tab of the departure's page. Payload has checked the user's access. */
export async function DepartureForm(props: DocumentViewServerProps) {
  const { req, docID } = props.initPageResult
  const page = docID ? await departurePage(req, docID) : undefined
  return (
    <>
      <OutsideDrawer>
        <Gutter className="ct-departure-form">
          {page ? (
            <>
              <DepartureHead page={page} tab="form" />
              <FollowSaves renderedAt={page.departure.updatedAt} />
            </>
          ) : (
            <section className="ct-departure-head" aria-label="This departure">
              <h1>New departure</h1>
            </section>
          )}
        </Gutter>
        <NameControls key={docID} />
      </OutsideDrawer>
      <DefaultEditView {...clientProps(props)} />
    </>
  )
}
