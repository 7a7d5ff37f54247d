import { afterRestoreEndpoints } from './after-restore/endpoints'
import { booksEndpoints } from './books/endpoints'
import { calendarEndpoints } from './calendar-feed/endpoints'
import { peopleEndpoints } from './people/endpoints'
import { privacyEndpoints } from './privacy/endpoints'
import { reportEndpoints } from './reports/endpoints'
import { retentionEndpoints } from './retention/endpoints'
import { sampleEndpoints } from './samples/endpoints'
import { searchEndpoint } from './search/endpoints'
import { setUpEndpoint } from './set-up/endpoints'
import { systemTestEndpoints } from './system-test/endpoints'
import { waitingEndpoint } from './today/waiting'

export const officeEndpoints = [
  searchEndpoint,
  ...peopleEndpoints,
  ...privacyEndpoints,
  ...retentionEndpoints,
  ...reportEndpoints,
  ...booksEndpoints,
  ...calendarEndpoints,
  ...systemTestEndpoints,
  setUpEndpoint,
  waitingEndpoint,
  ...sampleEndpoints,
  ...afterRestoreEndpoints,
]
