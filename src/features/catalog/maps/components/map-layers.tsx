import { LOCATOR_SIZE, type Drawing, type Layout } from '../draw-map'
import type { Ground } from '../ground'
import { PLATE_GAP, plateWidth, type Label } from '../labels'
import { boxAround, UNITS, type Box, type Point } from '../outlines'

export const percent = (share: number) => `${Number((share * 100).toFixed(2))}%`

export const viewBoxOf = ({ x, y, width, height }: Box) =>
  [x, y, width, height].map((pixels) => pixels * UNITS).join(' ')

export const GroundLayers = ({ paths, box }: { paths: Ground['paths']; box: Box }) => (
  <>
    <rect className="sea" x={box.x * UNITS} y={box.y * UNITS} width="100%" height="100%" />
    {Object.entries(paths).map(([layer, d]) => d && <path key={layer} className={layer} d={d} />)}
  </>
)

/** Drawn around its dot. The plate with the days stands at the end that is nearer to the dot. */
function Words({ label: { at, name, days, leader }, box }: { label: Label; box: Box }) {
  const [left, top] = [Math.round(box.x - at[0]), Math.round(box.y - at[1])]
  const right = Math.round(left + box.width)
  const plate = plateWidth(days)
  const indent = plate && plate + PLATE_GAP
  const isLeft = right <= 0
  const plateX = isLeft ? right - plate : left
  const [textAnchor, x] = isLeft
    ? (['end', right - indent] as const)
    : left < 0 && !days
      ? (['middle', 0] as const)
      : [undefined, left + indent]
  return (
    <>
      {leader && <line x2={Math.round(leader[0] - at[0])} y2={Math.round(leader[1] - at[1])} />}
      {days && <rect x={plateX} y={top} width={plate} height={box.height} />}
      {days && (
        <text className="days" x={plateX + plate / 2} y={top + 13}>
          {days}
        </text>
      )}
      <text x={x} y={top + 13} {...(textAnchor && { textAnchor })}>
        {name}
      </text>
    </>
  )
}

function Locator({
  paths,
  corner,
}: {
  paths: Ground['paths']
  corner: NonNullable<Layout['corner']>
}) {
  const { side, size } = corner
  const box = boxAround([0, 0], LOCATOR_SIZE)
  const [x, y] = side.map((towards) => (towards > 0 ? -size : 0))
  return (
    <svg x={side[0] > 0 ? '100%' : 0} y={side[1] > 0 ? '100%' : 0}>
      <svg className="locator" x={x} y={y} width={size} height={size} viewBox={viewBoxOf(box)}>
        <GroundLayers paths={paths} box={box} />
        <rect x={-7} y={-7} width={14} height={14} />
      </svg>
      <rect className="edge" x={x} y={y} width={size} height={size} />
    </svg>
  )
}

/** Positions are shares of the frame, and sizes are pixels, so that words keep their size. */
export function Lettering({ map, shape }: { map: Drawing; shape: 'narrow' | 'wide' }) {
  const { frame, labels, countries, barWidth, corner } = map[shape]
  const on = ([x, y]: Point) => ({
    x: percent(x / frame.width + 0.5),
    y: percent(y / frame.height + 0.5),
  })
  const barEnd = percent(barWidth / frame.width)
  return (
    <svg className={shape}>
      {countries.map(({ name, at }) => (
        <text key={name} className="country" {...on([at[0], at[1] + 4])}>
          {name}
        </text>
      ))}
      <svg className="bar" x={14} y="100%">
        <text y={-21}>{map.bar}</text>
        <rect y={-15} width={barEnd} height={2} />
      </svg>
      {map.locator && corner && <Locator paths={map.locator.paths} corner={corner} />}
      {labels.map((label, index) => (
        <svg key={index} {...on(label.at)} {...(!label.isMain && { className: 'minor' })}>
          {label.box && <Words label={label} box={label.box} />}
          <circle r={label.isMain ? 4.5 : 2.75} />
        </svg>
      ))}
    </svg>
  )
}
