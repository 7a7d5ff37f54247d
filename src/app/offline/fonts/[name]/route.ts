// The service worker answers from a sheet's stored copy only below /offline/.
export { GET } from '../../../media/fonts/[name]/route'
