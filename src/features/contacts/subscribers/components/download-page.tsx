import type { PayloadRequest } from 'payload'
import { downloadOfToken, filePath } from '@/features/catalog/downloads/links'
import { findDownload, toDownloadOffer } from '@/features/catalog/downloads/queries'
import { NoticePage } from '@/ui/notice-page'
import { PageHead } from '@/ui/section'
import { DownloadButton } from './download-button'
import { SignupForm } from './signup-form'

type Props = { req: PayloadRequest; token: string; param: (name: string) => string }

/** Where a mailed link leads, and a file's address once it no longer gives the file. */
export async function DownloadPage({ req: { payload }, token, param }: Props) {
  const id = token ? downloadOfToken(payload, token) : param('id')
  if (!id) {
    return (
      <NoticePage title="This link is not complete">
        Copy all of it from the mail, or ask for the download again.
      </NoticePage>
    )
  }
  const download = await findDownload(payload, id)
  if (!download) {
    return (
      <NoticePage title="This download is no longer available">
        We have withdrawn it. Write to us if you still need it.
      </NoticePage>
    )
  }
  const offer = toDownloadOffer(download)
  const href = token ? filePath(id, token) : offer.href
  return (
    <PageHead label="Download" title={offer.title} intro={offer.description}>
      {href ? (
        <DownloadButton {...{ offer, href }} />
      ) : (
        <SignupForm source="Download" download={offer} />
      )}
    </PageHead>
  )
}
