import { MissingReason } from '@/features/pages/components/missing-reason'
import { NoticePage } from '@/ui/notice-page'

export const metadata = { title: 'Page Not Found' }

export default function NotFound() {
  return (
    <NoticePage label="Error 404" title="Page Not Found">
      <MissingReason />
    </NoticePage>
  )
}
