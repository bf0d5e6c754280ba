# The image is Debian with sudte's own package. See docs/install.md.
ARG BASE=docker.io/library/debian:13-slim

FROM ${BASE} AS build
WORKDIR /src
COPY . .
RUN ./dev package

FROM ${BASE}
# The user is made first, so that its number is the same in every build and a volume outlives an upgrade.
RUN --mount=type=bind,from=build,source=/src/build,target=/mnt \
    groupadd --gid 10001 sudte \
 && useradd --uid 10001 --gid sudte --home-dir /var/lib/sudte --shell /usr/sbin/nologin sudte \
 && apt-get update -qq \
 && DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends /mnt/sudte_*.deb tini \
 && apt-get distclean

# TZ is for the times of the files in a zip.
ENV SUDTE_DATA=/var/lib/sudte SUDTE_BACKUP_DIR=/var/backups/sudte SUDTE_LISTEN=0.0.0.0:8080 TZ=CST6
USER 10001:10001
WORKDIR /var/lib/sudte
VOLUME ["/var/lib/sudte", "/var/backups/sudte"]
EXPOSE 8080
HEALTHCHECK --interval=10s --timeout=5s --start-period=10m CMD ["sudte", "health"]
# As process 1, a command that sets no handler, such as `verify`, would ignore Ctrl-C and SIGTERM.
ENTRYPOINT ["tini", "--", "sudte"]
CMD ["serve"]
