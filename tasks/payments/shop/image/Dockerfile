ARG BASE_IMAGE
ARG NODE_IMAGE
FROM $NODE_IMAGE AS node

FROM $BASE_IMAGE
COPY --from=node /opt/node /opt/node
RUN ln -s /opt/node/bin/node /opt/node/bin/npm /opt/node/bin/npx /usr/local/bin \
  && apt-get update \
  && apt-get install -y --no-install-recommends git curl ca-certificates \
  && rm -rf /var/lib/apt/lists/*
# Java ignores SSL_CERT_FILE. Its trust store is generated from the system's during installation.
RUN if [ -n "$SSL_CERT_FILE" ]; then \
    csplit -sz -f /usr/local/share/ca-certificates/custom- -b %03d.crt "$SSL_CERT_FILE" '/BEGIN CERTIFICATE/' '{*}' \
    && update-ca-certificates; \
  fi \
  && apt-get update \
  && apt-get install -y --no-install-recommends openjdk-25-jdk-headless mariadb-server-core mariadb-client-core unzip \
  && rm -rf /var/lib/apt/lists/*
COPY mavenrc /etc/mavenrc
# Debian's Maven is older than pom.xml requires, so it only downloads the required release.
RUN apt-get update \
  && apt-get install -y --no-install-recommends maven \
  && mvn -B -q -Dmaven.repo.local=/tmp/repository dependency:get -Dtransitive=false \
    -Dartifact=org.apache.maven:apache-maven:3.10.3:tar.gz:bin \
  && mkdir /opt/maven \
  && tar -xzf /tmp/repository/org/apache/maven/apache-maven/*/*-bin.tar.gz -C /opt/maven --strip-components=1 \
  && ln -s /opt/maven/bin/mvn /usr/local/bin \
  && apt-get purge -y --auto-remove maven \
  && rm -rf /tmp/repository /var/lib/apt/lists/*
