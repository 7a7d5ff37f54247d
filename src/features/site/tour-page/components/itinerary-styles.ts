import styled from 'styled-components'

export const Journey = styled.section`
  --numbers: 0px;
  --between: clamp(28px, 3.6vw, 52px);

  > figure {
    margin-bottom: calc(var(--between) - 24px);
  }

  .part {
    padding: 18px 20px;
    background: var(--concrete-100);
    font-size: clamp(1.375rem, 1.2rem + 0.7vw, 1.875rem);
  }

  .part span {
    color: var(--muted);
    font-weight: 400;
    white-space: nowrap;
  }

  > ol > li {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 16px;
    align-content: start;
    padding: 20px 0 var(--between) var(--numbers);
    border-top: 1px solid var(--hairline);
  }

  > :is(h2, .part) + ol > li:first-child {
    border-top: 0;
  }

  > ol:last-child > li:last-child {
    padding-bottom: 0;
  }

  > ol > li > :is(h3, h4) {
    display: flex;
    gap: 16px;
    align-items: last baseline;
    font-size: clamp(1.375rem, 1.15rem + 0.9vw, 2rem);
    line-height: 1.1;
  }

  .title {
    min-width: 0;
  }

  .number {
    display: grid;
    flex: none;
    gap: 6px;
    font-size: clamp(3.25rem, 2rem + 4.4vw, 6rem);
    font-variant-numeric: lining-nums;
    line-height: 0.8;
    letter-spacing: calc(-0.05em * var(--tight));
  }

  .number .label {
    color: var(--accent-text);
  }

  .places,
  .night {
    display: flex;
    gap: 10px;
    font: 500 0.9375rem / 1.4 var(--font-display);
  }

  :is(.places, .night) > * {
    min-width: 0;
  }

  :is(.places, .night) svg {
    margin-top: 1px;
    color: var(--accent-text);
  }

  .stops {
    display: flex;
    flex-wrap: wrap;
    gap: 10px 24px;
    font: 500 0.9375rem / 20px var(--font-display);
    counter-reset: stop;
  }

  .stops li {
    display: flex;
    gap: 8px;
    align-items: start;
  }

  .stops li::before {
    content: counter(stop);
    flex: 0 0 20px;
    background: var(--text);
    color: var(--ground);
    font-size: 0.75rem;
    font-weight: 600;
    text-align: center;
    counter-increment: stop;
  }

  .night {
    font-weight: 400;
  }

  .night b {
    font-weight: 600;
  }

  .plates {
    display: flex;
    flex-wrap: wrap;
    gap: 20px 12px;
    margin-block: 8px 4px;
  }

  /* Widths grow with the proportions, so the pictures of a row are equally tall and none is cut. */
  .plates figure {
    flex: calc(var(--ratio) * 100) 1 calc(var(--ratio) * clamp(190px, 16vw, 250px));
    min-width: 0;
    max-width: calc(var(--ratio) * 620px);
  }

  .plates figcaption {
    padding-top: 8px;
    font-size: 0.8125rem;
    line-height: 1.35;
  }

  @media (min-width: 700px) {
    --numbers: clamp(112px, 10.5vw, 152px);

    > ol > li:not(.only) {
      min-height: 144px;
    }

    .only {
      --numbers: 0px;
    }

    .number {
      position: absolute;
      top: 26px;
      left: 0;
    }
  }
`
