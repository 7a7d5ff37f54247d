'use client'
import { ArrowLeft, ArrowRight } from 'lucide-react'
import { useState, type CSSProperties, type KeyboardEvent } from 'react'
import { Dialog } from '@/ui/dialog'
import { useCloseOnBack } from '@/ui/use-close-on-back'
import { useHydrated } from '@/ui/use-hydrated'
import { useSwipe } from '@/ui/use-swipe'
import { shuffledOrder, wrap } from '../order'
import type { Picture } from '../picture'
import { Photo, captionAndCredit } from './photo'

export type GalleryOptions = {
  pictures: Picture[]
  shuffle: boolean
  pinFirst: boolean
  twoAtATime: boolean
}

type Move = (direction: 1 | -1) => void

const onArrowKeys = (move: Move) => (event: KeyboardEvent) => {
  if (event.key === 'ArrowLeft') move(-1)
  if (event.key === 'ArrowRight') move(1)
}

const Controls = ({ move, position }: { move: Move; position: string }) => (
  <div className="controls">
    <p className="label" aria-live="polite">
      {position}
    </p>
    <button
      type="button"
      className="icon-button"
      aria-label="Previous picture"
      onClick={() => move(-1)}
    >
      <ArrowLeft size={20} />
    </button>
    <button type="button" className="icon-button" aria-label="Next picture" onClick={() => move(1)}>
      <ArrowRight size={20} />
    </button>
  </div>
)

const ratio = ({ width, height }: Picture) => ({ '--ratio': width / height }) as CSSProperties

export function Carousel({ pictures, shuffle, pinFirst, twoAtATime }: GalleryOptions) {
  const total = pictures.length
  const [order] = useState(() => shuffledOrder(total, pinFirst))
  const shuffled = useHydrated() && shuffle && order.length === total
  const pictureAt = (place: number) => pictures[(shuffled ? order[place] : place) ?? place]

  const [first, setFirst] = useState(0)
  const [enlarged, setEnlarged] = useState<number>()
  const step = twoAtATime && total > 1 ? 2 : 1
  const places = Array.from({ length: step }, (_, offset) => wrap(first + offset, total))
  const move: Move = (direction) => setFirst(wrap(first + direction * step, total))
  const moveEnlarged: Move = (direction) => setEnlarged(wrap((enlarged ?? 0) + direction, total))
  const swipe = useSwipe(move)
  const swipeEnlarged = useSwipe(moveEnlarged)
  const large = enlarged === undefined ? undefined : pictureAt(enlarged)
  const close = () => setEnlarged(undefined)
  useCloseOnBack(Boolean(large), close)
  const longest = pictures.map(captionAndCredit).reduce((a, b) => (b.length > a.length ? b : a), '')

  return (
    <>
      <div
        role="group"
        aria-roledescription="carousel"
        aria-label="Pictures"
        onKeyDown={onArrowKeys(move)}
      >
        <div className={step === 2 ? 'stage pair' : 'stage'} {...swipe}>
          {places.map((place, slot) => {
            const picture = pictureAt(place)
            return (
              picture && (
                <figure key={slot} style={ratio(picture)}>
                  <button type="button" aria-haspopup="dialog" onClick={() => setEnlarged(place)}>
                    <span className="visually-hidden">Enlarge: </span>
                    <Photo
                      key={picture.src}
                      picture={picture}
                      sizes={`(min-width: 1000px) ${step === 2 ? 40 : 64}vw, 90vw`}
                    />
                  </button>
                  <figcaption className="small" data-longest={longest}>
                    <span>{captionAndCredit(picture)}</span>
                  </figcaption>
                </figure>
              )
            )
          })}
        </div>
        {total > step && (
          <Controls
            move={move}
            position={`${places.map((place) => place + 1).join(', ')} / ${total}`}
          />
        )}
      </div>
      <Dialog
        kind="fullscreen"
        title="Gallery"
        open={Boolean(large)}
        onClose={close}
        onKeyDown={onArrowKeys(moveEnlarged)}
      >
        {large && (
          <>
            <figure style={ratio(large)} {...swipeEnlarged}>
              <div>
                <Photo key={large.src} picture={large} sizes="100vw" loading="eager" />
              </div>
              <figcaption className="small">{captionAndCredit(large)}</figcaption>
            </figure>
            <Controls move={moveEnlarged} position={`${(enlarged ?? 0) + 1} / ${total}`} />
          </>
        )}
      </Dialog>
    </>
  )
}
