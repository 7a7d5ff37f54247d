/** Starts what must run from boot, rather than from the first request. */
export async function register() {
  if (process.env.NEXT_RUNTIME === 'nodejs') await (await import('./app/boot')).boot()
}
