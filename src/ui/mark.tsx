/** The logo: three stacked slabs under a sun. */
export const Mark = ({ size }: { size: number | string }) => (
  <svg width={size} height={size} viewBox="0 0 32 32" aria-hidden="true">
    <circle cx="25" cy="7" r="6" fill="#f4ab1f" />
    <path d="M1 8h19v6H1zM9 16h22v6H9zM1 24h22v6H1z" fill="currentColor" />
  </svg>
)
