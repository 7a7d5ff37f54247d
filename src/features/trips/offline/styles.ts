/** The site's type, for a page that must stand alone. Keep it in step with `ui/styles/base.css`. */
export const STYLES = `
*{box-sizing:border-box;margin:0}
[hidden]{display:none!important}
html{-webkit-text-size-adjust:100%;scroll-padding-top:64px}
body{max-width:760px;margin:0 auto;padding:28px 20px 72px;background:var(--ground);color:var(--text);font:17px/1.5 var(--font-text);overflow-wrap:anywhere;text-rendering:geometricPrecision}
h1,h2,h3{font-family:var(--font-display);font-weight:var(--heading-weight);text-wrap:balance;word-spacing:.06em}
h1{margin:10px 0;font-size:clamp(2.1rem,1rem + 5vw,3.75rem);line-height:.98;letter-spacing:calc(-.035em*var(--tight))}
h2{margin-bottom:14px;font-size:1.75rem;line-height:1.05;letter-spacing:calc(-.028em*var(--tight))}
h3{font-size:1.2rem;line-height:1.2;letter-spacing:calc(-.015em*var(--tight))}
a{color:inherit;text-decoration-thickness:1px;text-underline-offset:.22em}
:focus-visible{outline:2px solid var(--text);outline-offset:2px}
.brand{display:flex;gap:10px;align-items:center;margin-bottom:28px;font:700 1.0625rem/1.2 var(--font-display);letter-spacing:calc(-.02em*var(--tight))}
.brand>*{flex:none}
header .lead{font-size:1.2rem}
header .small{margin:10px 0 20px}
section{margin-top:44px}
.label{color:var(--muted);font:600 .75rem/1.4 var(--font-display);letter-spacing:.09em;text-transform:uppercase}
.small{color:var(--muted);font:.875rem/1.45 var(--font-display)}
.lines{white-space:pre-line}
nav{position:sticky;top:0;z-index:1;display:flex;margin:0 -20px;padding:0 8px;border-block:1px solid var(--text);background:var(--ground)}
nav a{display:grid;flex:auto;place-items:center;min-height:48px;padding:0 4px;font:600 .875rem/1.1 var(--font-display);text-decoration:none;overflow-wrap:normal}
nav a:hover{text-decoration:underline}
.entry{display:grid;gap:8px;padding:16px 0 18px;border-top:1px solid var(--hairline);break-inside:avoid}
.alert{padding:10px 14px;border-left:4px solid var(--accent-line);background:var(--accent-wash);font:600 1rem/1.35 var(--font-display)}
.alert .label{display:block}
.facts{font:.9375rem/1.4 var(--font-display)}
.facts>div{display:grid;grid-template-columns:6.5rem minmax(0,1fr);gap:12px;align-items:baseline;padding:4px 0}
.facts dt{color:var(--muted)}
.facts dd{font-weight:500;white-space:pre-line}
.ruled>div{padding:12px 0;border-top:1px solid var(--hairline)}
.people{padding:0;list-style:none;font:500 .9375rem/1.4 var(--font-display)}
.people li>:first-child{margin-right:8px}
.phone{display:inline-block;margin:-4px 0;padding:12px 0;font:600 1rem/20px var(--font-display);white-space:nowrap}
.whose{display:block}
.file{display:grid;align-content:center;min-height:60px;padding:10px 0;border-top:1px solid var(--hairline);text-decoration:none}
.file b{font:600 1rem/1.35 var(--font-display);text-decoration:underline 1px;text-underline-offset:.22em}
.light{display:grid;grid-template-columns:1fr 1fr;gap:8px 20px;font:.875rem/1.45 var(--font-display)}
.light dt{color:var(--muted)}
.light dd{font-weight:600;font-variant-numeric:tabular-nums}
.light>:nth-child(3){order:1}
.today{display:grid;gap:10px;margin-top:24px;padding:18px;background:var(--ground);color:var(--text)}
.today h2{margin:0;font-size:1.4rem}
.today a{display:block;margin:-10px 0;padding:10px 0}
.today .label{color:var(--accent-text)}
.prose>*+*{margin-top:.7em}
.prose :is(ul,ol){padding-left:1.2em}
.prose :is(h2,h3,h4){margin-bottom:0;font:700 1.0625rem/1.3 var(--font-display);letter-spacing:0}
.prose blockquote{padding-left:1em;border-left:2px solid}
@media(min-width:600px){body{padding-top:56px}nav{margin:0;padding:0}.facts>div{grid-template-columns:10rem minmax(0,1fr)}.light{grid-template-columns:repeat(4,1fr)}.light>:nth-child(3){order:0}}
@media print{body{background:none}nav,.today,#saved{display:none}}`
