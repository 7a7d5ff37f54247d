/** Reads "42.27, 42.70", as a map copies it. */
export function readPosition(typed: string) {
  const match = /^(-?\d+(?:\.\d+)?)\s*[,; ]\s*(-?\d+(?:\.\d+)?)$/.exec(typed)
  const latitude = Number(match?.[1])
  const longitude = Number(match?.[2])
  return Math.abs(latitude) <= 90 && Math.abs(longitude) <= 180
    ? { latitude, longitude }
    : undefined
}
