import styled from 'styled-components'
import { datesTableStyles } from './dates-table-styles'

/** The cover, one column of chapters, and the booking summary beside or under them. */
export const TourLayout = styled.article`
  --card: clamp(300px, 24vw, 360px);
  display: grid;
  grid-template-columns: var(--margin) minmax(0, 1fr) var(--margin);

  > img {
    grid-area: 1 / 1 / 2 / -1;
    height: clamp(220px, 38svh, 460px);
  }

  > header,
  > .chapters {
    grid-column: 2;
  }

  > header {
    display: grid;
    grid-row: 2;
    grid-template-columns: minmax(0, 1fr);
    gap: 20px;
    padding-top: clamp(28px, 3.4vw, 48px);
  }

  > header > nav {
    display: flex;
    flex-wrap: wrap;
    gap: 0 clamp(16px, 2vw, 28px);
  }

  h1 {
    font-size: clamp(2.25rem, 1rem + 4.4vw, 5rem);
  }

  > .chapters {
    display: grid;
    grid-row: 3;
    grid-template-columns: minmax(0, 1fr);
    gap: clamp(52px, 6vw, 88px);
    padding-block: clamp(32px, 4vw, 56px) var(--section);
  }

  .chapters > section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 24px;
  }

  .chapters > section > h2 {
    font-size: clamp(1.75rem, 1.3rem + 1.5vw, 2.625rem);
  }

  .chapters > section:not(.panel) > h2 {
    padding-top: 16px;
    border-top: 1px solid var(--text);
  }

  .panel {
    padding: clamp(20px, 3.4vw, 48px);
  }

  .panel:not(.dark) {
    background: var(--concrete-100);
  }

  .panel > .label {
    margin-bottom: -16px;
  }

  ${datesTableStyles}

  .departures > li {
    display: flex;
    flex-wrap: wrap;
    gap: 16px;
    align-items: center;
    justify-content: space-between;
    padding-top: 20px;
    border-top: 1px solid var(--hairline);
  }

  .departures > li > p {
    display: grid;
    font-family: var(--font-display);
  }

  .departures,
  .deadline {
    display: grid;
    gap: 20px;
  }

  .deadline {
    gap: 10px;
  }

  .deadline > .button {
    justify-self: start;
    margin-top: 8px;
  }

  .countdown {
    display: grid;
    grid-template-columns: repeat(4, minmax(0, 128px));
  }

  .countdown p {
    padding-left: 12px;
    border-left: 1px solid var(--hairline);
  }

  .countdown b {
    display: block;
    font: 600 clamp(1.75rem, 3vw, 2.5rem) / 1.05 var(--font-display);
    font-variant-numeric: tabular-nums;
    letter-spacing: calc(-0.03em * var(--tight));
  }

  .countdown .label {
    font-size: 0.6875rem;
  }

  > aside {
    position: sticky;
    bottom: 0;
    z-index: 5;
    display: flex;
    grid-area: 2 / 1 / 5 / -1;
    gap: 12px;
    align-items: center;
    align-self: end;
    justify-content: space-between;
    padding: 10px var(--margin) max(10px, env(safe-area-inset-bottom));
    border-top: 1px solid var(--text);
    background: var(--ground);
  }

  .summary {
    display: flex;
    flex-wrap: wrap;
    gap: 2px 10px;
    align-items: baseline;
    font: 500 0.8125rem / 1.3 var(--font-display);
  }

  .summary .dates {
    flex-basis: 100%;
  }

  .summary .early {
    order: 1;
    color: var(--muted);
  }

  .summary b {
    font-size: 1.125rem;
    letter-spacing: calc(-0.03em * var(--tight));
  }

  .guarantee {
    font: 600 0.9375rem var(--font-display);
  }

  .guarantee,
  .seats.open {
    color: var(--success);
  }

  > aside > .button {
    flex: none;
    padding-inline: 16px;
  }

  @media (max-width: 999px) {
    > .chapters {
      padding-bottom: calc(var(--section) + 72px);
    }

    .terms,
    > aside > .guarantee,
    .seats .tag,
    .price span {
      display: none;
    }
  }

  @media (min-width: 1000px) {
    grid-template-columns: var(--margin) minmax(0, 1fr) calc(var(--gap) * 2) var(--card) var(
        --margin
      );

    > img {
      height: clamp(320px, 56svh, 720px);
    }

    > aside {
      top: calc(var(--header) + 24px);
      bottom: auto;
      display: grid;
      grid-area: 2 / 4 / 4 / 5;
      gap: 18px;
      align-self: start;
      justify-content: stretch;
      margin-block: 48px var(--section);
      padding: 28px;
      border: 1px solid var(--text);
    }

    > header > .guarantee {
      display: none;
    }

    > img ~ aside {
      margin-top: -132px;
    }

    .summary {
      display: grid;
      gap: 14px;
      font-size: 1rem;
    }

    .summary .dates {
      font-size: 1.125rem;
      font-weight: 600;
    }

    .summary .early {
      order: 0;
      font-size: 0.875rem;
    }

    .summary b {
      font-size: 3rem;
      line-height: 1;
    }

    .seats {
      display: flex;
      justify-content: space-between;
      padding-top: 14px;
      border-top: 1px solid var(--hairline);
      font-weight: 600;
    }
  }
`
