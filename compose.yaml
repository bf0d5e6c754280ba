# PostgreSQL and two equal nodes. The secrets, and any other SUDTE_ setting, go in .env: see docs/install.md.
name: sudte

x-node: &node
  image: localhost/sudte
  pull_policy: never
  restart: unless-stopped
  env_file: .env
  environment:
    SUDTE_DATABASE: postgresql://sudte@postgres/sudte
    PGPASSWORD: ${POSTGRES_PASSWORD:?write it in .env, as docs/install.md shows}
    SUDTE_MASTER_KEY: ${SUDTE_MASTER_KEY:?write it in .env, as docs/install.md shows}
    SUDTE_PUBLIC_URL: ${SUDTE_PUBLIC_URL:-http://127.0.0.1:8080}
  volumes:
    - backups:/var/backups/sudte
  # A request under way may need --wait plus --mh-timeout to finish.
  stop_grace_period: 30s
  read_only: true
  tmpfs: [/tmp]
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  # A core dump would hold the signing keys.
  ulimits: {core: 0}

services:
  postgres:
    image: docker.io/library/postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: sudte
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?write it in .env, as docs/install.md shows}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, because the server that prepares a new database listens only on a socket file.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=sudte]
      interval: 5s
      start_period: 10m

  node1:
    <<: *node
    build: {context: ., dockerfile: Containerfile}
    ports: ["127.0.0.1:8080:8080"]
    depends_on:
      postgres: {condition: service_healthy}

  node2:
    <<: *node
    ports: ["127.0.0.1:8081:8080"]
    # After an upgrade, the first node converts the database alone.
    depends_on:
      node1: {condition: service_healthy}

volumes:
  postgres:
  backups:
