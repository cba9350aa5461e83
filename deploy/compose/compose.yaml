# Kritzel behind Caddy, which gets the certificate. In this folder:
#   cp example.env .env    and put in your own name
#   docker compose up -d --build
services:
  kritzel:
    build:
      context: ../..
      dockerfile: Containerfile
    image: localhost/kritzel
    restart: unless-stopped
    env_file: .env
    environment:
      KRITZEL_PUBLIC_URL: https://${DOMAIN:?name the server in .env}/
      # No port is published, so only Caddy connects, from whatever address the engine gives it.
      KRITZEL_TRUSTED_PROXY: 10.0.0.0/8,172.16.0.0/12,192.168.0.0/16
    volumes:
      - journal:/var/lib/kritzel
    read_only: true
    tmpfs: /tmp
    cap_drop:
      - ALL
    security_opt:
      - no-new-privileges

  caddy:
    image: docker.io/library/caddy:2
    restart: unless-stopped
    environment:
      DOMAIN: ${DOMAIN}
    ports:
      - 80:80
      - 443:443
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro,z
      - certificates:/data

volumes:
  journal:
  certificates:
