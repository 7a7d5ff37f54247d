import { randomBytes } from 'node:crypto'
import fs from 'node:fs'
import path from 'node:path'
import { CreateBucketCommand, S3Client } from '@aws-sdk/client-s3'
import { startChild } from '../launcher/children'
import { fromCondaForge } from '../launcher/conda-forge'
import { cleanEnvironment } from '../launcher/environment'
import { LaunchError } from '../launcher/errors'
import { findProgram } from '../launcher/find-program'
import { withLock } from '../launcher/lock.mjs'
import { CACHE_DIR } from '../launcher/paths.mjs'
import { freePort } from '../launcher/ports'
import { onShutdown } from '../launcher/shutdown'
import { until } from './until'

const PACKAGE = { name: 'seaweedfs', version: '4.18', label: 'SeaweedFS', program: 'weed' }
const PARTS = ['master', 'volume', 'filer', 's3']

async function findWeed() {
  const weed =
    findProgram('weed') ??
    (await withLock(
      path.join(CACHE_DIR, 'locks/seaweedfs'),
      'Waiting for another command to get SeaweedFS...',
      () => fromCondaForge(CACHE_DIR, PACKAGE),
    ))
  if (weed) return weed
  throw new LaunchError('SeaweedFS could not be fetched. Install it (weed) or micromamba on PATH.')
}

/**
 * Starts a real S3 server on loopback, with signature checks and one bucket. Returns the settings
 * that the site needs.
 */
export async function startObjectStore(folder: string) {
  const weed = await findWeed()
  const [accessKey, secretKey] = ['drill', randomBytes(16).toString('hex')]
  const config = path.join(folder, 's3.json')
  const identity = { name: 'site', credentials: [{ accessKey, secretKey }], actions: ['Admin'] }
  fs.writeFileSync(config, JSON.stringify({ identities: [identity] }))

  const ports = new Map<string, number>()
  for (const part of PARTS) {
    for (const option of [`${part}.port`, `${part}.port.grpc`]) ports.set(option, await freePort())
  }
  const options = {
    ...Object.fromEntries(ports),
    ip: '127.0.0.1',
    'ip.bind': '127.0.0.1',
    dir: folder,
    s3: true,
    's3.config': config,
    's3.port.iceberg': 0,
    's3.localSocket': path.join(folder, 's3.sock'),
    'filer.localSocket': path.join(folder, 'filer.sock'),
    'master.telemetry': false,
    'master.volumeSizeLimitMB': 64,
    'volume.max': 30,
  }
  const args = Object.entries(options).map(([name, value]) => `-${name}=${value}`)
  const log = fs.openSync(path.join(folder, 'weed.log'), 'a')
  const server = startChild([weed, `-logdir=${folder}`, 'server', ...args], cleanEnvironment(), log)
  onShutdown(async () => {
    // A clean stop is slow, and the data is about to be deleted anyway.
    await server.stop('SIGKILL')
    // SeaweedFS has no option for putting these sockets anywhere but /tmp.
    for (const part of PARTS) {
      const socket = `/tmp/seaweedfs-${part}-grpc-${ports.get(`${part}.port.grpc`)}.sock`
      fs.rmSync(socket, { force: true })
    }
  })

  const [Bucket, region, endpoint] = [
    'photos',
    'us-east-1',
    `http://127.0.0.1:${ports.get('s3.port')}`,
  ]
  const credentials = { accessKeyId: accessKey, secretAccessKey: secretKey }
  const client = new S3Client({ endpoint, region, credentials, forcePathStyle: true })
  await until('SeaweedFS to make a bucket', () => client.send(new CreateBucketCommand({ Bucket })))
  client.destroy()
  return {
    S3_BUCKET: Bucket,
    S3_ENDPOINT: endpoint,
    S3_REGION: region,
    S3_ACCESS_KEY_ID: accessKey,
    S3_SECRET_ACCESS_KEY: secretKey,
  }
}
