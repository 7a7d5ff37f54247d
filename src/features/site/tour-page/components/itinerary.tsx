import { BedDouble, MapPin } from 'lucide-react'
import { Fragment, type CSSProperties } from 'react'
import { RichText } from '@/features/catalog/content/components/rich-text'
import { captionAndCredit, Photo } from '@/features/catalog/gallery/components/photo'
import { toPicture, type Picture } from '@/features/catalog/gallery/picture'
import { RouteMap } from '@/features/catalog/maps/components/route-map'
import { placeNamesOf, routeOf, stopsOf, type TourDay } from '@/features/catalog/tours/days'
import type { Tour } from '@/payload-types'
import { itineraryParts } from '../facts'
import { Journey } from './itinerary-styles'

const span = (first = 0, last = 0) => (first === last ? `day ${first}` : `days ${first}–${last}`)

function Plate({ picture, isAlone }: { picture: Picture; isAlone: boolean }) {
  const ratio = picture.width / picture.height
  const words = captionAndCredit(picture)
  const onDesktop = Math.min(56, Math.round(ratio * (isAlone ? 40 : 27)))
  return (
    <figure style={{ '--ratio': ratio.toFixed(4) } as CSSProperties}>
      <Photo picture={picture} sizes={`(min-width: 1000px) ${onDesktop}vw, 92vw`} />
      {words && <figcaption className="small">{words}</figcaption>}
    </figure>
  )
}

type DayProps = { day: TourDay & { number: number }; Title: 'h3' | 'h4'; isOnly: boolean }

function Day({ day, Title, isOnly }: DayProps) {
  const pictures = (day.pictures ?? []).flatMap((upload) => toPicture(upload) ?? [])
  const places = placeNamesOf(day)
  const hasStops = isOnly && Boolean(day.morePlaces?.length)
  return (
    <li id={`day-${day.number}`} className={isOnly ? 'only' : undefined}>
      <Title>
        {!isOnly && (
          <span className="number">
            <span className="label">Day</span> {day.number}
          </span>
        )}{' '}
        <span className="title">{day.title}</span>
      </Title>
      {hasStops && (
        <ol className="stops" translate="no">
          {stopsOf(day).map(({ name }, index) => (
            <li key={index}>{name}</li>
          ))}
        </ol>
      )}
      {!hasStops && places.length > 0 && (
        <p className="places">
          <MapPin size={18} />
          <span translate="no">{places.join(' · ')}</span>
        </p>
      )}
      <RichText text={day.description} />
      {pictures.length > 0 && (
        <div className="plates">
          {pictures.map((picture, index) => (
            <Plate key={index} picture={picture} isAlone={pictures.length % 2 === 1} />
          ))}
        </div>
      )}
      {day.lodging && (
        <p className="night">
          <BedDouble size={18} />
          <span>
            <b>Overnight:</b> {day.lodging}
          </span>
        </p>
      )}
    </li>
  )
}

/** A single day's number would say nothing, so its stops are numbered, if it has several. */
function MapOfDay({ day }: { day: TourDay }) {
  const places = day.morePlaces?.length
    ? stopsOf(day)
    : routeOf([day]).map((place) => ({ ...place, day: undefined }))
  return <RouteMap places={places} counts="Stop" />
}

export function Itinerary({ tour }: { tour: Pick<Tour, 'itinerary' | 'hideMap'> }) {
  const days = tour.itinerary ?? []
  const [first] = days
  if (!first) return null
  const isOnly = days.length === 1
  return (
    <Journey id="itinerary">
      <h2>Itinerary</h2>
      {!tour.hideMap && (isOnly ? <MapOfDay day={first} /> : <RouteMap places={routeOf(days)} />)}
      {itineraryParts(days).map((part, index) => (
        <Fragment key={index}>
          {part.name && (
            <h3 className="part">
              {part.name}, <span>{span(part.days[0]?.number, part.days.at(-1)?.number)}</span>
            </h3>
          )}
          <ol start={part.days[0]?.number}>
            {part.days.map((day) => (
              <Day key={day.number} day={day} Title={part.name ? 'h4' : 'h3'} isOnly={isOnly} />
            ))}
          </ol>
        </Fragment>
      ))}
    </Journey>
  )
}
