ARG BASE_IMAGE
FROM $BASE_IMAGE
# Java does not read SSL_CERT_FILE. Its own store is made from the system's when it is installed.
RUN if [ -n "$SSL_CERT_FILE" ]; then \
    mkdir -p /usr/local/share/ca-certificates \
    && csplit -sz -f /usr/local/share/ca-certificates/own- -b %03d.crt "$SSL_CERT_FILE" '/BEGIN CERTIFICATE/' '{*}'; \
  fi \
  && apt-get update \
  && apt-get install -y --no-install-recommends default-jdk-headless maven git ca-certificates \
  && rm -rf /var/lib/apt/lists/*
ENV MAVEN_ARGS="--offline -Dmaven.repo.local=/workspace/.m2"
