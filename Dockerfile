# The bot alone: give it DISCORD_TOKEN and DATABASE_URL, as deploy/compose.yaml does.
FROM rust:1.95-bookworm AS build
WORKDIR /source
COPY . .
RUN --mount=type=cache,target=/usr/local/cargo/registry \
    --mount=type=cache,target=/source/target \
    cargo build --release --locked && cp target/release/sevenrack /usr/local/bin/

FROM debian:bookworm-slim
RUN useradd --uid 10001 --user-group --home-dir /var/lib/sevenrack sevenrack \
    && install --directory --owner sevenrack --group sevenrack --mode 700 /var/lib/sevenrack
COPY --from=build /usr/local/bin/sevenrack /usr/local/bin/
COPY LICENSE-* crates/core/assets/*-OFL.txt crates/core/dictionaries/*/*.LICENSE web/dist/licences.txt /usr/share/doc/sevenrack/
USER 10001:10001
# The image lacks the libraries that a downloaded Postgres needs.
ENV SEVENRACK_DATA_DIR=/var/lib/sevenrack SEVENRACK_PG_MIRROR=off
WORKDIR /var/lib/sevenrack
VOLUME /var/lib/sevenrack
ENTRYPOINT ["sevenrack"]
CMD ["run"]
