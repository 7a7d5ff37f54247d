export const numberOptions = (from: number, to: number) =>
  Array.from({ length: to - from + 1 }, (_, index) => (
    <option key={index} value={from + index} translate="no">
      {from + index}
    </option>
  ))
