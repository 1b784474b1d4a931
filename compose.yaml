# Two app processes on PostgreSQL, behind HTTPS. Put DOMAIN and POSTGRES_PASSWORD (letters and digits) into .env.
services:
  app:
    build: .
    deploy: {replicas: 2}
    environment:
      KIKIDASU_DATABASE_URL: postgresql://kikidasu:${POSTGRES_PASSWORD:?}@database/kikidasu
      KIKIDASU_PUBLIC_URL: https://${DOMAIN:?}
    volumes: ["home:/data"]
    depends_on:
      database: {condition: service_healthy}
    stop_grace_period: 3m
    restart: unless-stopped
  database:
    image: postgres:17
    environment: {POSTGRES_USER: kikidasu, POSTGRES_PASSWORD: "${POSTGRES_PASSWORD:?}"}
    volumes: ["database:/var/lib/postgresql/data"]
    healthcheck: {test: [CMD, pg_isready, --host, 127.0.0.1, --username, kikidasu], interval: 5s}
    restart: unless-stopped
  proxy:
    image: caddy:2
    configs: [{source: caddyfile, target: /etc/caddy/Caddyfile}]
    ports: ["80:80", "443:443"]
    volumes: ["certificates:/data"]
    restart: unless-stopped
configs:
  caddyfile:
    content: |
      ${DOMAIN:?} {
        reverse_proxy {
          dynamic a app 8000 {
            # A recreated container may have a new address, and Caddy would keep the old ones for a minute.
            refresh 2s
          }
          transport http {
            # A process that is stopping answers 503 on an open connection. A refused one is tried on the other.
            keepalive off
          }
          lb_try_duration 10s
          flush_interval -1
        }
      }
volumes: {home: {}, database: {}, certificates: {}}
