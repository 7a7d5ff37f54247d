import type { Page } from '@/features/catalog/content/page'
import { NoticePage } from '@/ui/notice-page'
import { MissingReason } from './components/missing-reason'

export const missingPage: Page = {
  title: 'Page Not Found',
  hideFromSearch: true,
  body: (
    <NoticePage label="Error 404" title="Page Not Found">
      <MissingReason />
    </NoticePage>
  ),
}
