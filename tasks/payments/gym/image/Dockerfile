ARG BASE_IMAGE
ARG NODE_IMAGE
FROM $NODE_IMAGE AS node

FROM $BASE_IMAGE
COPY --from=node /opt/node /opt/node
RUN ln -s /opt/node/bin/node /opt/node/bin/npm /opt/node/bin/npx /usr/local/bin \
  && apt-get update \
  && apt-get install -y --no-install-recommends git curl ca-certificates \
  && rm -rf /var/lib/apt/lists/*
RUN apt-get update \
  && apt-get install -y --no-install-recommends apache2-bin libapache2-mod-php php-cli php-curl php-sqlite3 \
    php-laravel-framework php-guzzlehttp-guzzle php-mockery phpunit \
  && rm -rf /var/lib/apt/lists/*
