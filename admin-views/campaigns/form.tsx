import { Banner, Button, toast } from '@payloadcms/ui'
import { useState } from 'react'
import type { ConnectionStates } from '@/features/marketing/ad-networks/connections'
import { networkLabels, platforms } from '@/features/marketing/ad-networks/labels'
import type { CampaignRow } from '@/features/marketing/campaigns/queries'
import {
  lengthOf,
  missedCountries,
  NO_SEATS,
  problemsOf,
  textLimits,
  TOTAL_BUDGET_NOTE,
  type Design,
} from '@/features/marketing/campaigns/rules'
import { api, ApiError } from '@/lib/base/api-client'
import { callsToAction } from '@/providers/ads/types'
import { Facts } from '../panels/facts'
import { Panel, Panels } from '../panels/panel'
import { useAction } from '../panels/use-action'
import { useUrlState } from '../panels/use-url-state'
import { AdPreview } from './ad-preview'
import { Control } from './control'
import {
  designOfForm,
  initialForm,
  requestOf,
  suggested,
  type Form,
  type FormOptions,
} from './form-state'
import { AudienceChoices, Locations } from './targeting'

type Props = { formOptions: FormOptions; campaign?: CampaignRow; networks: ConnectionStates }
type Line = Exclude<keyof Form, 'audiences' | 'locations'>

const TEXTS = { headlines: 'Headlines', descriptions: 'Descriptions', keywords: 'Keywords' }

