'use client'

/** Shown when a page cannot be made at all, so it relies on no stylesheet and no data. */
export default function GlobalError() {
  return (
    <html lang="en">
      <body style={{ margin: '12vh 6vw', background: '#faf8f3', font: '1.2rem/1.5 sans-serif' }}>
        <title>Something went wrong</title>
        <main>
          <h1>Something went wrong</h1>
          <p>
            This page could not be loaded. Please <a href="">try again</a> in a minute.
          </p>
        </main>
      </body>
    </html>
  )
}
