import { createRequire } from 'node:module'
import { setting } from '../../support/site'

const load = createRequire(`${setting('WEBDRIVER_TOOLS')}/`)
export const { Builder, By } = load('selenium-webdriver')
const firefox = load('selenium-webdriver/firefox')
const { DriverService } = load('selenium-webdriver/remote')

export type Size = { width: number; height: number }

async function startFirefox() {
  const options = new firefox.Options().setBinary(setting('FIREFOX')).addArguments('-headless')
  const driver = await new Builder()
    .forBrowser('firefox')
    .setFirefoxOptions(options.enableBidi())
    .setFirefoxService(new firefox.ServiceBuilder(setting('GECKODRIVER')))
    .build()
  // Its window cannot be as narrow as a phone.
  const resize = async (viewport: Size) =>
    (await driver.getBidi()).send({
      method: 'browsingContext.setViewport',
      params: { context: await driver.getWindowHandle(), viewport },
    })
  return { driver, resize, stop: () => driver.quit() }
}

async function startWebKit() {
  const builder = new DriverService.Builder(setting('WEBKIT_DRIVER'))
  builder.setEnvironment({ ...process.env, XDG_CONFIG_HOME: import.meta.dirname })
  const port = await load('selenium-webdriver/net/portprober').findFreePort()
  const service = builder.setLoopback(true).setPort(port).addArguments(`--port=${port}`).build()
  const driver = await new Builder()
    .usingServer(await service.start())
    .withCapabilities({ browserName: 'MiniBrowser' })
    .build()
  async function resize({ width, height }: Size) {
    const toolbar = await driver.executeScript('return outerHeight - innerHeight')
    await driver
      .manage()
      .window()
      .setRect({ width, height: height + toolbar })
  }
  return { driver, resize, stop: () => driver.quit().finally(() => service.kill()) }
}

export const BROWSERS = { WebKit: startWebKit, Firefox: startFirefox }
