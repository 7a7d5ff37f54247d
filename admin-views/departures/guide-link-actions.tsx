'use client'
import { useRouter } from 'next/navigation'
import { useState } from 'react'
import { CopyLink } from '../bookings/copy-link'
import { ActionButton, reportFailure } from '../panels/action-button'

type Props = { departureId: string; link?: { linkId: string; showsPassports: boolean } }

const OFFLINE = 'A phone without signal keeps its copy until it next opens the link online.'

export function GuideLinkActions({ departureId, link }: Props) {
  const [allowsPassports, setAllowsPassports] = useState(false)
  const router = useRouter()
  const path = `/api/departures/${departureId}/guide-link`

  function onFailure(error: unknown) {
    reportFailure(error)
    router.refresh()
  }

  if (!link)
    return (
      <div className="ct-row">
        <ActionButton
          {...{ path, onFailure }}
          label="Make the guide’s link"
          body={{ showsPassports: allowsPassports }}
        />
        <label className="ct-tick">
          <input
            type="checkbox"
            checked={allowsPassports}
            onChange={({ target }) => setAllowsPassports(target.checked)}
          />
          Show passport data
        </label>
      </div>
    )

  const { linkId, showsPassports } = link
  return (
    <div className="ct-row">
      <CopyLink
        label="Copy the guide’s link"
        holder="the guide"
        path={`${path}/copy`}
        body={{ linkId }}
        onFailure={onFailure}
      />
      <ActionButton
        label={showsPassports ? 'Hide passport data' : 'Show passport data'}
        path={`${path}/passports`}
        body={{ linkId, showsPassports: !showsPassports }}
        question={
          showsPassports
            ? `The link will no longer show it. ${OFFLINE}`
            : 'Whoever has the link will see dates of birth, nationalities and passport numbers, and their phone will store them.'
        }
        onFailure={onFailure}
      />
      <ActionButton
        label="Revoke the link"
        path={`${path}/revoke`}
        body={{ linkId }}
        question={`It stops working at once. ${OFFLINE}`}
        onFailure={onFailure}
      />
    </div>
  )
}
