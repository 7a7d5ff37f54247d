import type { Payload } from 'payload'
import { journalPath } from '@/features/catalog/journal/queries'
import { siteLink } from '@/features/platform/mail/letter'
import { indexPages } from '@/features/platform/page-registry/registry'
import { feedTitle } from './feed'

/** React moves it into the head, where feed readers look for it. */
export const FeedLink = async ({ payload, siteName }: { payload: Payload; siteName: string }) =>
  (await journalPath(payload)) && (
    <link
      rel="alternate"
      type="application/atom+xml"
      title={feedTitle(siteName)}
      href={siteLink(indexPages.articles.feed)}
    />
  )
