import { Link } from '@payloadcms/ui'
import { Panel } from '../panels/panel'
import { staffView } from '../panels/staff-view'
import './overview.css'
import { hrefOf, screensIn, sectionsFor } from './places'
import type { Screen, SectionLabel } from './sections'

const Overview = ({ screens }: { screens: Screen[] }) => (
  <div className="ct-overview">
    {[...new Set(screens.flatMap(({ topic }) => topic ?? []))].map((topic) => (
      <Panel key={topic} title={topic}>
        <ul>
          {screens
            .filter((screen) => screen.topic === topic)
            .map((screen) => (
              <li key={screen.path}>
                <Link href={hrefOf(screen)} prefetch={false}>
                  {screen.label}
                </Link>
                <span className="ct-muted">{screen.about}</span>
              </li>
            ))}
        </ul>
      </Panel>
    ))}
  </div>
)

const overviewOf = (title: SectionLabel, intro: string) =>
  staffView({
    title,
    intro,
    allow: 'editor',
    render: ({ user }) => <Overview screens={screensIn(title, sectionsFor(user))} />,
  })

export const WebsiteView = overviewOf('Website', 'Everything that visitors read and see.')
export const SettingsView = overviewOf('Settings', 'What you set once, and seldom change.')
