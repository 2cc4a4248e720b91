# The bot with its own Postgres. Put DISCORD_TOKEN and POSTGRES_PASSWORD (letters and digits) in a file .env
# beside this one, then: docker compose up --detach --build
#
# For the web board, also put SEVENRACK_WEB_ADDR=0.0.0.0:8080 and SEVENRACK_WEB_URL there, enable `ports` below, and
# point your HTTPS proxy at that port.
name: sevenrack

services:
  bot:
    build: ..
    restart: unless-stopped
    stop_grace_period: 30s
    read_only: true
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    environment:
      DISCORD_TOKEN: ${DISCORD_TOKEN:?put the token in deploy/.env}
      DATABASE_URL: postgres://sevenrack:${POSTGRES_PASSWORD:?put a password in deploy/.env}@postgres/sevenrack
      SEVENRACK_WEB_ADDR:
      SEVENRACK_WEB_URL:
      DISCORD_CLIENT_SECRET:
    # ports: ["127.0.0.1:8080:8080"]
    tmpfs: [/tmp]
    volumes:
      - data:/var/lib/sevenrack
    depends_on:
      postgres:
        condition: service_healthy

  postgres:
    image: postgres:17
    restart: unless-stopped
    # Otherwise an error puts the failing row, racks and all, in the log.
    command: [postgres, -c, log_error_verbosity=terse]
    environment:
      POSTGRES_USER: sevenrack
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?put a password in deploy/.env}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, because the server that sets up a new volume answers on the socket alone.
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, sevenrack]
      interval: 5s
      retries: 12

volumes:
  data:
  postgres:
