ARG BASE_IMAGE
ARG NODE_IMAGE
FROM $NODE_IMAGE AS node

FROM $BASE_IMAGE
COPY --from=node /opt/node /opt/node
RUN ln -s /opt/node/bin/node /opt/node/bin/npm /opt/node/bin/npx /usr/local/bin \
  && apt-get update \
  && apt-get install -y --no-install-recommends git curl ca-certificates \
  && rm -rf /var/lib/apt/lists/*

# Debian has no MongoDB, so it comes from conda-forge. Only the server and the libraries that it loads are kept.
ARG PIP_INDEX_URL
COPY fetch-mongodb.py /tmp/
RUN apt-get update \
  && apt-get install -y --no-install-recommends python3-venv \
  && python3 -m venv /tmp/venv \
  && /tmp/venv/bin/pip install --quiet --no-cache-dir py-rattler==0.30.2 \
  && RATTLER_CACHE_DIR=/tmp/rattler /tmp/venv/bin/python /tmp/fetch-mongodb.py \
  && mkdir -p /opt/mongodb/bin /opt/mongodb/lib \
  && cp /conda/bin/mongod /opt/mongodb/bin \
  && ldd /conda/bin/mongod | awk '$3 ~ "^/conda/" { print $3 }' | xargs cp -L -t /opt/mongodb/lib \
  && apt-get purge -y --auto-remove python3-venv \
  && rm -rf /conda /root/.cache /tmp/* /var/lib/apt/lists/* \
  && ln -s /opt/mongodb/bin/mongod /usr/local/bin \
  && mongod --version
