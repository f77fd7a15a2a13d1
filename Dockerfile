FROM rust:1.95-slim-bookworm AS build
WORKDIR /build
COPY Cargo.toml Cargo.lock build.rs ./
COPY src src
# Not built here, but Cargo wants every target in the manifest to exist.
COPY benches benches
RUN cargo build --release --locked

FROM debian:bookworm-slim
RUN apt-get update \
    && apt-get install -y --no-install-recommends curl \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --uid 10001 --no-create-home parlor \
    && install -d -o parlor -m 700 /data
COPY --from=build /build/target/release/parlor /usr/local/bin/parlor
USER 10001
WORKDIR /data
VOLUME /data
ENV PARLOR_HTTP_ADDR=0.0.0.0:9090
EXPOSE 9090
HEALTHCHECK --interval=30s --timeout=5s --start-period=60s \
    CMD curl --fail --silent --noproxy '*' "http://127.0.0.1:${PARLOR_HTTP_ADDR##*:}/healthz" || exit 1
# The exec form makes the bot process 1, so SIGTERM reaches it.
ENTRYPOINT ["parlor"]
