import styled from 'styled-components'

export const Months = styled.div`
  display: grid;
  gap: clamp(44px, 5vw, 72px);
  margin: 0 var(--margin) var(--section);

  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 20px var(--gap);
    padding-top: 20px;
    border-top: 1px solid var(--text);
  }

  h2 {
    font-size: clamp(1.75rem, 1.3rem + 1.5vw, 2.625rem);
  }

  .month-grid {
    display: grid;
    grid-template-columns: repeat(7, 1fr);
    gap: 2px 0;
    align-content: start;
    max-width: 350px;
    color: var(--muted);
    font: 400 0.8125rem / 30px var(--font-display);
    font-variant-numeric: tabular-nums;
    text-align: center;
  }

  .month-grid b {
    font-size: 0.6875rem;
    font-weight: 600;
  }

  .runs {
    background: var(--accent-wash);
    color: var(--text);
  }

  .starts {
    background: var(--accent);
    box-shadow: inset 0 0 0 1px var(--accent-edge);
    color: var(--on-accent);
    font-weight: 700;
  }

  li {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr) 88px;
    gap: 10px 16px;
    align-items: start;
    padding-block: 18px;
    border-top: 1px solid var(--hairline);
  }

  li > div {
    display: grid;
    gap: 6px;
  }

  li img {
    grid-area: 1 / 2;
    aspect-ratio: 1;
  }

  .dates,
  .seats {
    font: 600 1rem / 1.35 var(--font-display);
  }

  h3 a:not(:hover) {
    text-decoration: none;
  }

  h3 a::after {
    content: '';
    position: absolute;
    inset: 0;
  }

  .seats {
    display: flex;
    flex-wrap: wrap;
    grid-column: 1 / -1;
    gap: 2px 16px;
    align-items: center;
  }

  /* Above the title's link, which covers the row. */
  .seats .button {
    position: relative;
    min-height: 44px;
    margin-left: auto;
  }

  .small {
    display: flex;
    flex-wrap: wrap;
    gap: 4px 10px;
    align-items: center;
  }

  .seats b {
    font-weight: inherit;
  }

  .seats > span {
    color: var(--muted);
  }

  .seats .open {
    color: var(--success);
  }

  @media (min-width: 1000px) {
    section {
      grid-template: auto 1fr / repeat(3, minmax(0, 1fr));
    }

    ul {
      grid-area: 1 / 2 / 3 / 4;
    }

    li {
      grid-template-columns: 168px minmax(0, 1fr) 140px;
      gap: 24px;
    }

    li:first-child {
      padding-top: 4px;
      border-top: 0;
    }

    li img {
      grid-area: 1 / 1;
      aspect-ratio: 3 / 2;
    }

    li > div {
      grid-area: 1 / 2;
    }

    .seats {
      display: grid;
      grid-area: 1 / 3;
      justify-content: end;
      text-align: right;
    }

    .seats .button {
      margin-top: 10px;
    }
  }
`
