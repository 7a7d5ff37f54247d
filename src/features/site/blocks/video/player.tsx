'use client'
import { useState, type MouseEvent, type ReactNode } from 'react'
import type { Video } from './video-link'

type Props = { video: Video; title: string; children: ReactNode }

const focus = (frame: HTMLIFrameElement | null) => frame?.focus()

/** Until it is pressed, it is only a link to the video's own page. */
export default function Player({ video, title, children }: Props) {
  const [playing, setPlaying] = useState<string>()

  function play(event: MouseEvent) {
    if (event.metaKey || event.ctrlKey) return
    event.preventDefault()
    setPlaying(video.playerUrl)
  }

  return playing === video.playerUrl ? (
    <iframe
      ref={focus}
      src={playing}
      title={title}
      allow="autoplay; encrypted-media; fullscreen; picture-in-picture"
      referrerPolicy="strict-origin"
    />
  ) : (
    <a href={video.pageUrl} rel="noreferrer" onClick={play}>
      {children}
    </a>
  )
}
