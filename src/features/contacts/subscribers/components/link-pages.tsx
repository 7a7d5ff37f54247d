import type { PayloadRequest } from 'payload'
import { downloadToken, filePath } from '@/features/catalog/downloads/links'
import { toDownloadOffer } from '@/features/catalog/downloads/queries'
import { findConsent } from '@/features/platform/consent/advertising-consent'
import { readUnsubscribe, TEST_TOKEN } from '@/features/platform/consent/links'
import { NoticePage } from '@/ui/notice-page'
import { PostButton } from '@/ui/post-button'
import { PageHead } from '@/ui/section'
import { Verbatim } from '@/ui/verbatim'
import { inspectConfirmation } from '../opt-in'
import { findSubscriber } from '../queries'
import { suppressedSince } from '../suppression'
import { DownloadButton } from './download-button'

type Props = { req: PayloadRequest; token: string }

export async function ConfirmPage({ req, token }: Props) {
  const link = await inspectConfirmation(req, token)
  if (!link) {
    return (
      <NoticePage title="This link no longer works">
        It may be more than 30 days old. Sign up again at the foot of this page, and we will send a
        new one.
      </NoticePage>
    )
  }
  const what = [
    link.subscriber && 'our newsletter',
    link.advertising && 'advertising for our tours on Google and Meta',
  ]
    .filter(Boolean)
    .join(' and ')
  const { download } = link
  const gone = link.isDownloadGone && ' The download that you asked for is no longer available.'
  const thanks = (
    <>
      Thank you. <Verbatim>{link.email}</Verbatim> is now signed up for {what}.{gone}
    </>
  )
  if (link.done && download) {
    const href = filePath(download.id, downloadToken(req.payload, download.id))
    return (
      <PageHead label="Subscription confirmed" title={download.title} intro={thanks}>
        <DownloadButton offer={toDownloadOffer(download)} href={href} />
      </PageHead>
    )
  }
  if (link.done) {
    return (
      <NoticePage title={link.subscriber ? 'Subscription confirmed' : 'Consent confirmed'}>
        {thanks}
      </NoticePage>
    )
  }
  return (
    <PageHead
      title="One more step"
      intro={
        <>
          Please confirm that <Verbatim>{link.email}</Verbatim> should get {what}.
          {download && ` You can then download “${download.title}”.`}
          {gone}
        </>
      }
    >
      <PostButton
        action={`/api/newsletter/confirm?token=${encodeURIComponent(token)}`}
        label={link.subscriber ? 'Confirm subscription' : 'Confirm consent'}
        primary
      />
    </PageHead>
  )
}

export async function UnsubscribePage({ req, token }: Props) {
  if (token === TEST_TOKEN) {
    return (
      <NoticePage title="This was a test mail">
        In the real announcement, this link opens a page on which each reader can unsubscribe.
      </NoticePage>
    )
  }
  const email = readUnsubscribe(req.payload, token)
  if (!email) {
    return (
      <NoticePage title="This link is not complete">
        Copy all of it from the mail, or write to us and we will take you off the list.
      </NoticePage>
    )
  }
  const [subscriber, consent, stopped] = await Promise.all([
    findSubscriber(req, email),
    findConsent(req, email),
    suppressedSince(req, email),
  ])
  const advertising = consent && consent.status !== 'withdrawn'
  const newsletter = subscriber && subscriber.status !== 'unsubscribed'
  if (stopped && !newsletter && !advertising) {
    return (
      <NoticePage title="You are unsubscribed">
        <Verbatim>{email}</Verbatim> gets no more newsletters from us, and is not used for
        advertising.
      </NoticePage>
    )
  }
  const query = `token=${encodeURIComponent(token)}`
  const intro = advertising ? (
    <>
      Unsubscribing stops our newsletter to <Verbatim>{email}</Verbatim> and withdraws your
      advertising consent. You can also withdraw the consent alone.
    </>
  ) : (
    <>
      {consent && 'Your advertising consent is withdrawn. '}Unsubscribe, and{' '}
      <Verbatim>{email}</Verbatim> gets no newsletters from us.
    </>
  )
  return (
    <PageHead title="Unsubscribe" intro={intro}>
      <div className="actions">
        <PostButton action={`/api/unsubscribe?${query}&from-page`} label="Unsubscribe" primary />
        {advertising && (
          <PostButton
            action={`/api/unsubscribe/advertising?${query}`}
            label="Withdraw advertising consent"
          />
        )}
      </div>
    </PageHead>
  )
}
