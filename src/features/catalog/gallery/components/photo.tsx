import type { Picture } from '../picture'

type Props = { picture: Picture | undefined; sizes: string; loading?: 'first' | 'eager' | 'lazy' }

/** A responsive picture over its blurred placeholder. Where CSS crops it, the focal point stays in view. */
export function Photo({ picture, sizes, loading = 'lazy' }: Props) {
  if (!picture) return null
  const { src, srcSet, width, height, alt, blur, focus } = picture
  return (
    <img
      loading={loading === 'lazy' ? 'lazy' : 'eager'}
      fetchPriority={loading === 'first' ? 'high' : undefined}
      draggable={false}
      {...{ sizes, srcSet, src, width, height, alt }}
      style={{
        objectPosition: focus,
        backgroundPosition: focus,
        backgroundImage: blur && `url(${blur})`,
      }}
    />
  )
}

export const captionAndCredit = ({ caption, credit }: Picture) =>
  [caption, credit].filter(Boolean).join(' · ')
