import { Button } from '@payloadcms/ui'
import type { AudienceList } from '@/features/marketing/audiences/queries'
import { useApiData } from '../panels/loaded'
import { Control } from './control'
import type { Form } from './form-state'

type Props = { form: Form; change: (changes: Partial<Form>) => void }

export function Locations({
  form: { locations },
  change,
  countries,
  problem,
}: Props & { countries: string[]; problem?: string }) {
  const others = countries.filter((name) => !locations.includes(name))
  return (
    <>
      <Control
        label="Locations"
        value=""
        options={{ '': 'Add a country', ...Object.fromEntries(others.map((name) => [name, name])) }}
        problem={problem}
        onChange={(name) => change({ locations: [...locations, name] })}
      />
      <div className="ct-row">
        {locations.map((name) => (
          <Button
            key={name}
            buttonStyle="pill"
            size="small"
            icon="x"
            margin={false}
            aria-label={`Remove ${name}`}
            onClick={() => change({ locations: locations.filter((each) => each !== name) })}
          >
            {name}
          </Button>
        ))}
      </div>
    </>
  )
}

export function AudienceChoices({ form: { audiences: chosen, platform }, change }: Props) {
  const audiences = useApiData<AudienceList>('/api/advertising/audiences').data?.audiences ?? []
  return (
    <fieldset className="ct-choices">
      <legend>Audiences (optional)</legend>
      {audiences.map(({ id, name, uploads }) => {
        const isUploaded = uploads.some(
          ({ network, status }) => network === platform && status !== 'deleted',
        )
        return (
          <label key={id}>
            <input
              type="checkbox"
              checked={chosen.includes(id)}
              onChange={({ target }) =>
                change({
                  audiences: target.checked
                    ? [...chosen, id]
                    : chosen.filter((each) => each !== id),
                })
              }
            />{' '}
            {name} {!isUploaded && <span className="ct-muted">(upload it first)</span>}
          </label>
        )
      })}
      <span className="ct-muted">
        {platform === 'google'
          ? 'Google reports on an audience, but shows the ad to others too.'
          : 'With an audience, Meta shows the ad to those people alone. If Meta refuses to remove someone who withdraws consent, we delete the list, and the ad stops.'}
      </span>
    </fieldset>
  )
}
