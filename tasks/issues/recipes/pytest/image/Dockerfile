ARG BASE_IMAGE
FROM $BASE_IMAGE
RUN apt-get update \
  && apt-get install -y --no-install-recommends python3 python3-venv git ca-certificates \
  && rm -rf /var/lib/apt/lists/*
ENV PATH=/workspace/.venv/bin:$PATH PYTHONPATH=/workspace/src:/workspace
