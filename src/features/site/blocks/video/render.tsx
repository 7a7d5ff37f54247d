import { Play } from 'lucide-react'
import styled from 'styled-components'
import { Photo } from '@/features/catalog/gallery/components/photo'
import { toPicture } from '@/features/catalog/gallery/picture'
import type { VideoBlock } from '@/payload-types'
import { Columns } from '../layout'
import { Player } from '../lazy'
import type { BlockRenderer } from '../renderer'
import { readVideoLink } from './video-link'

const Screen = styled.figure`
  a,
  iframe {
    position: relative;
    display: grid;
    place-items: center;
    width: 100%;
    aspect-ratio: 16 / 9;
    border: 0;
    background: var(--concrete-100);
    text-decoration: none;
  }

  img {
    position: absolute;
    inset: 0;
    height: 100%;
  }

  .button {
    position: relative;
  }

  figcaption {
    padding-top: 10px;
    font-size: 0.8125rem;
  }
`

export const renderVideo: BlockRenderer<VideoBlock> = ({ heading, note, url, ...block }) => {
  const video = readVideoLink(url)
  if (!video) return null
  const poster = toPicture(block.poster)
  return (
    <Columns heading={heading} note={note}>
      <Screen>
        <Player video={video} title={heading || `Video from ${video.provider}`}>
          <Photo picture={poster && { ...poster, alt: '' }} sizes="(min-width: 900px) 62vw, 90vw" />
          <span className="button primary">
            <Play size={18} fill="currentColor" /> Play video
            {heading && <span className="visually-hidden">: {heading}</span>}
          </span>
        </Player>
        <figcaption className="small">
          Pressing play loads this video from {video.provider}, which then sees your IP address and
          may store data on your device. {poster?.credit && `Picture: ${poster.credit}`}
        </figcaption>
      </Screen>
    </Columns>
  )
}
