services:
  app:
    build: .
    environment:
      DATABASE_URL: postgres://agentprint@db/agentprint
      # Apart from the URL, so that it may hold any character.
      PGPASSWORD: ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD, in the environment or in .env}
      AGENTPRINT_SECRET_KEY: ${AGENTPRINT_SECRET_KEY:-}
      AGENTPRINT_OLD_SECRET_KEY: ${AGENTPRINT_OLD_SECRET_KEY:-}
      AGENTPRINT_PUBLIC_URL: ${AGENTPRINT_PUBLIC_URL:-http://localhost:3000}
      AGENTPRINT_TRUSTED_PROXIES: ${AGENTPRINT_TRUSTED_PROXIES:-}
      AGENTPRINT_RETENTION_DAYS: ${AGENTPRINT_RETENTION_DAYS:-}
    ports:
      - 127.0.0.1:3000:3000
    depends_on:
      db:
        condition: service_healthy
    restart: unless-stopped
    # The app takes up to 40 s to finish the work in hand.
    stop_grace_period: 50s
    init: true
    cap_drop: [ALL]
    security_opt: [no-new-privileges:true]

  db:
    image: postgres:17
    environment:
      POSTGRES_USER: agentprint
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD, in the environment or in .env}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      # Over TCP: while the image sets itself up, it already answers on its socket.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=agentprint]
      interval: 5s
      retries: 20
    restart: unless-stopped

volumes:
  database:
