import type { Design } from '@/features/marketing/campaigns/rules'
import { Panel } from '../panels/panel'
import type { FormOptions } from './form-state'

type Props = { design: Design; formOptions: FormOptions; picture?: { url: string; alt: string } }

export function AdPreview({ design, formOptions: { operator, host }, picture }: Props) {
  const { platform, headlines, descriptions, landingPath, callToAction } = design
  return (
    <Panel title="Preview">
      <div className="ct-ad">
        <span>
          <b>{operator}</b> · Sponsored
        </span>
        {platform === 'google' ? (
          <>
            <span>{host + landingPath}</span>
            <span className="ct-headline">{headlines.slice(0, 3).join(' | ')}</span>
            <span>{descriptions.slice(0, 2).join(' ')}</span>
          </>
        ) : (
          <>
            <span>{descriptions[0]}</span>
            {picture && <img src={picture.url} alt={picture.alt} />}
            <div className="ct-row">
              <span>
                {host}
                <br />
                <b>{headlines[0]}</b>
              </span>
              <span className="ct-call ct-end">{callToAction}</span>
            </div>
            <span>{descriptions[1]}</span>
          </>
        )}
      </div>
      <p className="ct-muted">
        {platform === 'google'
          ? 'Google picks and orders the headlines for each search.'
          : 'Meta lays an ad out anew for each place.'}{' '}
        This is one way it can look.
      </p>
    </Panel>
  )
}
