'use client'

export { FailedScreen as default } from '../../../../admin-views/panels/failed-screen'
