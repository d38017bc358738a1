ARG BASE_IMAGE
FROM $BASE_IMAGE
RUN apt-get update \
  && apt-get install -y --no-install-recommends apache2-bin libapache2-mod-php php-cli php-curl php-mbstring php-mysql \
    phpunit mariadb-server-core mariadb-client-core git curl ca-certificates \
  && rm -rf /var/lib/apt/lists/*
