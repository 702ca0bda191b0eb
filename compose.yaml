# Without it, the volume would be named after this folder, and a new download would start empty.
name: schimmel

services:
  schimmel:
    build: .
    env_file: .env
    environment:
      SCHIMMEL_DATABASE: /data/schimmel.db # whatever .env says, so that it stays on the volume
    volumes:
      - data:/data
    # Docker doubles the wait between restarts, up to a minute.
    restart: unless-stopped
    init: true
    read_only: true
    tmpfs:
      - /tmp
    cap_drop:
      - ALL
    security_opt:
      - no-new-privileges:true

volumes:
  data:
