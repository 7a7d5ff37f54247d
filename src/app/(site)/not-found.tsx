import { missingPage } from '@/features/site/pages/missing-page'

export const metadata = { title: missingPage.title }

export default function NotFound() {
  return missingPage.body
}
