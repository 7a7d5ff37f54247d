// Next's scripts are fetched at once, and run as soon as they arrive. They then share the line with
// the picture and the fonts, and may start React before anything is painted. A page needs no script
// to be read, so they are fetched once something is on the screen.

const SCRIPT = /<script src="(\/_next\/static\/[^"]+)" async=""><\/script>/g

/** A tab in the background is never painted, so no script waits for longer than this. */
const LONGEST_WAIT_MS = 1000

/**
 * The open frame holds back the page's `load` event, which so still means that the scripts have run.
 * @param {string[]} sources
 */
const starter = (sources) => `<script>{
const sources = ${JSON.stringify(sources)}
const add = (tag, set) => document.head.appendChild(Object.assign(document.createElement(tag), set))
const frame = add('iframe')
const run = () => {
  for (const src of sources.splice(0)) add('script', { src, async: true })
  frame.remove()
}
setTimeout(run, ${LONGEST_WAIT_MS})
new PerformanceObserver(run).observe({ type: 'paint', buffered: true })
frame.contentDocument.open()
}</script>`

/**
 * Markup that it does not know is left alone, and works as Next made it.
 * @param {string} html
 */
export function paintingFirst(html) {
  const sources = [...html.matchAll(SCRIPT)].map(([, src = '']) => src)
  if (!sources.length || !html.includes('</head>')) return html
  return html.replace(SCRIPT, '').replace('</head>', () => `${starter(sources)}</head>`)
}
