# Put DISCORD_TOKEN in .env, then: docker compose up -d
services:
  parlor:
    build: .
    env_file: .env
    restart: unless-stopped
    volumes:
      - data:/data
    logging:
      driver: json-file
      options:
        max-size: 10m
        max-file: "3"

volumes:
  data:
    # Named in full, so that renaming this folder does not start a new, empty volume.
    name: parlor-data
