import styled from 'styled-components'
import { Carousel, type GalleryOptions } from './carousel'

// Each picture keeps its proportions inside a 3:2 frame, so the layout does not shift between them.
const Frame = styled.div`
  container-type: inline-size;

  .stage {
    display: grid;
    gap: 0 16px;
    touch-action: pan-y pinch-zoom;
    -webkit-user-select: none;
    user-select: none;
  }

  .stage figure {
    display: grid;
    grid-template: auto 1fr / minmax(0, 1fr);
  }

  .stage button {
    position: relative;
    display: grid;
    place-items: center;
    aspect-ratio: 3 / 2;
    background: var(--concrete-100);
    cursor: zoom-in;
  }

  .stage img {
    width: min(100%, 100% / 1.5 * var(--ratio));
  }

  .stage figcaption {
    display: grid;
    padding-block: 10px 14px;
    font-size: 0.8125rem;
    line-height: 1.35;
    overflow-wrap: anywhere;
  }

  /* There is always room for the longest caption, so the buttons below stay where they are. */
  .stage figcaption::after {
    content: attr(data-longest);
    visibility: hidden;
  }

  .stage figcaption > span,
  .stage figcaption::after {
    grid-area: 1 / 1;
  }

  img {
    animation: fade-in 240ms;
  }

  @container (min-width: 600px) {
    .stage.pair {
      grid-template-columns: 1fr 1fr;
    }
  }

  .controls {
    display: flex;
    gap: 8px;
    align-items: center;
  }

  .controls p {
    margin-right: auto;
    font-variant-numeric: tabular-nums;
  }

  .controls button {
    border: 1px solid var(--text);
  }

  .dialog-body {
    display: grid;
    grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
    gap: 8px;
    height: 100%;
    padding: 12px clamp(12px, 2vw, 28px) 20px;
  }

  .dialog-head h2 {
    font-size: 1rem;
    letter-spacing: 0;
  }

  dialog figure {
    display: grid;
    grid-template-rows: minmax(0, 1fr) auto;
    gap: 12px;
    text-align: center;
    touch-action: pan-y pinch-zoom;
    -webkit-user-select: none;
    user-select: none;
  }

  dialog figure div {
    display: grid;
    place-items: center;
    container-type: size;
  }

  dialog img {
    width: min(100cqw, 100cqh * var(--ratio));
  }
`

export const Gallery = (options: GalleryOptions) => (
  <Frame>
    <Carousel {...options} />
  </Frame>
)
