FROM rust:1.95-slim-bookworm AS build
WORKDIR /build
# The dependencies alone, so that this slow layer is reused until Cargo.toml or Cargo.lock changes.
COPY Cargo.toml Cargo.lock ./
# Cargo wants every target in the manifest to exist.
RUN mkdir -p src benches/load \
    && echo 'fn main() {}' | tee src/main.rs > benches/load/main.rs \
    && cargo build --release --locked \
    && cargo clean --release --locked --package parlor
COPY build.rs ./
COPY src src
RUN cargo build --release --locked

FROM debian:bookworm-slim
RUN useradd --uid 10001 --no-create-home parlor && install -d -o parlor -m 700 /data
COPY --from=build /build/target/release/parlor /usr/local/bin/parlor
USER 10001
# Mount a volume here. It is not declared as one, because some hosting platforms refuse that.
WORKDIR /data
ENV PARLOR_NEEDS_VOLUME=true PARLOR_HTTP_ADDR=0.0.0.0:9090
EXPOSE 9090
HEALTHCHECK --interval=30s --timeout=5s --start-period=60s CMD ["parlor", "health"]
# The exec form makes the bot process 1, so SIGTERM reaches it.
ENTRYPOINT ["parlor"]
