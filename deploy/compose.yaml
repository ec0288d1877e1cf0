# cowcards behind Caddy, which gets and renews its certificate. docs/hosting.md has the steps.
name: cowcards

services:
  cowcards:
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    environment:
      COWCARDS_PUBLIC_URL: https://${COWCARDS_DOMAIN:?put your domain name in deploy/.env}${COWCARDS_PATH:-}
      # Docker's own networks. No port is published here, so requests come only through Caddy.
      COWCARDS_TRUST_PROXY: 10.0.0.0/8,172.16.0.0/12,192.168.0.0/16
      COWCARDS_EXPIRE_DAYS: ${COWCARDS_EXPIRE_DAYS:-}
      COWCARDS_CONTACT: ${COWCARDS_CONTACT:-}
      COWCARDS_LIMIT_SCALE: ${COWCARDS_LIMIT_SCALE:-}
    volumes:
      - data:/data
    read_only: true
    tmpfs: /tmp
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    restart: unless-stopped

  caddy:
    image: caddy:2
    environment:
      COWCARDS_DOMAIN: ${COWCARDS_DOMAIN}
      COWCARDS_PATH: ${COWCARDS_PATH:-}
      COWCARDS_UPSTREAM: cowcards:2697
    # IPv4 alone: Docker would relay IPv6 from its own address, and all those players would
    # share one set of limits.
    ports:
      - 0.0.0.0:80:80
      - 0.0.0.0:443:443
      - 0.0.0.0:443:443/udp
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    depends_on: [cowcards]
    restart: unless-stopped

volumes:
  data:
  certificates:
