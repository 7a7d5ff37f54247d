import { Gutter, SetStepNav } from '@payloadcms/ui'
import { notFound } from 'next/navigation'
import type {
  CollectionSlug,
  DataFromCollectionSlug,
  DocumentViewServerProps,
  PayloadRequest,
} from 'payload'
import type { ReactNode } from 'react'
import './record.css'

type Page = { title: string; body: ReactNode }

/** The page of a record that nobody can edit, in place of Payload's form. */
export const recordView = <Slug extends CollectionSlug>(
  collection: Slug,
  render: (req: PayloadRequest, record: DataFromCollectionSlug<Slug>) => Promise<Page>,
) =>
  async function RecordView({ doc, initPageResult: { req } }: DocumentViewServerProps) {
    const id = doc?.id
    const asTheUser = { depth: 0, overrideAccess: false, disableErrors: true, req }
    const record = id && (await req.payload.findByID({ collection, id, ...asTheUser }))
    if (!record) notFound()
    const { title, body } = await render(req, record as DataFromCollectionSlug<Slug>)
    const list = {
      label: String(req.payload.collections[collection].config.labels.plural),
      url: `/admin/collections/${collection}`,
    }
    return (
      <Gutter className="ct-record-page">
        <SetStepNav nav={[list, { label: title }]} />
        <div className="ct-stack ct-record">
          <h1>{title}</h1>
          {body}
        </div>
      </Gutter>
    )
  }