export function CampaignForm({ formOptions, campaign, networks }: Props) {
  const [form, setForm] = useState(() => initialForm(formOptions, campaign))
  const [revision, setRevision] = useState(campaign?.revision)
  const [isCreated] = useState(campaign && campaign.status !== 'draft')
  const [refused, setRefused] = useState<Record<string, string>>({})
  // One idempotency key while the form is open, so that sending it twice creates one campaign.
  const [key] = useState(
    () => campaign?.key ?? crypto.getRandomValues(new Uint32Array(4)).join('-'),
  )
  const urlState = useUrlState()
  const { busy, run } = useAction()
  const design = designOfForm(form)
  const problems = problemsOf(design)
  const { status, account } = networks[form.platform]
  const subjects = [formOptions.general, ...formOptions.tours]
  const subjectOf = (id: Form['tour']) =>
    subjects.find((subject) => subject.id === id) ?? formOptions.general
  const { pictures } = subjectOf(form.tour)
  const tours = Object.fromEntries(subjects.map(({ id, title }) => [id, title]))
  if (form.tour) tours[form.tour] ??= 'An unpublished tour'
  const tour =
    formOptions.tours.find((it) => it.landingPath === form.landingPath) ?? subjectOf(form.tour)
  const warnings = [
    ...(tour.id && !formOptions.withSeats.includes(tour.id) ? [NO_SEATS] : []),
    ...missedCountries(form, formOptions.audiences),
  ]

  function change(changes: Partial<Form>) {
    setForm({ ...form, ...changes })
    setRefused(Object.fromEntries(Object.entries(refused).filter(([name]) => !(name in changes))))
  }
  const bind = (name: Line) => ({
    value: form[name] ?? '',
    problem: problems[name] ?? refused[name],
    onChange: (value: string) => change({ [name]: value }),
  })
  const close = () => urlState.change({ edit: undefined }, 'push')

  function changePlatform(platform: Design['platform']) {
    const [before, after] = [form.platform, platform].map((each) =>
      suggested(subjectOf(form.tour), each),
    )
    const untouched = (['headlines', 'descriptions'] as const).filter(
      (kind) => form[kind] === before?.[kind],
    )
    change({ platform, ...Object.fromEntries(untouched.map((kind) => [kind, after?.[kind]])) })
  }

  function save(asDraft: boolean) {
    const mistakes = Object.values(problems)
    if (!asDraft && mistakes.length)
      return void toast.error('Error', { description: mistakes.join(' ') })
    return run(isCreated ? 'Failed to change campaign' : 'Failed to create campaign', async () => {
      const path = isCreated
        ? `campaigns/${campaign?.id}/edit`
        : `${form.platform}-ads/create-campaign`
      const request = { ...requestOf(design), key, revision, uniqueName: true, draft: asDraft }
      const saved = await api<{ message: string; status?: string }>(
        `/api/advertising/${path}`,
        request,
      ).catch((error: unknown) => {
        if (error instanceof ApiError) {
          setRefused(error.fields)
          if (campaign && typeof error.answer.revision === 'number')
            setRevision(error.answer.revision)
        }
        throw error
      })
      const created = saved.status === 'draft' ? 'Draft Saved' : 'Campaign Created'
      toast.success(isCreated ? 'Campaign Updated' : created, { description: saved.message })
      close()
    })
  }

  function text(kind: keyof typeof TEXTS) {
    const limit = textLimits[form.platform][kind]
    if (!limit) return null
    const { least, most, length } = limit
    const longest = Math.max(0, ...design[kind].map(lengthOf))
    const hint =
      most === 1
        ? `One line of up to ${length} characters. Yours has ${longest}.`
        : `${least} to ${most} lines of up to ${length} characters. You have ${design[kind].length}, and the longest has ${longest}.`
    return <Control label={TEXTS[kind]} rows={Math.min(most + 1, 5)} hint={hint} {...bind(kind)} />
  }

  const submit = isCreated ? 'Save Changes' : 'Create Campaign'
  const canMoveStart = !isCreated || campaign?.canMoveStart
  const unit = account?.currency ?? 'account’s currency'
  const button = (label: string, onClick: () => void, disabled = false) => (
    <Button
      buttonStyle={label === submit ? 'primary' : 'secondary'}
      margin={false}
      {...{ onClick, disabled }}
    >
      {label}
    </Button>
  )
  return (
    <div className="ct-sections">
      <div>{button('Back to Campaigns', close)}</div>
      <Panels>
        <Panel title={isCreated ? form.name : 'Campaign Details'}>
          {!isCreated && (
            <>
              <Control label="Campaign Name" required maxLength={80} {...bind('name')} />
              <div className="ct-fields">
                <Control
                  label="Platform"
                  options={platforms}
                  {...bind('platform')}
                  onChange={(value) => changePlatform(value as Design['platform'])}
                />
                <Control
                  label="Objective"
                  options={{ conversions: 'Conversions', traffic: 'Traffic' }}
                  {...bind('objective')}
                />
              </div>
            </>
          )}
          <Control
            label="Tour"
            hint={`Fills in the landing page, picture${isCreated ? '' : ', keywords'} and copy.`}
            options={tours}
            {...bind('tour')}
            onChange={(id) =>
              change({
                ...suggested(subjectOf(id), form.platform),
                ...(isCreated && { keywords: form.keywords }),
              })
            }
          />
          <div className="ct-fields">
            <Control label={`Daily Budget (${unit})`} inputMode="decimal" {...bind('dailyCents')} />
            <Control label={`Total Budget (${unit})`} inputMode="decimal" {...bind('totalCents')} />
          </div>
          <div className="ct-fields">
            {canMoveStart && (
              <Control
                label="Start Date"
                type="date"
                hint="Optional. If empty, it begins when you start it."
                {...bind('startDate')}
              />
            )}
            <Control
              label="End Date"
              type="date"
              hint={`Optional. Its last day, in ${campaign?.timeZone ?? 'the ad account’s time zone'}.`}
              {...bind('endDate')}
            />
          </div>
          <p className="ct-muted">{TOTAL_BUDGET_NOTE}</p>
        </Panel>
        <Panel title="Targeting">
          {isCreated ? (
            <>
              <Facts
                facts={{
                  Platform: platforms[form.platform],
                  Locations: form.locations.join(', '),
                  Ages: `${form.ageMin} to ${form.ageMax}`,
                  Audiences:
                    form.audiences
                      .map(
                        (id) => formOptions.audiences.find((it) => it.id === id)?.name ?? 'Deleted',
                      )
                      .join(', ') || 'None',
                }}
              />
              {form.platform === 'google' && <p>Keywords: {design.keywords.join(', ')}</p>}
              <p className="ct-muted">To reach other people, create a new campaign.</p>
            </>
          ) : (
            <>
              <Locations
                {...{ form, change }}
                countries={formOptions.countries}
                problem={problems.locations}
              />
              <div className="ct-fields">
                <Control label="Minimum Age" type="number" {...bind('ageMin')} />
                <Control
                  label="Maximum Age"
                  type="number"
                  hint="65 means 65 and over."
                  {...bind('ageMax')}
                />
              </div>
              <AudienceChoices {...{ form, change }} />
              {text('keywords')}
            </>
          )}
        </Panel>
      </Panels>
      <Panels>
        <Panel title="Ad Creative">
          {text('headlines')}
          {text('descriptions')}
          <div className="ct-fields">
            <Control label="Landing Page" {...bind('landingPath')} />
            <Control
              label="Call to Action"
              hint={form.platform === 'google' ? 'A search ad shows no button.' : undefined}
              options={Object.fromEntries(callsToAction.map((call) => [call, call]))}
              {...bind('callToAction')}
            />
          </div>
          {form.platform === 'facebook' && (
            <fieldset className="ct-choices">
              <legend>Picture</legend>
              <div className="ct-pictures">
                {pictures.map(({ id, url, alt }) => (
                  <label key={id}>
                    <input
                      type="radio"
                      name="picture"
                      checked={form.picture === id}
                      onChange={() => change({ picture: id })}
                    />
                    <img src={url} alt={alt} loading="lazy" />
                  </label>
                ))}
              </div>
              {problems.picture && (
                <span className="ct-warning">{problems.picture} Add one to the tour first.</span>
              )}
            </fieldset>
          )}
        </Panel>
        <AdPreview
          {...{ design, formOptions }}
          picture={pictures.find(({ id }) => id === form.picture)}
        />
      </Panels>
      {warnings.map((warning) => (
        <p key={warning} role="status" className="ct-warning">
          {warning}
        </p>
      ))}
      <Banner type="info">
        {isCreated
          ? `${campaign?.status === 'active' ? 'It is switched on, so a change takes effect at once' : 'It stays paused'}. ${networkLabels[form.platform]} reviews a changed ad again.`
          : status === 'connected'
            ? 'It is created paused. Nothing is spent until you start it.'
            : `${networkLabels[form.platform]} is not connected, so it stays a draft.`}
      </Banner>
      <div className="ct-row">
        {button(submit, () => save(false), busy || !form.name.trim())}
        {!isCreated && button('Save as Draft', () => save(true), busy || !form.name.trim())}
        {button('Cancel', close)}
      </div>
    </div>
  )
}
