import { logoBox, logoPath, SAMPLE_MARK, type Brand, type Tone } from '../brand'

type Props = {
  brand: Brand
  /** The side of a square mark, in pixels. */
  size: number
  /** The tone of the ground, if it is not the paper's. */
  on?: Tone
}

/** The logo alone. It is named only when the name is not printed beside it. */
export function Mark({ brand, size, on = brand.paper }: Props) {
  const { logo, name, showsName, accent } = brand
  if (logo === 'none') return null
  if (logo !== 'sample')
    return (
      <img
        className="own-logo"
        src={logoPath(logo, on)}
        alt={showsName ? '' : name}
        {...logoBox(logo[on], size)}
        style={{ width: logoBox(logo[on], size).width }}
      />
    )
  const label = showsName ? { 'aria-hidden': true } : { role: 'img', 'aria-label': name }
  return (
    <svg width={size} height={size} viewBox="0 0 32 32" {...label}>
      <circle {...SAMPLE_MARK.sun} fill={accent} />
      <path d={SAMPLE_MARK.slabs} fill="currentColor" />
    </svg>
  )
}

/** The logo and the name, as the owner chose. The parent lays them out. */
export const Logo = (props: Props) => (
  <>
    <Mark {...props} />
    {props.brand.showsName && props.brand.name}
  </>
)
