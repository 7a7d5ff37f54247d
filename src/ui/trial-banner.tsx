import { trialNotice } from '@/lib/base/trial-notice'

export function TrialBanner({ mode }: { mode: string }) {
  const notice = trialNotice(mode)
  return notice && <p className="banner">{notice}</p>
}
