import styled from 'styled-components'
import { WIDE } from '../frames'

export const MapFigure = styled.figure`
  --sea: color-mix(in srgb, var(--text) 15%, var(--ground));
  --waves: color-mix(in srgb, var(--text) 32%, var(--ground));
  --abroad: color-mix(in srgb, var(--text) 5.5%, var(--ground));
  --visited: color-mix(in srgb, var(--accent) 9%, var(--ground));
  container-type: inline-size;

  > div {
    position: relative;
    aspect-ratio: var(--narrow-shape);
    overflow: hidden;
    background: var(--visited);
    font: 600 13px var(--font-display);
    fill: var(--text);
  }

  > div::after {
    content: '';
    position: absolute;
    inset: 0;
    border: 1px solid var(--edge);
  }

  > div > svg {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
  }

  > div > .drawing {
    inset: 50% auto auto 50%;
    width: var(--narrow-width);
    height: auto;
    translate: -50% -50%;
  }

  .wide {
    display: none;
  }

  @container (min-width: ${WIDE.width}px) {
    > div {
      aspect-ratio: var(--wide-shape);
    }

    > div > .drawing {
      width: var(--wide-width);
    }

    .wide {
      display: block;
    }

    .narrow {
      display: none;
    }
  }

  svg svg:not(.locator) {
    overflow: visible;
  }

  path,
  .edge {
    fill: none;
    fill-rule: evenodd;
    stroke-linecap: round;
    stroke-linejoin: round;
    vector-effect: non-scaling-stroke;
  }

  .sea {
    fill: var(--sea);
  }

  /* Ruled as in an engraving: a flat grey sea reads as one more country. */
  .drawing:has(.sea) {
    background: repeating-linear-gradient(var(--waves) 0 1px, var(--ground) 1px 4px);
  }

  .drawing .sea {
    fill: none;
  }

  .land {
    fill: var(--abroad);
    stroke: var(--edge);
    stroke-width: 1.5;
    paint-order: stroke;
  }

  .visited {
    fill: var(--visited);
  }

  .borders {
    stroke: var(--edge);
    stroke-width: 0.75;
  }

  .grid {
    stroke: var(--hairline);
    stroke-width: 0.75;
  }

  .route {
    stroke: var(--accent-text);
    stroke-width: 2;
  }

  .leader,
  .edge,
  line {
    stroke: var(--text);
  }

  circle {
    stroke: var(--ground);
    stroke-width: 1.5;
  }

  text {
    stroke: color-mix(in srgb, var(--visited) 75%, transparent);
    stroke-width: 3;
    stroke-linejoin: round;
    paint-order: stroke;
  }

  .minor circle {
    fill: var(--ground);
    stroke: var(--text);
  }

  .minor text,
  .bar {
    font-size: 12px;
    font-weight: 400;
  }

  .days {
    fill: var(--ground);
    stroke: none;
    font-size: 12px;
    text-anchor: middle;
  }

  .country {
    fill: var(--muted);
    stroke: none;
    font-size: 11px;
    font-weight: 500;
    letter-spacing: 0.16em;
    text-anchor: middle;
    text-transform: uppercase;
  }

  figcaption {
    display: flex;
    flex-wrap: wrap;
    gap: 0 24px;
    justify-content: space-between;
    padding-top: 10px;
    font-size: 0.8125rem;
  }
`
