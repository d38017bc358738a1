ARG BASE_IMAGE
FROM $BASE_IMAGE
RUN apt-get update \
  && apt-get install -y --no-install-recommends nodejs npm ca-certificates chromium-headless-shell fonts-dejavu-core \
  && rm -rf /var/lib/apt/lists/*
