import styled from 'styled-components'
import { Carousel, type GalleryOptions } from './carousel'

// The stage has a fixed height and each picture its own proportions, so nothing moves between them.
const Frame = styled.div`
  container-type: inline-size;

  .stage {
    --height: 66.6cqw;
    display: flex;
    gap: 0 16px;
    touch-action: pan-y pinch-zoom;
    user-select: none;
  }

  .stage figure {
    display: grid;
    flex: 0 1 calc(var(--height) * var(--ratio));
    grid-template: var(--height) 3rem / minmax(0, 1fr);
    min-width: 0;
  }

  .stage button {
    position: relative;
    align-self: end;
    width: min(100%, var(--height) * var(--ratio));
    cursor: zoom-in;
  }

  .stage figcaption {
    padding-top: 10px;
    overflow: hidden;
    font-size: 0.8125rem;
    line-height: 1.35;
  }

  img {
    animation: fade-in 240ms;
  }

  @container (max-width: 599px) {
    .stage {
      --height: 72cqw;
      flex-direction: column;
    }

    .stage.pair {
      --height: 66.6cqw;
    }

    .stage figure {
      flex: none;
    }
  }

  @container (min-width: 600px) {
    .stage.pair {
      --height: 37cqw;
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
