import fc from 'fast-check'

const awkwardText = fc.constantFrom(
  ...[
    '',
    ' ',
    '\0',
    '\ud800',
    'a\r\nBcc: x@example.org',
    '$where',
    '$$ROOT',
    '.*(',
    '%',
    '../..',
    '__proto__',
  ],
  ...[
    '<script>',
    '=1+1',
    '\u202eabc',
    'ნინო 王 👩‍🎨',
    'NaN',
    '-1',
    '1e999',
    '0000-00-00',
    'f'.repeat(24),
    '\\',
  ],
)

export const oddText = fc.oneof(
  awkwardText,
  fc.string({ unit: 'binary' }),
  fc
    .tuple(awkwardText, fc.constantFrom(201, 10_001, 70_000))
    .map(([text, size]) => (text || 'x').repeat(size).slice(0, size)),
)

const operators = fc.constantFrom(
  ...[
    { $gt: '' },
    { $ne: null },
    { $regex: '(' },
    { $where: '1' },
    { exists: true },
    { like: '' },
    { toString: 1 },
  ],
  ...[{ length: 1e9 }, { id: { $ne: 1 } }, JSON.parse('{"__proto__": {"role": "owner"}}')],
)

/** Generates unexpected types, query operators, unusual Unicode and oversized values. */
export const oddValue = fc.oneof(
  oddText,
  operators,
  fc.constantFrom(null, undefined, true, false, 0, -1, 0.5, 2 ** 53, 1e308, [], {}, [[]], [null]),
  fc.array(fc.oneof(operators, awkwardText), { maxLength: 3 }),
  fc.jsonValue({ maxDepth: 3 }),
)

const pathsIn = (value, path = []) => [
  path,
  ...(value && typeof value === 'object'
    ? Object.keys(value).flatMap((key) => pathsIn(value[key], [...path, key]))
    : []),
]

function replaced(value, [key, ...rest]: string[], odd) {
  if (key === undefined) return odd
  return Object.assign(Array.isArray(value) ? [] : {}, value, {
    [key]: replaced(value[key], rest, odd),
  })
}

/**
 * Generates a change that replaces one part of a valid value, shaped like `sample`, with an odd
 * value. The rest stays valid, so that the request gets past the other checks.
 */
export const spoiling = (sample) =>
  fc.record({ path: fc.constantFrom(...pathsIn(sample)), odd: oddValue })

export const spoilt = (good, { path, odd }) => replaced(good, path, odd)
