name: concrete-trails

x-service: &service
  restart: unless-stopped
  logging:
    driver: local

services:
  app:
    <<: *service
    build: .
    init: true
    # TIME_ZONE and the mail, payment and advertising (GOOGLE_*, META_*) settings come from here.
    # So do GA_MEASUREMENT_ID, GEO_COUNTRY_HEADER, GEO_CITY_HEADER and GEOIP_DATABASE.
    # In them, localhost and paths are the container's: put an MMDB file in /data.
    env_file:
      - path: .env
        required: false
    # These win over .env, which may have been written for a laptop.
    environment:
      SITE_URL: ${SITE_URL:?Set SITE_URL in .env, such as https://tours.example.com}
      HOST: 0.0.0.0
      PORT: 3000
      DATABASE_URL: mongodb://mongo:27017/concrete-trails?replicaSet=rs0
      DATA_DIR: /data
      MEDIA_DIR: /media
      BACKUP_DIR: /backups
      TRUSTED_PROXIES: 1
    volumes:
      - data:/data
      - media:/media
      - backups:/backups
    networks: [web, database]
    depends_on:
      mongo:
        condition: service_healthy

  mongo:
    <<: *service
    image: mongo:8.0
    environment:
      # Without this, the image refuses to start on Linux 6.19 to 7.0.13.
      GLIBC_TUNABLES: glibc.pthread.rseq=1
    # MongoDB quotes records and queries in a line's "attr", so only lines about its start keep that.
    entrypoint:
      - bash
      - -c
      - |
        exec docker-entrypoint.sh mongod "$$@" > >(sed -uE '/"c":"(REPL|INDEX|WRITE|TXN)"/!{/"ctx":"(main|initandlisten|listener)"/b}; s/,"attr":.*/}/')
      - mongod
    command: [--replSet, rs0, --bind_ip_all, --quiet, --wiredTigerCacheSizeGB, '0.5']
    stop_grace_period: 1m
    volumes:
      - mongo:/data/db
      - mongo-config:/data/configdb
    networks: [database]
    # The first check also forms the replica set.
    healthcheck:
      test:
        - CMD
        - mongosh
        - --quiet
        - --eval
        - |
          if (!db.hello().setName) rs.initiate({ _id: 'rs0', members: [{ _id: 0, host: 'mongo:27017' }] })
          quit(db.hello().isWritablePrimary ? 0 : 1)
      interval: 15s
      timeout: 10s
      start_period: 1m

  caddy:
    <<: *service
    image: caddy:2-alpine
    ports: ['80:80', '443:443', '443:443/udp']
    configs:
      - source: caddyfile
        target: /etc/caddy/Caddyfile
    volumes:
      - caddy-data:/data
      - caddy-config:/config
    networks: [web]
    depends_on:
      app:
        condition: service_healthy
    healthcheck:
      test: [CMD, wget, -q, -O, /dev/null, 'http://127.0.0.1:2019/config/']
      interval: 15s
      timeout: 5s

configs:
  caddyfile:
    content: |
      ${SITE_URL} {
        encode zstd gzip
        reverse_proxy app:3000
      }

networks:
  web:
    # Otherwise Docker relays IPv6 visitors, and they all arrive from the gateway's address.
    enable_ipv6: true
  database:
    internal: true

volumes:
  data:
  media:
  backups:
  mongo:
  mongo-config:
  caddy-data:
  caddy-config:
