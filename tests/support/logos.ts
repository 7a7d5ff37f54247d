/** A red peak, and three black bars where lettering would be. It also tries to run a script. */
export const wordmark = (colour = '#c8102e') =>
  Buffer.from(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 200 40" onload="alert(1)">
<script>alert(1)</script><path d="M0 40 20 0l20 40z" fill="${colour}"/>
<path d="M56 10h40v20H56zM102 10h40v20h-40zM148 10h40v20h-40z"/></svg>`)
